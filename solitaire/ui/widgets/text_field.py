"""A one-line text field, with a caret and a selection."""

from collections.abc import Callable

from solitaire.ui.geometry import Box, Point
from solitaire.ui.platform.keys import Key, copy_to_clipboard
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

# In design units, which `Paint.px` turns into pixels at the window's scale.
_TEXT_SIZE = 15
_PADDING = 10
_FIELD_HEIGHT = 36


class EditedText:
    """The state of a text field: its text, its caret and its selection.

    Widgets are built afresh whenever the state changes, so the dialog keeps this object.
    """

    def __init__(self, max_length: int) -> None:
        self.text = ""
        self.max_length = max_length  # In characters.
        self.caret = self.anchor = 0  # Indexes into the text. What lies between them is selected.
        self.overflowed = False  # Whether the last edit was refused for making the text too long.
        self.edits = 0  # Counts the edits, refused ones too, so that the owner can notice one.

    @property
    def selection(self) -> slice:
        return slice(min(self.caret, self.anchor), max(self.caret, self.anchor))

    def move_to(self, index: int, selecting: bool = False) -> None:
        """Moves the caret. With `selecting` the anchor stays, or else the selection ends."""
        self.caret = max(0, min(index, len(self.text)))
        self.anchor = self.anchor if selecting else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Puts the text in place of the selection, unless the result would be too long."""
        head = self.text[: self.selection.start] + text
        tail = self.text[self.selection.stop :]
        self.edits += 1
        self.overflowed = len(head + tail) > self.max_length
        if not self.overflowed:
            self.text = head + tail
            self.move_to(len(head))

    def replace(self, text: str) -> None:
        """Puts the text in place of the whole content, unless it is too long."""
        self.select_all()
        self.insert(text)


class TextField(Node):
    """Shows and edits an `EditedText`. The paste keys call `paste`, which does the pasting."""

    role = Role.FIELD
    tab_stop = True

    def __init__(self, id: str, label: str, entry: EditedText, paste: Callable[[], object]) -> None:
        super().__init__(id, label)
        self.value, self._entry, self._paste = entry.text, entry, paste
        self.caret = entry.anchor, entry.caret
        self._text_pixels = self._padding = 0  # In pixels. `height` sets them, during layout.

    def height(self, paint: Paint, width: int) -> int:
        self._text_pixels, self._padding = paint.px(_TEXT_SIZE), paint.px(_PADDING)
        return paint.px(_FIELD_HEIGHT)

    def _x_of(self, index: int) -> int:
        """The window x at which the character with this index begins.

        A text that is too long for the field is moved to the left, so that the caret stays in view.
        """
        text = self._entry.text
        room = self.box.w - 2 * self._padding
        hidden = max(
            0, fonts.text_width(text[: self._entry.caret], self._text_pixels, False) - room
        )
        start = self.box.x + self._padding - hidden
        return start + fonts.text_width(text[:index], self._text_pixels, False)

    def draw(self, canvas: Canvas) -> None:
        entry, theme, box, outer = self._entry, canvas.theme, self.box, canvas.clip
        canvas.box(box, theme.bar, theme.line)
        inner = box.grown(-self._padding // 2)
        canvas.clip = inner.intersection(outer) if outer else inner
        start, stop = self._x_of(entry.selection.start), self._x_of(entry.selection.stop)
        if start != stop:  # The selection. "90" is a hexadecimal alpha.
            canvas.box(Box(start, inner.y, stop - start, inner.h), theme.spoken + "90", radius=2)
        line = canvas.paint.text_line(entry.text, self._text_pixels, theme.text)
        canvas.put(line, (self._x_of(0), box.centre[1] - line.height // 2))
        if canvas.focused_id == self.id:
            caret = Box(self._x_of(entry.caret), inner.y + 2, canvas.paint.px(1.5), inner.h - 4)
            canvas.box(caret, theme.accent, radius=0)
        canvas.clip = outer

    def follow_pointer(self, point: Point, first: bool) -> bool:
        """A press puts the caret at the nearest gap between characters, and a drag selects.

        `first` is true for the press. The result, True, asks to be told of the drags.
        """
        indexes = range(len(self._entry.text) + 1)
        nearest = min(indexes, key=lambda index: abs(self._x_of(index) - point[0]))
        self._entry.move_to(nearest, selecting=not first)
        return True

    def set_value(self, value: str | float) -> None:
        """Replaces the whole text, at a screen reader's request."""
        self._entry.replace(str(value))

    def select(self, anchor: int, end: int) -> None:
        """Selects the text between two indexes, at a screen reader's request."""
        self._entry.move_to(anchor)
        self._entry.move_to(end, selecting=True)

    def key(self, key: Key) -> bool:
        """Types, edits or moves the caret, and returns whether the key was used. Space is not."""
        entry = self._entry
        selected = entry.text[entry.selection]
        reach = len(entry.text) if key.ctrl else 1  # With Ctrl, a key reaches to the text's end.
        # The index to which each key would move the caret.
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
