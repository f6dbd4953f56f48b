"""What the player knows of a position. A view has nowhere to keep the place of an unseen card.

Cards are bytes, as in the solver's model, so twins are the same byte.
"""

from itertools import islice
from typing import NamedTuple

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.solver.model import RANK, Model, State, code, model_of


class View(NamedTuple):
    model: Model
    piles: tuple[bytes, ...]  # The face-up cards only, bottom first.
    hidden: tuple[int, ...]  # How many face-down cards lie under each pile.
    waste: bytes
    known_stock: bytes  # The next draw first. Empty until a redeal has shown the order.
    stock_size: int
    redeals: int
    home: bytes  # By card, how many copies of it are home.

    @property
    def won(self) -> bool:
        return self.home == self.model.all_home

    @property
    def has_unseen_stock(self) -> bool:
        return self.stock_size > len(self.known_stock)

    @property
    def has_unseen(self) -> bool:
        return any(self.hidden) or self.has_unseen_stock

    @property
    def unseen_count(self) -> int:
        return sum(self.hidden) + self.stock_size - len(self.known_stock)

    @property
    def is_known(self) -> bool:
        """Whether every card's place is known, if only by elimination."""
        return self.unseen_count <= self.model.variant.decks and len(set(self.unseen())) <= 1

    @property
    def stock_move(self) -> Move | None:
        """The draw or the redeal, if either is left."""
        if self.stock_size:
            return DRAW
        return REDEAL if self.redeals and self.waste else None

    @property
    def turning_pile(self) -> int | None:
        """The pile whose next card has been uncovered, but not yet seen."""
        if b"" in self.piles:
            for place, pile in enumerate(self.piles):
                if not pile and self.hidden[place]:
                    return place
        return None

    @property
    def spaces(self) -> int:
        if b"" not in self.piles:
            return 0
        return sum(not (pile or under) for pile, under in zip(self.piles, self.hidden, strict=True))

    def cards_at(self, source: int) -> bytes:
        return self.waste if source == WASTE else self.piles[source]

    def grabbed(self, move: Move) -> int:
        return self.cards_at(move.source)[-move.cards]

    def shows_a_card(self, move: Move) -> bool:
        if move == DRAW:
            return not self.known_stock
        if move.source < 0:
            return False
        return bool(self.hidden[move.source]) and move.cards == len(self.piles[move.source])

    def after(self, move: Move) -> "View":
        """The view just after a legal move, and before a card that it uncovers is seen.

        The draw of an unseen card has no such moment: use `shown` for it.
        """
        model, old_piles, hidden, waste, known, stock_size, redeals, home = self
        if move == DRAW:
            assert known
            return self._replace(
                waste=waste + known[:1], known_stock=known[1:], stock_size=stock_size - 1
            )
        if move == REDEAL:
            return View(model, old_piles, hidden, b"", waste, len(waste), redeals - 1, home)
        source, target, count = move
        piles = list(old_piles)
        if source == WASTE:
            cards, waste = waste[-1:], waste[:-1]
        else:
            cards, piles[source] = piles[source][-count:], piles[source][:-count]
        if target == HOME:
            home = model.sent_home[home, cards[0]]
        else:
            piles[target] += cards
        return View(model, tuple(piles), hidden, waste, known, stock_size, redeals, home)

    def shown(self, card: int) -> "View":
        """The view if this is the card that turns up, or else the card that is drawn."""
        place = self.turning_pile
        if place is None:
            return self._replace(waste=self.waste + bytes((card,)), stock_size=self.stock_size - 1)
        piles, hidden = list(self.piles), list(self.hidden)
        piles[place], hidden[place] = bytes((card,)), hidden[place] - 1
        return self._replace(piles=tuple(piles), hidden=tuple(hidden))

    def unseen(self) -> list[int]:
        """Which cards are unseen, in the order of a new pack."""
        seen = b"".join((*self.piles, self.waste, self.known_stock))
        decks = self.model.variant.decks
        return [
            card
            for card in self.model.cards
            for _ in range(decks - self.home[card] - seen.count(card))
        ]

    def solver_state(self) -> State:
        assert not self.has_unseen
        return self.piles, self.waste + self.known_stock, len(self.waste), self.redeals, self.home


def view_of(position: Position) -> View:
    model = model_of(position.variant)
    piles = zip(position.tableau, position.face_down, strict=True)
    return View(
        model,
        tuple(bytes(map(code, pile[hidden:])) for pile, hidden in piles),
        position.face_down,
        bytes(map(code, position.waste)),
        bytes(map(code, position.stock)) if position.stock_is_known else b"",
        len(position.stock),
        position.redeals_left,
        model.counted(code(card) for pile in position.foundations for card in pile),
    )


def _unseen_cards(position: Position) -> list[Card]:
    piles = zip(position.tableau, position.face_down, strict=True)
    stock = () if position.stock_is_known else position.stock
    return [*(card for pile, hidden in piles for card in pile[:hidden]), *reversed(stock)]


def placing_in(position: Position) -> bytes:
    """Where the unseen cards really lie: the face-down ones, then the stock from its last card."""
    return bytes(map(code, _unseen_cards(position)))


def with_placing(position: Position, placing: bytes) -> Position:
    """The same position to the player's eye, with its unseen cards in that order."""
    spare = sorted(_unseen_cards(position))
    cards = iter([spare.pop(list(map(code, spare)).index(wanted)) for wanted in placing])
    piles = zip(position.tableau, position.face_down, strict=True)
    tableau = tuple((*islice(cards, hidden), *pile[hidden:]) for pile, hidden in piles)
    return position._replace(tableau=tableau, stock=tuple(cards)[::-1] or position.stock)


def card_of(card: int) -> Card:
    return Card(card & RANK, SUITS[card // 16])
