"""Lists the cards of the waste, and those of the stock once a redeal has made their order known."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from solitaire.engine.cards import Card
from solitaire.engine.position import Position
from solitaire.play.events import Dealt, Event, Resumed
from solitaire.play.session import Session
from solitaire.ui.commands import Commands
from solitaire.ui.geometry import Box
from solitaire.ui.panels.notice import Notice, NoticeSource
from solitaire.ui.widgets.card_text import draw_small_card
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.labels import Picture, note
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.language import _
from solitaire.words.table import card_count_text, card_name


def _small_card(card: Card, is_named: bool) -> Node:
    """Builds a card's rank and suit as a small picture, highlighted if `is_named`."""

    def draw(canvas: Canvas, box: Box) -> None:
        if is_named:
            canvas.box(box.grown(canvas.paint.px(3)), canvas.theme.spoken)
        draw_small_card(canvas, card, box)

    return Picture(34, 23, draw).named("", Role.ITEM, card_name(card))


def waste_lists(position: Position, named: Collection[Card] = ()) -> Node:
    """Builds the list of the waste, and that of the stock if its order is known.

    The `named` cards, which a text on the screen speaks of, are highlighted.
    """

    def listed(name: str, label: str, cards: Sequence[Card]) -> Node:
        small_cards = Row(*(_small_card(card, card in named) for card in cards), gap=3)
        return Column(note(label), small_cards.named(f"notice/{name}", Role.LIST, label), gap=3)

    waste = listed("waste", _("Waste, the top card first"), position.waste[::-1])
    if not (position.stock and position.stock_is_known):
        return waste
    return Column(waste, listed("stock", _("Stock, the next card first"), position.stock))


class WasteViewer(NoticeSource):
    """Shows the lists in a notice, which the "look" command toggles. It stays open during play."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._session = session
        self._notice_key: object = None  # None while closed, and a new token for each opening.
        commands.bind("look", self._toggle, lambda: not session.position.won)

    def hear(self, event: Event) -> None:
        """Closes the lists when a game is dealt, resumed or won."""
        if isinstance(event, Dealt | Resumed) or self._session.position.won:
            self._notice_key = None

    def _toggle(self) -> None:
        self._notice_key = None if self._notice_key else object()

    def notices(self) -> Iterator[Notice]:
        if self._notice_key:
            title = f"{_('Waste')}: {card_count_text(len(self._session.position.waste))}"
            lists = partial(waste_lists, self._session.position)
            yield Notice(self._notice_key, title, "", self._toggle, extra=lists)
