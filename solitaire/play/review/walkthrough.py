"""The state of one game's review: what the coach has found, and what the table is showing.

The *coach* judges each move, in the *helper*, a second process. The review's *moments* are the
moves that the player is led through, each given by its index from 0. The *key moment* is the one
with most to teach.
"""

from solitaire.coach.answers import Ending, Judgement
from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.game import Game
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.findings import ReviewFindings
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.storage.rows import LOST

# A review shows one of these at a time: the game's replay, "Show why", "Try again", "Show me" or
# "Last chance". Each has a `position`, and an `update` that returns the seconds until it next
# changes by itself.
Showing = Replay | Story | Attempt | ShownSolution | ShownLastChance


class ReviewState:
    """One review, from when it is opened until it is closed. It never changes the game."""

    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        self.helper = helper
        self._events = events
        self.won = game.position.won  # Whether the reviewed game ended in a win.
        self.findings = ReviewFindings(game.record(), game.result == LOST, helper)
        # The review waits for the coach at the game's last position. For a won game that is an
        # empty table, so it waits at the deal instead.
        start = 0 if self.won else game.moves
        self.replay = Replay(self.findings.record.moves, game.position_after, events, start)
        self.showing: Showing = self.replay
        # True until the review goes to any move. If the coach's conclusion arrives before the
        # player has done so, the review goes to the key moment by itself.
        self.awaits_key_moment = True
        # Where the replay has rested since the conclusion arrived.
        self._visited_cursors: set[int] = set()

    @property
    def position(self) -> Position:
        return self.showing.position

    @property
    def judgement(self) -> Judgement | None:
        """The judgement of the move played from the replay's position, or None if it has none."""
        return self.findings.judgement_at(self.replay.cursor)

    @property
    def next_moment(self) -> int | None:
        """The most important moment that the player has not seen, or None if none is left."""
        seen = {*self._visited_cursors, self.replay.cursor}
        return next((index for index in self.findings.moments if index not in seen), None)

    def adjacent_moment(self, direction: int) -> int | None:
        """The next moment in order of play (`direction` 1) or the previous (-1), if any."""
        moments, cursor = self.findings.moments, self.replay.cursor
        if direction > 0:
            return min((index for index in moments if index > cursor), default=None)
        return max((index for index in moments if index < cursor), default=None)

    def update(self, now: float) -> float:
        """Takes in the helper's answers. Returns the seconds until the table next changes."""
        seconds = self.showing.update(self.helper, now)
        self.findings.update()
        if self.awaits_key_moment and self.findings.conclusion:
            self.seek(self.findings.conclusion.key_index)
        if self.findings.conclusion and not self.replay.is_playing:
            self._visited_cursors.add(self.replay.cursor)
        return seconds

    def seek(self, cursor: int) -> None:
        """Shows the game's position after `cursor` moves, in place of whatever was showing."""
        table_shows_other_position = self.position is not self.replay.position
        self.showing = self.replay
        self.awaits_key_moment = False
        self.replay.seek(cursor, table_shows_other_position)

    def back_to_replay(self) -> None:
        """Returns from whatever is showing to the replay, where that was left."""
        self.seek(self.replay.cursor)

    def toggle_playing(self) -> None:
        """Starts or pauses the automatic replay of the game."""
        if not self.replay.is_playing:
            self.back_to_replay()
        self.replay.toggle_playing()

    def try_again(self, index: int) -> None:
        """Lets the player look for a better move than the one with this index."""
        self.seek(index)
        self.showing = Attempt(self.position, self.findings.judgements[index], self._events)

    def show_why(self, mistake: Judgement) -> None:
        """Shows how `mistake`, the move at the replay's cursor, fails and the better plan wins.

        The example may use the real hidden cards only once the coach's conclusion says that the
        game is over.
        """
        self.back_to_replay()
        conclusion = self.findings.conclusion
        is_over = conclusion is not None and conclusion.ending is not Ending.OPEN
        self.showing = Story(
            self.position, mistake, self._events, with_better_plan=True, may_peek=is_over
        )

    def show_solution(self) -> None:
        """Searches for a win from the replay's position, and plays it. This uses hidden cards."""
        self.back_to_replay()
        self.showing = ShownSolution(self.position, self._events)

    def show_last_chance(self) -> None:
        """Goes to the game's last position that is proven winnable. This uses hidden cards."""
        self.back_to_replay()
        self.showing = ShownLastChance(self.findings.record, self.replay)
