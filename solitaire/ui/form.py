"""Widgets. A form is built afresh from the state whenever it is drawn or used."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Surface

from solitaire.ui.geometry import Box, Point, Size
from solitaire.ui.keys import Key
from solitaire.ui.paint import Paint
from solitaire.ui.screen import Sprite

Action = Callable[[], object]
Area = tuple[float, float, float, float]
_Option = TypeVar("_Option")

BUTTON_HEIGHT = 32


class Control(NamedTuple):
    name: Hashable
    box: Box
    activate: Action | None = None
    on_key: Callable[[Key], bool] | None = None  # Says whether it used the key.
    slide: Callable[[float], object] | None = None  # Told the pointer's share of the width.
    tab_stop: bool = True
    tip: str = ""
    greyed: bool = False


class Form:
    """Coordinates are units from `origin`; `sprites` and `controls` come out in pixels."""

    def __init__(self, paint: Paint, size: Size, pointer: Point | None, focus: Hashable) -> None:
        self.paint, self.theme, self.pointer, self.focus = paint, paint.theme, pointer, focus
        self.size = size
        self.width, self.height = size[0] / paint.scale, size[1] / paint.scale
        self.origin: tuple[float, float] = (0, 0)
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []

    def control_at(self, point: Point | None) -> Control | None:
        hits = (c for c in reversed(self.controls) if point and c.box.holds(point))
        return next(hits, None)

    def control(self, name: Hashable) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def after_focus(self, step: int) -> Hashable:
        stops = [control.name for control in self.controls if control.tab_stop]
        if self.focus not in stops:
            return stops[0 if step > 0 else -1] if stops else None
        return stops[(stops.index(self.focus) + step) % len(stops)]

    # Drawing

    def pixels(self, area: Area) -> Box:
        px, x, y = self.paint.px, self.origin[0] + area[0], self.origin[1] + area[1]
        return Box(px(x), px(y), max(1, px(area[2])), max(1, px(area[3])))

    def put(self, surface: Surface, x: float, y: float, across: float = 0, down: float = 0) -> None:
        """`across` and `down` say which point of the surface goes to x, y: 0.5 is its middle."""
        box = self.pixels((x, y, 0, 0))
        corner = box.x - round(surface.width * across), box.y - round(surface.height * down)
        self.sprites.append((surface, corner))

    def label(
        self,
        text: str,
        x: float,
        middle: float,
        size: float = 14,
        colour: str = "",
        bold: bool = False,
        across: float = 0,
    ) -> float:
        """One line, centred on `middle`. Returns its width."""
        surface = self.paint.text(text, size, colour, bold)
        self.put(surface, x, middle, across, 0.5)
        return surface.width / self.paint.scale

    def paragraph(
        self, text: str, x: float, y: float, width: float, size: float = 14, colour: str = ""
    ) -> float:
        """Returns its height."""
        surface = self.paint.text(text, size, colour, wrap=width)
        self.put(surface, x, y)
        return surface.height / self.paint.scale

    def box(
        self,
        area: Area,
        fill: str | None,
        edge: str | None = None,
        radius: float = 6,
        line: int = 1,
    ) -> None:
        box = self.pixels(area)
        self.sprites.append((self.paint.box(box[2:], fill, edge, radius, line), box[:2]))

    def panel(self, area: Area) -> None:
        """A raised sheet that takes the clicks on it. What follows is placed from its corner."""
        box, blur = self.pixels(area), self.paint.px(14)
        self.sprites.append((self.paint.shadow(box[2:], blur), (box.x - blur, box.y - blur // 2)))
        self.box(area, self.theme.panel, self.theme.line, 10)
        self.controls.append(Control("panel", box, tab_stop=False))
        self.origin = self.origin[0] + area[0], self.origin[1] + area[1]

    def veil(self) -> None:
        tile = self.paint.veil()
        for x in range(0, self.size[0], tile.width):
            self.sprites += [(tile, (x, y)) for y in range(0, self.size[1], tile.height)]

    # Controls

    def hovered(self, area: Area) -> bool:
        return self.pointer is not None and self.pixels(area).holds(self.pointer)

    def add(self, area: Area, control: Control) -> None:
        self.controls.append(control)
        if control.name == self.focus:
            x, y, w, h = area
            self.box((x - 3, y - 3, w + 6, h + 6), None, self.theme.text, 8, 2)

    def button_width(self, text: str) -> float:
        return self.paint.width(text, bold=True) + 28

    def button(
        self,
        text: str,
        area: Area,
        action: Action | None,
        primary: bool = False,
        name: Hashable = None,
    ) -> None:
        """With no action it is greyed out."""
        theme = self.theme
        fill, ink = (theme.accent, theme.on_accent) if primary else (theme.control, theme.text)
        if action is None:
            fill, ink = theme.control + "80", theme.disabled
        elif self.hovered(area):
            fill = theme.text if primary else theme.control_hover
        self.box(area, fill, None if primary else theme.line)
        x, y, w, h = area
        self.label(text, x + w / 2, y + h / 2, 14 if h > 28 else 13, ink, True, 0.5)
        self.add(area, Control(name or text, self.pixels(area), action, greyed=not action))

    def buttons(self, right: float, y: float, actions: Mapping[str, Action | None]) -> None:
        """A row that ends at `right`, with the main action last."""
        x = right - sum(self.button_width(text) + 8 for text in actions) + 8
        for number, (text, action) in enumerate(actions.items(), 1):
            width = self.button_width(text)
            self.button(text, (x, y, width, BUTTON_HEIGHT), action, number == len(actions))
            x += width + 8

    def icon_button(self, icon: str, x: float, y: float, action: Action) -> None:
        area = x, y, 28, 28
        if self.hovered(area):
            self.box(area, self.theme.control_hover)
        self.put(self.paint.icon(icon, 16, self.theme.muted), x + 14, y + 14, 0.5, 0.5)
        self.add(area, Control(icon, self.pixels(area), action, tab_stop=False))

    def switch(self, text: str, area: Area, on: bool, change: Callable[[bool], object]) -> None:
        x, y, w, h = area
        theme, middle = self.theme, y + h / 2
        if self.hovered(area):
            self.box(area, theme.control + "90")
        self.label(text, x + 6, middle)
        self.box(
            (x + w - 42, middle - 10, 36, 20), theme.accent if on else theme.bar, theme.line, 10
        )
        knob = (x + w - (23 if on else 39), middle - 7, 14, 14)
        self.box(knob, theme.on_accent if on else theme.muted, None, 7)
        self.add(area, Control(text, self.pixels(area), partial(change, not on)))

    def choice(
        self,
        name: str,
        area: Area,
        options: Mapping[_Option, str],
        chosen: _Option | None,
        change: Callable[[_Option], object],
    ) -> None:
        """A row of segments. It is one stop for Tab, and Left and Right choose within it."""
        x, y, w, h = area
        theme, values = self.theme, list(options)
        self.box(area, theme.bar, theme.line)

        def on_key(key: Key) -> bool:
            step = {"left": -1, "right": 1, "space": 1}.get(key.name)
            if step:
                index = values.index(chosen) + step if chosen in values else 0
                change(values[index % len(values)])
            return bool(step)

        self.add(area, Control(name, self.pixels(area), on_key=on_key))
        widths = [self.paint.width(text, 13, True) for text in options.values()]
        padding = (w - 4 - sum(widths)) / len(widths)
        for (value, text), width in zip(options.items(), widths, strict=True):
            segment = x + 2, y + 2, width + padding, h - 4
            if value == chosen or self.hovered(segment):
                self.box(segment, theme.accent if value == chosen else theme.control, None, 5)
            ink = theme.on_accent if value == chosen else theme.text
            self.label(text, x + 2 + segment[2] / 2, y + h / 2, 13, ink, True, 0.5)
            pick = Control(text, self.pixels(segment), partial(change, value), tab_stop=False)
            self.controls.append(pick)
            x += width + padding

    def field(self, name: str, area: Area, text: str, empty: str) -> None:
        """A line of text with a caret at its end. Its dialog does the typing."""
        x, y, _, h = area
        self.box(area, self.theme.bar, self.theme.line)
        ink = self.theme.text if text else self.theme.muted
        width = self.label(text or empty, x + 11, y + h / 2, 15 if text else 14, ink)
        if self.focus == name:
            self.box(
                (x + 10 + (width + 2) * bool(text), y + 8, 1.5, h - 16), self.theme.accent, radius=0
            )
        self.add(area, Control(name, self.pixels(area)))
