"""A line of text that can be edited, with a caret and a selection."""

from collections.abc import Callable

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key, copy_to_clipboard
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

_TEXT_SIZE, _PADDING = 15, 10


class EditedText:
    """The text and the caret. It outlives the tree, so its dialog keeps it."""

    def __init__(self, max_length: int) -> None:
        self.text, self.max_length = "", max_length
        self.caret = self.anchor = 0  # What lies between them is selected.
        self.overflowed = False  # Whether the last change was refused for its length.
        self.edits = 0

    @property
    def selection(self) -> slice:
        return slice(min(self.caret, self.anchor), max(self.caret, self.anchor))

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = max(0, min(index, len(self.text)))
        self.anchor = self.anchor if selecting else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        head, tail = self.text[: self.selection.start] + text, self.text[self.selection.stop :]
        self.overflowed, self.edits = len(head + tail) > self.max_length, self.edits + 1
        if not self.overflowed:
            self.text = head + tail
            self.move_to(len(head))

    def replace(self, text: str) -> None:
        self.select_all()
        self.insert(text)


class TextField(Node):
    role = Role.FIELD
    tab_stop = True

    def __init__(self, id: str, label: str, entry: EditedText, paste: Callable[[], object]) -> None:
        super().__init__(id, label)
        self.value, self._entry, self._paste = entry.text, entry, paste
        self.caret = entry.anchor, entry.caret
        self._text_pixels = self._padding = 0

    def height(self, paint: Paint, width: int) -> int:
        self._text_pixels, self._padding = paint.px(_TEXT_SIZE), paint.px(_PADDING)
        return paint.px(36)

    def _x_of(self, index: int) -> int:
        """A text that is too long is moved so that the caret stays in view."""
        text, room = self._entry.text, self.box.w - 2 * self._padding
        hidden = max(
            0, fonts.text_width(text[: self._entry.caret], self._text_pixels, False) - room
        )
        start = self.box.x + self._padding - hidden
        return start + fonts.text_width(text[:index], self._text_pixels, False)

    def draw(self, canvas: Canvas) -> None:
        entry, theme, box, outer = self._entry, canvas.theme, self.box, canvas.clip
        canvas.box(box, theme.bar, theme.line)
        inner = box.grown(-self._padding // 2)
        canvas.clip = inner.within(outer) if outer else inner
        start, stop = self._x_of(entry.selection.start), self._x_of(entry.selection.stop)
        if start != stop:
            canvas.box(Box(start, inner.y, stop - start, inner.h), theme.spoken + "90", radius=2)
        line = canvas.paint.line(entry.text, self._text_pixels, theme.text)
        canvas.put(line, (self._x_of(0), box.centre[1] - line.height // 2))
        if canvas.focused == self.id:
            caret = Box(self._x_of(entry.caret), inner.y + 2, canvas.paint.px(1.5), inner.h - 4)
            canvas.box(caret, theme.accent, radius=0)
        canvas.clip = outer

    def point(self, point: Point, first: bool) -> bool:
        places = range(len(self._entry.text) + 1)
        self._entry.move_to(min(places, key=lambda n: abs(self._x_of(n) - point[0])), not first)
        return True

    def set_value(self, value: str | float) -> None:
        self._entry.replace(str(value))

    def select(self, anchor: int, end: int) -> None:
        self._entry.move_to(anchor)
        self._entry.move_to(end, selecting=True)

    def key(self, key: Key) -> bool:
        entry, reach = self._entry, len(self._entry.text) if key.ctrl else 1
        selected = entry.text[entry.selection]
        goals = {"left": entry.caret - reach, "right": entry.caret + reach}
        if selected and not key.shift:
            goals = {"left": entry.selection.start, "right": entry.selection.stop}
        goals |= {"home": 0, "end": len(entry.text)}
        if key.chord in ("ctrl+v", "shift+insert"):
            self._paste()
        elif key.chord == "ctrl+a":
            entry.select_all()
        elif key.chord in ("ctrl+c", "ctrl+x"):
            if selected and copy_to_clipboard(selected) and key.name == "x":
                entry.insert("")
        elif key.name in goals:
            entry.move_to(goals[key.name], key.shift)
        elif key.name in ("backspace", "delete"):
            if not selected:
                entry.move_to(goals["left" if key.name == "backspace" else "right"], selecting=True)
            entry.insert("")
        elif key.text.strip():
            entry.insert(key.text)
        else:
            return False
        return True
