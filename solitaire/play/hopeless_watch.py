"""Notices that the game on the table can no longer be won, some ten moves after the fact."""

from solitaire.engine.position import Position
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.game import Game

# Every fifth position is checked, eight steps later. So the word comes 8 to 12 steps after the game
# was lost, and the player cannot count back to the mistake.
STRIDE, DELAY = 5, 8

# In units of work. The first is about three milliseconds, and settles most checks in the window's
# own process. That spares most games the helper process, which would take five times the memory.
QUICK_BUDGET, FULL_BUDGET = 40_000, 10_000_000


def quick_answer(position: Position) -> bool | None:
    """None if it takes the helper."""
    from solitaire.coach.hopeless import is_hopeless  # Late: the coach would delay the first cards.

    return is_hopeless(position, QUICK_BUDGET)


class HopelessWatch:
    """It checks each position at most once, so a game that stands still costs nothing."""

    def __init__(self, helper: Helper) -> None:
        self._helper = helper
        self._checked: Position | None = None
        self._needs_helper = False
        self._found: tuple[int, Position] | None = None  # A hopeless position, with its cursor.

    def hopeless_position(self, game: Game) -> Position | None:
        """An earlier position of the game that is proven lost, if it is time to say so."""
        if self._found:
            cursor, position = self._found
            if cursor + DELAY <= game.cursor and game.positions[cursor] is position:
                return position
        return None

    def update(self, game: Game) -> None:
        if game.cursor < STRIDE + DELAY or game.position.won or self.hopeless_position(game):
            return
        cursor = (game.cursor - DELAY) // STRIDE * STRIDE
        position, answer = game.positions[cursor], None
        if position is not self._checked:
            self._checked, answer = position, quick_answer(position)
            self._needs_helper = answer is None
        if self._needs_helper:
            progress = self._helper.want(jobs.hopeless, position, FULL_BUDGET)
            answer, self._needs_helper = progress.last, not progress.finished
        if answer:
            self._found = cursor, position
