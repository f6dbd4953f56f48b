"""The state of a review: what the coach has found, and what the table is showing."""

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
from solitaire.storage.saved_game import LOST

# A review shows one of these at a time: a move of the game, Show why, Try again, Show me or Last
# chance. Each has a `position`, and an `update` that gives the seconds until it next changes.
Showing = Replay | Story | Attempt | ShownSolution | ShownLastChance


class Walkthrough:
    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        self.helper, self._events = helper, events
        self.won = game.position.won
        self.findings = ReviewFindings(game.record(), game.result == LOST, helper)
        # A won game's last position is an empty table, so that one waits at its deal.
        start = 0 if self.won else game.moves
        self.replay = Replay(self.findings.record.moves, game.position_after, events, start)
        self.showing: Showing = self.replay
        self.is_opening = True  # Until the player does anything, it waits to show the lesson.
        self._visited_cursors: set[int] = set()

    @property
    def position(self) -> Position:
        return self.showing.position

    @property
    def judgement(self) -> Judgement | None:
        """Of the move that was played from the replay's position."""
        return self.findings.checked_at(self.replay.cursor)

    @property
    def next_moment(self) -> int | None:
        """The one that matters most, of those that the player has not seen."""
        seen = {*self._visited_cursors, self.replay.cursor}
        return next((index for index in self.findings.moments if index not in seen), None)

    def moment_beside(self, direction: int) -> int | None:
        """In the order of play: the next if `direction` is 1, or the previous if it is -1."""
        moments = sorted(self.findings.moments)[::direction]
        return next(
            (index for index in moments if (index - self.replay.cursor) * direction > 0), None
        )

    def update(self, now: float) -> float:
        seconds = self.showing.update(self.helper, now)
        self.findings.update()
        if self.is_opening and self.findings.conclusion:
            self.seek(self.findings.conclusion.key)
        if self.findings.conclusion and not self.replay.playing:
            self._visited_cursors.add(self.replay.cursor)
        return seconds

    def seek(self, cursor: int) -> None:
        """Shows that move of the game, in place of whatever was showing."""
        table_shows_other_position = self.position is not self.replay.position
        self.showing, self.is_opening = self.replay, False
        self.replay.seek(cursor, table_shows_other_position)

    def back_to_moment(self) -> None:
        self.seek(self.replay.cursor)

    def toggle_playing(self) -> None:
        if not self.replay.playing:
            self.back_to_moment()
        self.replay.toggle_playing()

    def try_again(self, index: int) -> None:
        self.seek(index)
        self.showing = Attempt(self.position, self.findings.judgements[index], self._events)

    def show_why(self, mistake: Judgement) -> None:
        self.back_to_moment()
        conclusion = self.findings.conclusion
        is_over = conclusion is not None and conclusion.ending is not Ending.OPEN
        self.showing = Story(self.position, mistake, self._events, True, may_peek=is_over)

    def show_solution(self) -> None:
        self.back_to_moment()
        self.showing = ShownSolution(self.position, self._events)

    def show_last_chance(self) -> None:
        self.back_to_moment()
        self.showing = ShownLastChance(self.findings.record, self.replay)
