"""The card table's widgets: invisible ones for a screen reader, and the badges on the table.

A *badge* is a small label, such as the stock's count or a pile's number. A *spot* names one card by
its place (a pile, the stock, the waste or the foundations) and its depth there. On the foundations,
the depth is the foundation's number. A widget's *hint* is the description that a screen reader
gives after its label.
"""

from collections.abc import Callable, Collection
from functools import partial

from solitaire.engine.cards import ACE, Card
from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.ui.geometry import Box, Point
from solitaire.ui.table.layout import Layout
from solitaire.ui.table.spots import Spot, card_at, top_spot
from solitaire.ui.widgets import fonts
from solitaire.ui.widgets.node import Action, Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.ui.widgets.tree import TABLE_ID
from solitaire.words import table as words
from solitaire.words.language import _


def card_id(spot: Spot) -> str:
    """The widget id for a spot. It names the place, not the card, so it gives nothing away."""
    names = {STOCK: "stock", WASTE: "waste", HOME: "home"}
    return f"card/{names.get(spot.place, spot.place + 1)}/{spot.depth}"


class CardNode(Node):
    """A card or an empty place, as a screen reader sees it. It draws nothing."""

    role = Role.ITEM

    def __init__(self, spot: Spot, label: str, box: Box) -> None:
        super().__init__(card_id(spot), label)
        self.spot, self.box = spot, box


class TableNode(Node):
    """The whole table as one widget, which can have the keyboard focus.

    It draws nothing and takes no click, since the pointer reaches the cards through `Gestures`.
    """

    role = Role.GROUP
    tab_stop = True

    def __init__(self, area: Box) -> None:
        super().__init__(TABLE_ID, _("Table"))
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
        """Adds a group for each place, with a node for each spot that the keyboard's cursor visits.

        `held` is the card that is picked up, and a screen reader's click calls `activate`.
        """

        def item(spot: Spot, label: str, hint: str = "") -> Node:
            node = CardNode(spot, label, layout.box_of(position, spot).intersection(layout.area))
            node.hint, node.action = hint, partial(activate, spot)
            node.selected = True if spot == held else None
            return node

        def group(name: str, label: str, items: list[Node]) -> Node:
            # The screen reader Orca does not announce the group when the focus goes from one group
            # to another, so each item repeats its group's label.
            for each in items:
                each.hint = f"{label}, {each.hint}" if each.hint else label
            node = Node(children=items).named(f"pile/{name}", Role.GROUP, label)
            node.box = items[0].box.union(items[-1].box)
            return node

        def pile(place: int) -> list[Node]:
            """The nodes for a pile's face-up cards or the waste's top card, or one for "Empty"."""
            cards = position.pile(place)
            first = max(0, len(cards) - 1) if place == WASTE else position.face_down[place]
            items = [
                item(
                    Spot(place, depth),
                    words.card_name(card),
                    words.depth_text(position, place, depth),
                )
                for depth, card in enumerate(cards)
                if depth >= first
            ]
            return items or [item(Spot(place), _("Empty"))]

        homes = []
        for slot, suit in enumerate(position.variant.foundation_suits):
            top = card_at(position, Spot(HOME, slot))
            empty = _("Empty, for {card:suit}", card=Card(ACE, suit))
            homes.append(item(Spot(HOME, slot), words.card_name(top) if top else empty))
        places = range(position.variant.piles)
        self.children = [
            group("stock", _("Stock"), [item(Spot(STOCK), words.stock_caption(position))]),
            group("waste", words.place_name(WASTE), pile(WASTE)),
            group("home", _("Foundations"), homes),
            *(group(str(place + 1), words.place_name(place), pile(place)) for place in places),
        ]


class Badge(Node):
    """A small pill-shaped label on the table. With an action, it is a button with an eye icon.

    Its font size, `pixels`, follows the size of the cards, and its other lengths follow that.
    """

    def __init__(self, text: str, centre: Point, pixels: int, action: Action | None = None) -> None:
        super().__init__()
        self._text, self._pixels, self.action = text, pixels, action
        self.tab_stop = action is not None
        self._eye_width = round(pixels * 1.3) if action else 0
        height = round(pixels * 1.45)
        width = max(height, fonts.text_width(text, pixels, True) + pixels + self._eye_width)
        self.box = Box(centre[0] - width // 2, centre[1] - height // 2, width, height)

    def draw(self, canvas: Canvas) -> None:
        theme, box = canvas.theme, self.box
        fill = theme.control_hover if self.action and canvas.hovered_id == self.id else theme.bar
        canvas.box(box, fill, theme.line, radius=box.h / 2 / canvas.paint.scale)
        canvas.centre(
            canvas.paint.text_line(self._text, self._pixels, theme.text, bold=True),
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
    """All the badges: the trays' captions, the counts of stock and waste, and the piles' numbers.

    `look_through` shows the cards of the waste, and of a stock whose order is known. With None,
    the counts are not buttons. `number_pixels` is the font size wanted for the piles' numbers, or
    0 for no numbers. The `named` cards are the highlighted ones. A *tray* is a patch of the table
    on which such cards are drawn if the stock or the waste would hide them. They do not move in the
    game, so the tray's caption says where they really lie.
    """
    pixels = max(11, round(layout.card_width * 0.15))  # The font size of the counts.
    waste = layout.box_of(position, top_spot(position, WASTE))
    found: list[Node] = []

    for tray in layout.trays(position, named):
        text = _("In the waste") if tray.place == WASTE else _("In the stock")
        centre = tray.box.centre[0], tray.box.y + layout.row_gap // 2
        found.append(Badge(text, centre, pixels + 1))

    if position.stock or position.can_redeal:
        action = look_through if position.stock and position.stock_is_known else None
        text = str(len(position.stock)) if position.stock else _("Redeal")
        badge = Badge(text, (layout.stock.centre[0], waste.bottom), pixels, action)
        if action:
            badge.named("look/stock", Role.BUTTON, _("Look through the stock"))
        found.append(badge)

    if position.waste:
        text = str(len(position.waste))
        badge = Badge(text, (waste.centre[0], waste.bottom), pixels, look_through)
        if look_through:
            badge.named("look/waste", Role.BUTTON, _("Look through the waste"))
            badge.hint = words.card_count_text(len(position.waste))
        found.append(badge)

    if number_pixels:
        # The numbers fit the gap above the piles, but are never much smaller than the counts.
        size = max(min(number_pixels, layout.row_gap * 2 // 3), round(pixels * 0.85))
        for number, box in enumerate(layout.piles, 1):
            badge = Badge(str(number), (box.right - size, box.y - size * 2 // 3), size)
            badge.id = f"number/{number}"
            found.append(badge)
    return found
