"""The table in the widget tree: its counts and pile numbers, and every card for a screen reader."""

from collections.abc import Callable, Collection
from functools import partial

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.ui.geometry import Box, Point
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, card_at, top_spot
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.ui.widgets.tree import TABLE
from solitaire.words import table as words
from solitaire.words.language import _


def card_id(spot: Spot) -> str:
    """It names the place and not the card, so it gives away no unseen card."""
    names = {STOCK: "stock", WASTE: "waste", HOME: "home"}
    return f"card/{names.get(spot.place, spot.place + 1)}/{spot.depth}"


class CardNode(Node):
    role = Role.ITEM

    def __init__(self, spot: Spot, label: str, box: Box) -> None:
        super().__init__(card_id(spot), label)
        self.spot, self.box = spot, box


class TableNode(Node):
    """The pointer reaches the cards through gestures, so this node takes no click."""

    role = Role.GROUP
    tab_stop = True

    def __init__(self, area: Box) -> None:
        super().__init__(TABLE, _("Table"))
        self.box = area

    def nodes_at(self, point: Point) -> list[Node]:
        return []

    def add_cards(
        self,
        layout: Layout,
        position: Position,
        held: Spot | None,
        activate: Callable[[Spot], object],
    ) -> None:
        def item(spot: Spot, label: str, hint: str = "") -> Node:
            node = CardNode(spot, label, layout.box_of(position, spot).within(layout.area))
            node.hint, node.action = hint, partial(activate, spot)
            node.selected = True if spot == held else None
            return node

        def group(name: str, label: str, items: list[Node]) -> Node:
            for each in items:  # Orca does not name a group on the way from one to another.
                each.hint = ", ".join(filter(None, (label, each.hint)))
            node = Node(children=items).named(f"pile/{name}", Role.GROUP, label)
            node.box = items[0].box.joined(items[-1].box)
            return node

        def pile(place: int) -> list[Node]:
            cards = position.pile(place)
            first = max(0, len(cards) - 1) if place == WASTE else position.face_down[place]
            return [
                item(
                    Spot(place, depth),
                    words.card_name(card),
                    words.depth_text(position, place, depth),
                )
                for depth, card in enumerate(cards)
                if depth >= first
            ] or [item(Spot(place), _("Empty"))]

        homes = []
        for slot, suit in enumerate(position.variant.foundation_suits):
            top = card_at(position, Spot(HOME, slot))
            empty = _("Empty, for {card:suit}", card=Card(1, suit))
            homes.append(item(Spot(HOME, slot), words.card_name(top) if top else empty))
        places = range(position.variant.piles)
        self.children = [
            group("stock", _("Stock"), [item(Spot(STOCK), words.stock_caption(position))]),
            group("waste", words.place_name(WASTE), pile(WASTE)),
            group("home", _("Foundations"), homes),
            *(group(str(place + 1), words.place_name(place), pile(place)) for place in places),
        ]


class Badge(Node):
    """A small label on the table, as large as the cards are. With an action, it is a button."""

    def __init__(self, text: str, centre: Point, pixels: int, action: Action | None = None) -> None:
        super().__init__()
        self._text, self._pixels, self.action = text, pixels, action
        height, self._eye_width = round(pixels * 1.45), round(pixels * 1.3) if action else 0
        width = max(height, fonts.text_width(text, pixels, True) + pixels + self._eye_width)
        self.box = Box(centre[0] - width // 2, centre[1] - height // 2, width, height)

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        fill = theme.control_hover if self.action and canvas.hovered == self.id else theme.bar
        canvas.box(box, fill, theme.line, box.h / 2 / canvas.paint.scale)
        canvas.centre(
            canvas.paint.line(self._text, self._pixels, theme.text, True),
            box._replace(w=box.w - self._eye_width),
        )
        if self._eye_width:
            eye = canvas.paint.icon("eye", round(self._pixels * 1.1), theme.accent)
            room = Box(
                box.right - self._eye_width - self._pixels // 3, box.y, self._eye_width, box.h
            )
            canvas.centre(eye, room)


def badges(
    layout: Layout,
    position: Position,
    look_through: Action | None,
    number_pixels: int,
    named: Collection[Card],
) -> list[Node]:
    """`look_through` opens the waste, and a stock whose order is known.

    `number_pixels` is the size in pixels that the piles' numbers should have, or 0 for none. Those of the
    `named` cards that are brought up from the waste or the stock get a label that says so.
    """
    pixels, found = max(11, round(layout.width * 0.15)), list[Node]()
    waste = layout.box_of(position, top_spot(position, WASTE))
    for tray in layout.trays(position, named):
        text = _("In the waste") if tray.place == WASTE else _("In the stock")
        found.append(
            Badge(text, (tray.box.centre[0], tray.box.y + layout.row_gap // 2), pixels + 1)
        )
    if position.stock or position.can_redeal:
        known = look_through if position.stock and position.stock_is_known else None
        text = str(len(position.stock)) if position.stock else _("Redeal")
        found.append(Badge(text, (layout.stock.centre[0], waste.bottom), pixels, known))
        if known:
            found[-1].named("look/stock", Role.BUTTON, _("Look through the stock"))
    if position.waste:
        found.append(
            Badge(str(len(position.waste)), (waste.centre[0], waste.bottom), pixels, look_through)
        )
        if look_through:
            found[-1].named("look/waste", Role.BUTTON, _("Look through the waste"))
            found[-1].hint = words.count_text(len(position.waste))
    for badge in found:
        badge.tab_stop = badge.action is not None
    if number_pixels:
        small = max(min(number_pixels, layout.row_gap * 2 // 3), round(pixels * 0.85))
        for number, box in enumerate(layout.piles, 1):
            found.append(Badge(str(number), (box.right - small, box.y - small * 2 // 3), small))
            found[-1].id = f"number/{number}"
    return found
