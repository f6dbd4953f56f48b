"""Buttons, switches and choices."""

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
_BUTTON_HEIGHT, _ICON_SIZE, _TAG_HEIGHT, _PICTURE_OPTION_HEIGHT = 32, 18, 18, 66


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    FLAT = auto()  # No box until it is pointed at.


class Cost(NamedTuple):
    """What using a control would cost the player."""

    icon: str
    text: str  # A whole sentence.
    brief: str  # For a menu.
    amount: str = ""  # It stands before the icon.


def cost_tag(cost: Cost) -> Picture:
    """The sign of a cost, drawn like a price tag."""

    def draw(canvas: Canvas, box: Box) -> None:
        paint, theme = canvas.paint, canvas.theme
        canvas.box(box, theme.bar, theme.line, radius=_TAG_HEIGHT / 2)
        sign, inset = paint.icon(cost.icon, paint.px(11), theme.accent), paint.px(4)
        canvas.centre(sign, Box(box.right - inset - sign.width, box.y, sign.width, box.h))
        if cost.amount:
            amount = paint.line(cost.amount, paint.px(11), theme.text, True)
            canvas.centre(amount, Box(box.x + inset, box.y, amount.width, box.h))

    return Picture(32 if cost.amount else 19, _TAG_HEIGHT, draw)


def cost_note(cost: Cost | None, id: str = "cost") -> Node | None:
    """The cost in words, beside the sign that its controls carry."""
    if cost is None:
        return None
    text = Text(cost.text, 13, "muted", id=id).growing(60)
    return Row(cost_tag(cost), text, gap=5)


