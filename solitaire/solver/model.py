"""The rules again, in a form that is quick to search. A test holds it equal to the engine.

A card is a byte, `16 * suit + rank`, plus HIDDEN while face down; twins are the same byte.
Waste and stock are one sequence, the talon, with a cursor between them: drawing and redealing
only move the cursor.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import awaited
from solitaire.engine.variants import Lift, Variant

EVERY_CARD = 999
HIDDEN = 64
RANK = 15  # The bits of a card that hold its rank.

# Piles, talon, cursor (the waste's length), redeals left, and the copies home of each card.
State = tuple[tuple[bytes, ...], bytes, int, int, bytes]
# A pile or WASTE, the index there of the card that moves, and a pile or HOME. From the talon it
# means "draw until this card, redealing if it has gone by, and play it".
Play = tuple[int, int, int]

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_MOST_MEMOS = 60_000


class Memo(dict[_Key, _Value]):
    """A function's results, at the speed of a dict. It empties itself rather than grow."""

    def __init__(self, function: Callable[[_Key], _Value], most: int = _MOST_MEMOS) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._function(key)
        return value


Homeward = Memo[bytes, tuple[set[int], set[int]]]


def code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def draws_left(state: State) -> int:
    """Falls with every draw and redeal. Of two states alike but for this, the higher can reach
    the lower by drawing, so the lower need not be searched."""
    return 256 * state[3] + len(state[1]) - state[2]


