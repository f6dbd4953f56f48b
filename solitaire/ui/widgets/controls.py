"""The widgets that the player operates: buttons, on/off switches and rows of options.

A *cost* is what the player would give up by using a control: the star for winning without help, or
an unfinished game, which then counts as lost. A widget's *hint* is its extra text for a tooltip and
a screen reader, not the game's Hint command. Sizes, gaps, radii and the arguments of `px` are in
*design units*, which `Paint.px` turns into pixels at the window's scale. Boxes, and the widths and
heights that methods return, are in pixels.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from solitaire.ui.geometry import Box
from solitaire.ui.platform.keys import Key
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.containers import Padded, Row
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Canvas, Paint

_T = TypeVar("_T")

# In design units.
_BUTTON_HEIGHT = 32  # With one line of text.
_MIN_PRIMARY_WIDTH = 88
_ICON_SIZE = 18
_GAP_AFTER_ICON = 4
_TAG_HEIGHT = 18
_GAP_BESIDE_TAG = 5
_PICTURE_OPTION_HEIGHT = 66


class ButtonStyle(Enum):
    """How much a button stands out."""

    PLAIN = auto()  # An outlined box.
    PRIMARY = auto()  # The main button of a dialog or notice, filled with the accent colour.
    FLAT = auto()  # No box until the pointer is over it.


class Cost(NamedTuple):
    """What using a control would cost the player."""

    icon: str  # The name of the icon that stands for the cost.
    text: str  # The cost as a whole sentence, for a tooltip and a screen reader.
    brief: str  # The cost in a few words, for a menu.
    amount: str = ""  # A number to show before the icon, such as "−1", or "" for none.


def cost_tag(cost: Cost) -> Picture:
    """A small rounded tag that shows a cost's icon, after its amount if it has one."""

    def draw(canvas: Canvas, box: Box) -> None:
        paint, theme = canvas.paint, canvas.theme
        canvas.box(box, theme.bar, theme.line, radius=_TAG_HEIGHT / 2)
        sign = paint.icon(cost.icon, paint.px(11), theme.accent)
        inset = paint.px(4)
        canvas.centre(sign, Box(box.right - inset - sign.width, box.y, sign.width, box.h))
        if cost.amount:
            amount = paint.text_line(cost.amount, paint.px(11), theme.text, bold=True)
            canvas.centre(amount, Box(box.x + inset, box.y, amount.width, box.h))

    width = 32 if cost.amount else 19
    return Picture(width, _TAG_HEIGHT, draw)


def cost_note(cost: Cost | None, id: str = "cost") -> Node | None:
    """A row that explains a cost: its tag, and then its sentence. None if there is no cost."""
    if cost is None:
        return None
    text = Text(cost.text, 13, "muted", id=id).growing(60)
    return Row(cost_tag(cost), text, gap=_GAP_BESIDE_TAG)