class Button(Node):
    """With no action it is greyed out. With an icon, its label may be left unshown."""

    role = Role.BUTTON
    cost: Cost | None = None

    def __init__(
        self,
        id: str,
        label: str,
        action: Action | None,
        look: Look = Look.PLAIN,
        icon: str = "",
        labelled: bool = True,
    ) -> None:
        super().__init__(id, label)
        self.action, self.enabled, self.tab_stop = action, action is not None, True
        self.look, self.icon, self.labelled = look, icon, labelled
        self.size, self.padding = 14.0, 13.0 if labelled else 7.0

    def costing(self, cost: Cost | None) -> "Button":
        """It shows the cost as a sign, and says it in its tooltip. Set any `hint` first."""
        if cost and self.enabled:
            self.cost, self.hint = cost, ". ".join(filter(None, (self.hint.rstrip("."), cost.text)))
        return self

    @property
    def tooltip(self) -> str:
        """Only a button with an icon or a cost has one, since any other says it all."""
        if not self.icon:
            return self.cost.text if self.cost else ""
        parts = (self.hint,) if self.labelled else (self.label, self.hint)
        return ": ".join(filter(None, parts))

    def _cost_width(self, paint: Paint) -> int:
        return cost_tag(self.cost).natural_width(paint) + paint.px(5) if self.cost else 0

    def _icon_width(self, paint: Paint) -> int:
        return paint.px(_ICON_SIZE + 4 * self.labelled) if self.icon else 0

    def _text_width(self, paint: Paint, width: int) -> int:
        signs = self._icon_width(paint) + self._cost_width(paint)
        return width - 2 * paint.px(self.padding) - signs

    def natural_width(self, paint: Paint) -> int:
        text = fonts.text_width(self.label, paint.px(self.size), True) if self.labelled else 0
        width = (
            text + 2 * paint.px(self.padding) + self._icon_width(paint) + self._cost_width(paint)
        )
        # Main buttons are alike, so that the next notice's lies under the same pointer.
        return max(width, paint.px(88)) if self.look is Look.PRIMARY else width

    def height(self, paint: Paint, width: int) -> int:
        if not self.labelled:
            return paint.px(_BUTTON_HEIGHT)
        pixels = paint.px(self.size)
        lines = fonts.wrapped(self.label, pixels, True, self._text_width(paint, width))
        return paint.px(_BUTTON_HEIGHT) + (len(lines) - 1) * fonts.line_height(pixels)

    def colours(self, canvas: Canvas) -> tuple[str | None, str | None, str]:
        """Its fill, its edge and its ink."""
        theme, hovered = canvas.theme, canvas.hovered == self.id and self.enabled
        ink = theme.text if self.enabled else theme.disabled
        if self.look is Look.FLAT:
            return theme.control if hovered else None, None, ink
        if self.look is Look.PRIMARY and self.enabled:
            return theme.text if hovered else theme.accent, None, theme.on_accent
        fill = theme.control_hover if hovered else theme.control
        return fill if self.enabled else fill + "80", theme.line, ink

    def draw(self, canvas: Canvas) -> None:
        paint, box = canvas.paint, self.box
        fill, edge, ink = self.colours(canvas)
        if fill:
            canvas.box(box, fill, edge)
        left = box.x + paint.px(self.padding)
        if self.icon:
            bright = self.enabled and self.look is Look.FLAT and self.icon != "close"
            sign = paint.icon(
                self.icon, paint.px(_ICON_SIZE), canvas.theme.accent if bright else ink
            )
            alone = box._replace(w=box.w - self._cost_width(paint))
            canvas.centre(sign, Box(left, box.y, sign.width, box.h) if self.labelled else alone)
        if self.cost:
            tag = cost_tag(self.cost)
            width = tag.natural_width(paint)
            height = tag.arrange(paint, box.right - paint.px(self.padding) - width, box.y, width)
            tag.shift(0, (box.h - height) // 2)
            tag.draw(canvas)
        if self.labelled:
            room = Box(left + self._icon_width(paint), box.y, self._text_width(paint, box.w), box.h)
            canvas.text(self.label, room, paint.px(self.size), ink, True, 0.5)


def icon_button(
    id: str, label: str, icon: str, action: Action | None, look: Look = Look.FLAT
) -> Button:
    return Button(id, label, action, look, icon, labelled=False)


def clickable(
    node: Padded, id: str, label: str, action: Action | None, role: Role = Role.BUTTON
) -> Padded:
    """Makes a group of widgets act as one control."""
    node.named(id, role, label)
    node.action, node.enabled, node.tab_stop = action, action is not None, action is not None
    return node


def switch(id: str, label: str, on: bool, change: Callable[[bool], object]) -> Node:
    def draw(canvas: Canvas, box: Box) -> None:
        theme, inset = canvas.theme, canvas.paint.px(3)
        canvas.box(box, theme.accent if on else theme.bar, theme.line, 10)
        side = box.h - 2 * inset
        knob = Box(box.right - inset - side if on else box.x + inset, box.y + inset, side, side)
        canvas.box(knob, theme.on_accent if on else theme.muted, None, 7)

    row = Padded(Row(Text(label).growing(60), Picture(36, 20, draw)), 6, 6)
    node = clickable(row, id, label, partial(change, not on), Role.SWITCH)
    node.checked = on
    return node


class _ChoiceOption(Button):
    role = Role.OPTION

    def colours(self, canvas: Canvas) -> tuple[str | None, str | None, str]:
        theme = canvas.theme
        if self.checked:
            return theme.accent, None, theme.on_accent
        return theme.control if canvas.hovered == self.id else None, None, theme.text


class _PictureOption(_ChoiceOption):
    """Its label is for the tooltip and the screen reader."""

    def __init__(
        self, id: str, label: str, action: Action, draw: Callable[[Canvas, Box], None]
    ) -> None:
        super().__init__(id, label, action, labelled=False)
        self._draw = draw

    @property
    def tooltip(self) -> str:
        return self.label

    def natural_width(self, paint: Paint) -> int:
        return paint.px(_PICTURE_OPTION_HEIGHT * 0.7)

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(_PICTURE_OPTION_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw(canvas, self.box.grown(-canvas.paint.px(4)))


class Choice(Padded):
    """A row of options. It is one stop for Tab, and Left and Right choose within it."""

    def __init__(
        self,
        id: str,
        label: str,
        options: Mapping[str, tuple[str, _T]],
        chosen: _T | None,
        change: Callable[[_T], object],
        picture: Callable[[_T, Canvas, Box], None] | None = None,
    ) -> None:
        """`options` gives, for the last part of each option's id, its label and its value.

        If there is a `picture`, it is drawn in place of each label.
        """
        self.options = []
        for name, (text, value) in options.items():
            parts = f"{id}/{name}", text, partial(change, value)
            option = (
                _PictureOption(*parts, partial(picture, value))
                if picture
                else _ChoiceOption(*parts)
            )
            option.checked, option.tab_stop = value == chosen, False
            option.size, option.padding = 13, 7
            self.options.append(option.growing())
        super().__init__(Row(*self.options, gap=0), 2, 2)
        self.named(id, Role.CHOICE, label)
        self.tab_stop = True

    def key(self, key: Key) -> bool:
        step = {"left": -1, "right": 1, "space": 1}.get(key.name)
        if step:
            chosen = next((n for n, option in enumerate(self.options) if option.checked), -step)
            if action := self.options[(chosen + step) % len(self.options)].action:
                action()
        return bool(step)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.box, canvas.theme.bar, canvas.theme.line)
        super().draw(canvas)
