"""Notices that the game on the table can no longer be won, some ten steps after the fact.

A position is *hopeless* if it is proven lost, both as it was dealt and with its unseen cards
shuffled, so that saying so gives none of them away. A *step* is a move with the automatic moves
after it, and a *cursor* is an index into the game's positions. A long check runs in the *helper*,
the game's second process.
"""

from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.game import Game

# Only every fifth position is checked, and only once it lies eight steps back. The notice therefore
# comes 8 to 12 steps after a step has made the game hopeless, or later if a check cannot tell, and
# the player cannot count back to the mistake.
STEPS_BETWEEN_CHECKS = 5
CHECK_DELAY_STEPS = 8

# The limits of a check, in states that the solver searches. The quick one takes about three
# milliseconds in the window's own process, and settles most positions. That spares most games the
# helper process, which would take five times the memory.
QUICK_BUDGET = 40_000
FULL_BUDGET = 10_000_000


def quick_hopeless_check(position: Position) -> bool | None:
    """Return whether the position is hopeless, or None if a quick check cannot tell."""
    from solitaire.coach.hopeless import is_hopeless  # Late: the coach would delay the first cards.

    return is_hopeless(position, QUICK_BUDGET)


class HopelessWatch:
    """Checks a game as it goes. While the game stands still, a finished check is not repeated."""

    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._checked: Position | None = None  # The position that was taken up last.
        self._needs_helper = False  # Whether that one still awaits the helper's answer.
        self._found: tuple[int, Position] | None = None  # (cursor, position), if hopeless.

    def hopeless_position(self, game: Game) -> Position | None:
        """Return an earlier position that is hopeless, if it is time to say so; or else None."""
        if self._found:
            cursor, position = self._found
            if cursor + CHECK_DELAY_STEPS <= game.cursor and game.positions[cursor] is position:
                return position
        return None

    def update(self, game: Game) -> None:
        """Start or continue the check that is due. Call this in every frame."""
        if (
            game.cursor < STEPS_BETWEEN_CHECKS + CHECK_DELAY_STEPS
            or game.position.won
            or self.hopeless_position(game)
        ):
            return
        cursor = (game.cursor - CHECK_DELAY_STEPS) // STEPS_BETWEEN_CHECKS * STEPS_BETWEEN_CHECKS
        position = game.positions[cursor]
        is_hopeless = None
        if position is not self._checked:
            self._checked = position
            is_hopeless = quick_hopeless_check(position)
            self._needs_helper = is_hopeless is None
        if self._needs_helper:
            progress = self._helper.want(jobs.hopeless, position, FULL_BUDGET)
            is_hopeless = progress.last
            self._needs_helper = not progress.finished
        if is_hopeless:
            self._found = cursor, position
