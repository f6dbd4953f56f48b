"""A game a little easier than the real one, and much smaller. What is lost here is really lost.

Most of a real search goes on sliding cards between two cards that take them equally well. So cut
each pile wherever a card lies on one that it could land on, and keep only the pieces: which twin
carries which piece is forgotten, and a slide is no move at all. Every real position has one set
of pieces, and every real move is a move here or changes nothing, so a real win is a win here.
The converse does not hold: a win here is no verdict.
"""

from collections.abc import Iterator

from solitaire.engine.variants import Lift
from solitaire.solver.model import Model, State, uncovered

# A piece is one byte that says what it lies on, then its cards. It lies on the FLOOR, in the AIR,
# or on a kind of card; cards are of one kind if the same cards land on them. The states here hold
# sorted pieces in place of piles.
FLOOR, AIR, NOWHERE = 128, 192, 193
BREAK = b"\xff"


class Pieces:
    def __init__(self, model: Model, roomy: bool = False) -> None:
        """In a `roomy` game there is no floor to run out of: piles start in the air."""
        self._model = model
        self._ground = AIR if roomy else FLOOR
        self._lifts_any = model.variant.lift is Lift.ANY
        self._kind, self._needs = [NOWHERE + 1] * FLOOR, [NOWHERE] * FLOOR
        for card in model.cards:
            self._kind[card] = FLOOR + card
        for card in model.cards:
            for parent in model.parents[card]:
                self._kind[parent] = self._needs[card] = FLOOR + model.parents[card][0]

    def cut(self, piles: tuple[bytes, ...]) -> tuple[bytes, ...]:
        """Takes real piles, or pieces whose first byte may be missing."""
        pieces: list[bytes] = []
        for pile in filter(None, piles):
            start = pile[0] >= FLOOR
            pieces.append(pile[:2] if start else bytes((self._ground, pile[0])))
            for index in range(start + 1, len(pile)):
                card = pile[index]
                if card in self._model.children[pile[index - 1]]:
                    pieces.append(bytes((self._needs[card], card)))
                else:
                    pieces[-1] += bytes((card,))
        return tuple(sorted(pieces))

    def children(self, state: State) -> Iterator[State]:
        """The likeliest first."""
        pieces, talon, cursor, redeals, home = state
        model, kind, needs, ground = self._model, self._kind, self._needs, self._ground
        ready, safe = model.homeward[home]
        free = [0] * (NOWHERE + 2)  # How many uncovered cards there are of each kind.
        free[FLOOR], free[AIR] = model.variant.piles, 999
        for piece in pieces:
            free[piece[0]] -= 1
            free[kind[piece[-1]]] += 1

        fillers = model.fillers if free[ground] else ()

        def bases(card: int) -> list[int]:
            found = [needs[card]] if free[needs[card]] else []
            return [*found, ground] if card in fillers else found

        def from_piece(number: int, index: int, base: int | None) -> State:
            piece, rest = pieces[number], [*pieces[:number], *pieces[number + 1 :]]
            if index > 1:
                rest.append(uncovered(piece[:index]))
            if base is None:
                return tuple(sorted(rest)), talon, cursor, redeals, model.sent_home[home, piece[-1]]
            return tuple(sorted((*rest, bytes((base,)) + piece[index:]))), *state[1:]

        def from_talon(index: int, base: int | None) -> State:
            rest = talon[:index] + talon[index + 1 :], index, redeals - (index < cursor - 1)
            if base is None:
                return pieces, *rest, model.sent_home[home, talon[index]]
            return tuple(sorted((*pieces, bytes((base, talon[index]))))), *rest, home

        homeward = [n for n, p in enumerate(pieces) if p[-1] in ready and free[kind[p[-1]]]]
        # A safe move is the only child, for the reason given at `Model.settled`.
        for number in homeward:
            if pieces[number][-1] in safe:
                yield from_piece(number, len(pieces[number]) - 1, None)
                return
        if cursor and talon[cursor - 1] in safe:
            yield from_talon(cursor - 1, None)
            return
        for number, piece in enumerate(pieces):
            # A piece in the air uses up nothing, so moving all of it can only make things worse.
            first = (2 if piece[0] == AIR else 1) if self._lifts_any else len(piece) - 1
            for index in range(first, len(piece)):
                if free[needs[piece[index]]] or piece[index] in fillers:
                    for base in bases(piece[index]):
                        if index > 1 or base != piece[0]:
                            child = from_piece(number, index, base)
                            if self._can_stand(child[0]):
                                yield child
        for number in homeward:
            child = from_piece(number, len(pieces[number]) - 1, None)
            if self._can_stand(child[0]):
                yield child
        # Draws are part of talon plays, for the reason given at `Model.plays`.
        first = max(0, cursor - 1)
        for index in (*range(first, len(talon)), *range(first if redeals else 0)):
            card = talon[index]
            if card in ready:
                yield from_talon(index, None)
            if free[needs[card]]:
                yield from_talon(index, needs[card])
            if card in fillers:
                yield from_talon(index, ground)

    def _can_stand(self, pieces: tuple[bytes, ...]) -> bool:
        """In real piles, every piece is borne by the ground or by a piece that is.

        Pieces that only bear each other mean that a card was moved onto its own pile. No real
        position gives such a state, so no real win passes through it.
        """
        if not self._lifts_any:  # A run only descends, so it cannot land on itself.
            return True
        kind, bearing = self._kind, {self._ground}
        rest = pieces[::-1]
        while rest:
            floating = []
            for piece in rest:
                if piece[0] in bearing:
                    bearing.add(kind[piece[-1]])
                else:
                    floating.append(piece)
            if len(floating) == len(rest):
                return False
            rest = tuple(floating)
        return True
