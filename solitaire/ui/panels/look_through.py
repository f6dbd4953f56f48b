"""Every card of the waste, and of a stock whose order is known. It stays open during play."""

from collections.abc import Iterator, Sequence
from functools import partial

from solitaire.engine.cards import Card
from solitaire.engine.position import Position
from solitaire.play.events import Dealt, Event, Resumed
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice, Panel
from solitaire.ui.table.card_art import RANKS, Deck, deck_of, ink_of
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.labels import Picture, note
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.language import _
from solitaire.words.table import card_name, count_text


def chip(card: Card, deck: Deck) -> Node:
    def draw(canvas: Canvas, box: Box) -> None:
        paint, ink = canvas.paint, ink_of(card.suit, deck)
        canvas.box(box, deck.theme.paper, radius=4)
        rank = paint.line(RANKS[card.rank - 1], paint.px(15), ink, True)
        suit = paint.icon(card.suit, paint.px(12), ink, "suits")
        left = box.x + (box.w - rank.width - suit.width - 1) // 2
        canvas.centre(rank, Box(left, box.y, rank.width, box.h))
        canvas.centre(suit, Box(left + rank.width + 1, box.y, suit.width, box.h))

    return Picture(34, 23, draw).named("", Role.ITEM, card_name(card))


def waste_lists(position: Position, deck: Deck) -> Node:
    def listed(name: str, label: str, cards: Sequence[Card]) -> Node:
        chips = Row(*(chip(card, deck) for card in cards), gap=3)
        return Column(note(label), chips.named(f"notice/{name}", Role.LIST, label), gap=3)

    waste = listed("waste", _("Waste, the top card first"), position.waste[::-1])
    if not (position.stock and position.stock_is_known):
        return waste
    return Column(waste, listed("stock", _("Stock, the next card first"), position.stock))


class LookThrough(Panel):
    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self._opening: object = None
        commands.bind("look", self._toggle, lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._opening = None

    def _toggle(self) -> None:
        self._opening = None if self._opening else object()

    def notices(self) -> Iterator[Notice]:
        if self._opening:
            title = f"{_('Waste')}: {count_text(len(self._session.position.waste))}"
            lists = partial(waste_lists, self._session.position, deck_of(self._session.settings))
            yield Notice(self._opening, title, "", self._toggle, extra=lists)