class Model:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        faces = {code(c): c for s in SUITS for r in range(variant.ranks) if (c := Card(r + 1, s))}
        self.cards = tuple(faces)
        # Indexed by card, face-down ones too: what may land on it, and what it may land on.
        self.children: list[tuple[int, ...]] = [()] * (2 * HIDDEN)
        self.parents: list[tuple[int, ...]] = [()] * (2 * HIDDEN)
        for card, face in faces.items():
            self.children[card] = tuple(c for c in faces if variant.lands_on(faces[c], face))
            self.parents[card] = tuple(c for c in faces if variant.lands_on(face, faces[c]))
        self.fillers = frozenset(card for card in faces if variant.fills_space(faces[card]))
        self._awaited = {card: tuple(map(code, awaited(variant, faces[card]))) for card in faces}
        self.all_home = self.counted(self.cards * variant.decks)
        self.homeward = self.hasty(0)
        self.sent_home = Memo(self._sent_home, 20_000)
        self.lifts = Memo(self._lifts, 30_000)

    def counted(self, cards: Iterable[int]) -> bytes:
        """How many copies of each card there are among these."""
        # Rank 0 counts as home, so that an Ace follows it as any card follows its predecessor.
        home = bytearray(self.variant.decks * (not card & RANK) for card in range(HIDDEN))
        for card in cards:
            home[card] += 1
        return bytes(home)

    def hasty(self, haste: int) -> Homeward:
        """For what is home: the cards that a foundation takes, and those of them that are safe.

        With any `haste`, cards that many ranks early count as safe, and wins may be lost.
        """
        decks = self.variant.decks
        awaits = {
            card: [other - min(haste, other & RANK) for other in others]
            for card, others in self._awaited.items()
        }

        def homeward(home: bytes) -> tuple[set[int], set[int]]:
            ready = {card for card in self.cards if home[card - 1] > home[card]}
            return ready, {c for c in ready if all(home[o] == decks for o in awaits[c])}

        return Memo(homeward, 8_000)

    @staticmethod
    def _sent_home(change: tuple[bytes, int]) -> bytes:
        home, card = change
        return home[:card] + bytes((home[card] + 1,)) + home[card + 1 :]

    def _lifts(self, pile: bytes) -> bytes:
        """The cards at the end of a pile that can be grabbed."""
        first = len(pile) - 1
        anything = self.variant.lift is Lift.ANY
        while first > 0 and pile[first - 1] < HIDDEN:
            if not anything and pile[first] not in self.children[pile[first - 1]]:
                break
            first -= 1
        return pile[first:]

    def state_of(self, position: Position) -> State:
        piles = tuple(
            bytes(code(card) + HIDDEN * (depth < hidden) for depth, card in enumerate(pile))
            for pile, hidden in zip(position.tableau, position.face_down, strict=True)
        )
        talon = bytes(map(code, position.waste + position.stock))
        home = self.counted(code(card) for pile in position.foundations for card in pile)
        return piles, talon, len(position.waste), position.redeals_left, home

    def plays(self, state: State, reach: int = EVERY_CARD) -> list[Play]:
        """Every play, with one empty pile standing for all, and no whole pile shifted to it.

        Draws appear only as part of a talon play. That loses nothing: a draw and a move within
        the tableau can swap places, so any win can put off each draw until a talon card is played.
        With a `reach`, only that many playable talon cards are offered, and wins may be lost.
        """
        piles, talon, cursor, redeals, home = state
        ready, children, lifts = self.homeward[home][0], self.children, self.lifts
        targets: dict[int, tuple[int, ...]] = {}
        for place, pile in enumerate(piles):
            if pile:
                for card in children[pile[-1]]:
                    targets[card] = (*targets[card], place) if card in targets else (place,)
        space = piles.index(b"") if b"" in piles else -1
        if space >= 0:
            for card in self.fillers:
                targets[card] = (*targets[card], space) if card in targets else (space,)
        plays = []
        for place, pile in enumerate(piles):
            if pile:
                index = len(pile)
                if pile[-1] in ready:
                    plays.append((place, index - 1, HOME))
                for card in reversed(lifts[pile]):
                    index -= 1
                    if card in targets:
                        for target in targets[card]:
                            if target != place and (index or target != space):
                                plays.append((place, index, target))
        first = cursor - 1 if cursor else 0
        # A card that can be reached without a redeal is never worth one.
        for index in range(first, len(talon) + (first if redeals else 0)):
            if index >= len(talon):
                index -= len(talon)
            card = talon[index]
            if card in ready or card in targets:
                if card in ready:
                    plays.append((WASTE, index, HOME))
                for target in targets.get(card, ()):
                    plays.append((WASTE, index, target))
                reach -= 1
                if not reach:
                    break
        return plays

    def after(self, state: State, play: Play) -> State:
        old_piles, talon, cursor, redeals, home = state
        source, index, target = play
        piles = list(old_piles)
        if source == WASTE:
            cards = talon[index : index + 1]
            talon = talon[:index] + talon[index + 1 :]
            redeals -= index < cursor - 1
            cursor = index
        else:
            cards = piles[source][index:]
            piles[source] = uncovered(piles[source][:index])
        if target == HOME:
            home = self.sent_home[home, cards[0]]
        else:
            piles[target] += cards
        return tuple(piles), talon, cursor, redeals, home

    def settled(self, state: State, homeward: Homeward) -> tuple[State, tuple[Play, ...]]:
        """Makes every safe foundation move.

        No win is lost. Nothing can ever land on a safe card, and its twin has a foundation of its
        own waiting, so any winning line still wins with that card's moves and draws left out.
        """
        forced: tuple[Play, ...] = ()
        while True:
            piles, talon, cursor, _, home = state
            safe = homeward[home][1]
            for place, pile in enumerate(piles):
                if pile and pile[-1] in safe:
                    play = place, len(pile) - 1, HOME
                    break
            else:
                if not cursor or talon[cursor - 1] not in safe:
                    return state, forced
                play = WASTE, cursor - 1, HOME
            state, forced = self.after(state, play), (*forced, play)

    def moves_of(self, state: State, plays: Iterable[Play]) -> list[Move]:
        """The same line in the engine's moves."""
        moves = []
        for play in plays:
            piles, talon, cursor, _, _ = state
            source, index, target = play
            if source == WASTE:
                if index < cursor - 1:
                    moves += [DRAW] * (len(talon) - cursor) + [REDEAL]
                    cursor = 0
                moves += [DRAW] * (index + 1 - cursor) + [Move(WASTE, target)]
            else:
                moves.append(Move(source, target, len(piles[source]) - index))
            state = self.after(state, play)
        return moves


def uncovered(pile: bytes) -> bytes:
    """The pile with its last card face up."""
    return pile[:-1] + bytes((pile[-1] - HIDDEN,)) if pile and pile[-1] >= HIDDEN else pile


@cache
def model_of(variant: Variant) -> Model:
    return Model(variant)