class Button(Node):
    """A push button, which shows an icon, a label and a cost's tag, or only some of them.

    A button whose `action` is None is greyed out. With `labelled` false, the label is not drawn,
    and serves only the tooltip and a screen reader.
    """

    role = Role.BUTTON
    cost: Cost | None = None

    def __init__(
        self,
        id: str,
        label: str,
        action: Action | None,
        style: ButtonStyle = ButtonStyle.PLAIN,
        icon: str = "",
        labelled: bool = True,
    ) -> None:
        super().__init__(id, label)
        self.action = action
        self.enabled = action is not None
        self.tab_stop = True
        self.style, self.icon, self.labelled = style, icon, labelled
        self.size = 14.0  # The font size, in design units.
        self.padding = 13.0 if labelled else 7.0  # At the left and at the right, in design units.

    def costing(self, cost: Cost | None) -> "Button":
        """Gives an enabled button the cost's tag, and returns the button.

        The cost's sentence is added to the end of `hint`, so set any `hint` first.
        """
        if cost and self.enabled:
            self.cost = cost
            self.hint = ". ".join(part for part in (self.hint.rstrip("."), cost.text) if part)
        return self

    @property
    def tooltip(self) -> str:
        """The tooltip's text. It is empty if the button has no icon or cost to explain."""
        if not self.icon:
            return self.cost.text if self.cost else ""
        parts = (self.hint,) if self.labelled else (self.label, self.hint)
        return ": ".join(part for part in parts if part)

    def _cost_width(self, paint: Paint) -> int:
        """The width of the cost's tag with its gap, or 0 if there is no cost."""
        if not self.cost:
            return 0
        return cost_tag(self.cost).natural_width(paint) + paint.px(_GAP_BESIDE_TAG)

    def _icon_width(self, paint: Paint) -> int:
        """The width of the icon with its gap, or 0 if there is no icon."""
        if not self.icon:
            return 0
        gap = _GAP_AFTER_ICON if self.labelled else 0
        return paint.px(_ICON_SIZE + gap)

    def _text_width(self, paint: Paint, width: int) -> int:
        """The width that is left for the label, in a button that is `width` wide."""
        signs = self._icon_width(paint) + self._cost_width(paint)
        return width - 2 * paint.px(self.padding) - signs

    def natural_width(self, paint: Paint) -> int:
        text = fonts.text_width(self.label, paint.px(self.size), True) if self.labelled else 0
        width = (
            text + 2 * paint.px(self.padding) + self._icon_width(paint) + self._cost_width(paint)
        )
        # Primary buttons have a minimum width, so that when one notice follows another, the new
        # notice's button is still under the pointer.
        return (
            max(width, paint.px(_MIN_PRIMARY_WIDTH)) if self.style is ButtonStyle.PRIMARY else width
        )

    def height(self, paint: Paint, width: int) -> int:
        if not self.labelled:
            return paint.px(_BUTTON_HEIGHT)
        pixels = paint.px(self.size)
        lines = fonts.wrapped(self.label, pixels, True, self._text_width(paint, width))
        return paint.px(_BUTTON_HEIGHT) + (len(lines) - 1) * fonts.line_height(pixels)

    def colours(self, canvas: Canvas) -> tuple[str | None, str | None, str]:
        """The colours of the fill, the outline and the text. None means no fill or outline."""
        theme = canvas.theme
        hovered = canvas.hovered_id == self.id and self.enabled
        ink = theme.text if self.enabled else theme.disabled
        if self.style is ButtonStyle.FLAT:
            return theme.control if hovered else None, None, ink
        if self.style is ButtonStyle.PRIMARY and self.enabled:
            return theme.text if hovered else theme.accent, None, theme.on_accent
        fill = theme.control_hover if hovered else theme.control
        if not self.enabled:
            fill += "80"  # Hexadecimal alpha: half transparent.
        return fill, theme.line, ink

    def draw(self, canvas: Canvas) -> None:
        paint, box = canvas.paint, self.box
        fill, edge, ink = self.colours(canvas)
        if fill:
            canvas.box(box, fill, edge)
        left = box.x + paint.px(self.padding)
        if self.icon:
            bright = self.enabled and self.style is ButtonStyle.FLAT and self.icon != "close"
            sign = paint.icon(
                self.icon, paint.px(_ICON_SIZE), canvas.theme.accent if bright else ink
            )
            if self.labelled:
                canvas.centre(sign, Box(left, box.y, sign.width, box.h))
            else:
                canvas.centre(sign, box._replace(w=box.w - self._cost_width(paint)))
        if self.cost:
            tag = cost_tag(self.cost)
            width = tag.natural_width(paint)
            height = tag.arrange(paint, box.right - paint.px(self.padding) - width, box.y, width)
            tag.shift(0, (box.h - height) // 2)
            tag.draw(canvas)
        if self.labelled:
            room = Box(left + self._icon_width(paint), box.y, self._text_width(paint, box.w), box.h)
            canvas.text(self.label, room, paint.px(self.size), ink, bold=True, align=0.5)


def icon_button(
    id: str, label: str, icon: str, action: Action | None, style: ButtonStyle = ButtonStyle.FLAT
) -> Button:
    """A button that shows only an icon. Its label is for the tooltip and a screen reader."""
    return Button(id, label, action, style, icon, labelled=False)


def clickable(
    node: Padded, id: str, label: str, action: Action | None, role: Role = Role.BUTTON
) -> Padded:
    """Makes a group of widgets act as one control, and returns it. No `action` disables it."""
    node.named(id, role, label)
    node.action = action
    node.enabled = node.tab_stop = action is not None
    return node


def switch(id: str, label: str, on: bool, change: Callable[[bool], object]) -> Node:
    """A row with a label and an on/off switch. A click calls `change` with the new state."""

    def draw(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        inset = canvas.paint.px(3)  # Between the knob and the edge of its track.
        canvas.box(box, theme.accent if on else theme.bar, theme.line, radius=10)
        side = box.h - 2 * inset
        knob = Box(box.right - inset - side if on else box.x + inset, box.y + inset, side, side)
        canvas.box(knob, theme.on_accent if on else theme.muted, radius=7)

    row = Padded(Row(Text(label).growing(60), Picture(36, 20, draw)), 6, 6)
    node = clickable(row, id, label, partial(change, not on), Role.SWITCH)
    node.checked = on
    return node


class _ChoiceOption(Button):
    """One option of a `Choice`. The chosen one is filled with the accent colour."""

    role = Role.OPTION

    def colours(self, canvas: Canvas) -> tuple[str | None, str | None, str]:
        theme = canvas.theme
        if self.checked:
            return theme.accent, None, theme.on_accent
        return theme.control if canvas.hovered_id == self.id else None, None, theme.text


class _PictureOption(_ChoiceOption):
    """An option that shows a picture. Its label is for the tooltip and a screen reader."""

    def __init__(
        self, id: str, label: str, action: Action, draw: Callable[[Canvas, Box], None]
    ) -> None:
        super().__init__(id, label, action, labelled=False)
        self._draw = draw

    @property
    def tooltip(self) -> str:
        return self.label

    def natural_width(self, paint: Paint) -> int:
        return paint.px(_PICTURE_OPTION_HEIGHT * 0.7)  # About the shape of a card.

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(_PICTURE_OPTION_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw(canvas, self.box.grown(-canvas.paint.px(4)))


class Choice(Padded):
    """A row of options, of which one is chosen, as with radio buttons.

    The whole row is one stop for Tab. Left, Right and Space choose within it.
    """

    def __init__(
        self,
        id: str,
        label: str,
        options: Mapping[str, tuple[str, _T]],
        chosen: _T | None,
        change: Callable[[_T], object],
        picture: Callable[[_T, Canvas, Box], None] | None = None,
    ) -> None:
        """`options` maps the last part of each option's id to its label and its value.

        `chosen` is the present value; if no option has it, none is chosen. `change` is called with
        the value that the player chooses. If `picture` is given, it is called with each value to
        draw that option in place of its label.
        """
        self.options = []
        for name, (text, value) in options.items():
            option_id = f"{id}/{name}"
            choose = partial(change, value)
            option: _ChoiceOption
            if picture:
                option = _PictureOption(option_id, text, choose, partial(picture, value))
            else:
                option = _ChoiceOption(option_id, text, choose)
            option.checked = value == chosen
            option.tab_stop = False
            option.size = 13
            option.padding = 7
            self.options.append(option.growing())
        super().__init__(Row(*self.options, gap=0), 2, 2)
        self.named(id, Role.CHOICE, label)
        self.tab_stop = True

    def key(self, key: Key) -> bool:
        """Left chooses the previous option, Right or Space the next. Other keys give False."""
        step = {"left": -1, "right": 1, "space": 1}.get(key.name)
        if step:
            # If no option is chosen yet, starting from `-step` makes any key choose the first.
            chosen = next((n for n, option in enumerate(self.options) if option.checked), -step)
            if action := self.options[(chosen + step) % len(self.options)].action:
                action()
        return bool(step)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, canvas.theme.line)
        super().draw(canvas)
