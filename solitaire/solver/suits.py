"""Whether each suit could go home if the other suits were not in its way.

Where building is in suit, a card of another suit is never any help: it can only cover things. So
take the others away, leave in the air whatever lay on them, and play the suit's pieces alone. A
real win gives a win of each suit, so one suit that cannot be won is a proof for the whole game.
"""

from solitaire.engine.cards import SUITS
from solitaire.engine.variants import Build, Lift
from solitaire.solver.model import HIDDEN, Memo, Model, State
from solitaire.solver.pieces import BREAK, FLOOR, Pieces

_MOST_ANSWERS = 120_000


class _OutOfEffortError(Exception):
    pass


class Suits:
    def __init__(self, model: Model) -> None:
        variant = model.variant
        apart = variant.build is Build.SAME_SUIT and variant.lift is Lift.ANY
        # Taking a card away from above a face-down one would have to turn it; that is not done.
        self.all = range(len(SUITS) if apart and not variant.hidden_rows else 0)
        self._model, self.pieces = model, Pieces(model, roomy=True)
        self._foreign = [bytes(c for c in range(HIDDEN) if c // 16 != suit) for suit in self.all]
        self._breaking = [
            bytes(c if c % FLOOR // 16 == suit and c != FLOOR else BREAK[0] for c in range(256))
            for suit in self.all
        ]
        self._answers: dict[tuple[bytes, bytes, int, int], bool] = {}
        self._asked: dict[tuple[bytes, bytes, int, int], bool] = {}
        self._effort = 0
        self._homes = Memo(self._home_of, 4_000)

    def _home_of(self, part: tuple[int, bytes]) -> bytes:
        suit, home = part
        return self._model.all_home[: 16 * suit] + home + self._model.all_home[16 * suit + 16 :]

    def _cards_of(
        self, suit: int, piles: bytes, talon: bytes, cursor: int
    ) -> tuple[list[bytes], bytes, int]:
        """The suit's runs in the joined piles, its part of the talon, and the cursor in that."""
        foreign = self._foreign[suit]
        runs = sorted(filter(None, piles.translate(self._breaking[suit]).split(BREAK)))
        return runs, talon.translate(None, foreign), len(talon[:cursor].translate(None, foreign))

    def alone(self, state: State, suit: int) -> State:
        """That suit's pieces, with every other suit counted as home."""
        piles, talon, cursor, redeals, home = state
        runs, own, drawn = self._cards_of(suit, BREAK.join(piles), talon, cursor)
        own_home = self._homes[suit, home[16 * suit : 16 * suit + 16]]
        return self.pieces.cut(tuple(runs)), own, drawn, redeals, own_home

    def doomed(self, state: State, effort: int) -> bool:
        """Takes real piles or pieces. After `effort` states on one suit it gives that one up."""
        piles, talon, cursor, redeals, _ = state
        joined = BREAK.join(piles)
        for suit in self.all:
            runs, own, drawn = self._cards_of(suit, joined, talon, cursor)
            key = BREAK.join(runs), own, drawn, redeals
            alive = self._asked.get(key)
            if alive is None:
                if len(self._answers) + len(self._asked) > _MOST_ANSWERS:
                    self._answers.clear()
                    self._asked.clear()
                self._effort = effort
                try:
                    alive = self._winnable(self.alone(state, suit))
                except _OutOfEffortError:
                    alive = True
                self._asked[key] = alive
            if not alive:
                return True
        return False

    def _winnable(self, state: State) -> bool:
        """Every move here mends a gap, takes from the talon or goes home, so there is no cycle."""
        pieces, talon, cursor, redeals, _ = state
        if not talon and all(len(piece) == 2 for piece in pieces):
            return True  # With no gap left, the lowest card is always uncovered.
        key = BREAK.join(pieces), talon, cursor, redeals
        answer = self._answers.get(key)
        if answer is None:
            self._effort -= 1
            if self._effort < 0:
                raise _OutOfEffortError
            answer = self._answers[key] = any(map(self._winnable, self.pieces.children(state)))
        return answer
