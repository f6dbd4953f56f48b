"""The state of a review: where the replay stands, and what is shown in its place.

The table shows the replay, unless there is a `story`, an `attempt` or a `peek`. Seeking ends those.
"""

import math

from solitaire.coach.answers import Ending, Judgement
from solitaire.engine.position import Position
from solitaire.helper.client import Helper
from solitaire.play.events import Events
from solitaire.play.game import Game
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.findings import Findings
from solitaire.play.review.peeks import ShownLastChance, ShownSolution
from solitaire.play.review.replay import Replay
from solitaire.play.review.story import Story
from solitaire.play.review.trial import Trial
from solitaire.storage.saved_game import LOST


class Walkthrough(Trial):
    def __init__(self, game: Game, events: Events, helper: Helper) -> None:
        super().__init__(events, helper)
        self.won = game.position.won
        self.findings = Findings(game.record(), game.result == LOST, helper)
        # A won game's last position is an empty table, so that one waits at its deal.
        start = 0 if self.won else game.moves
        self.replay = Replay(self.findings.record.moves, game.position_after, events, start)
        self.peek: ShownSolution | ShownLastChance | None = None
        self.is_opening = True  # Until the player does anything, it waits to show the key moment.
        self._visited: set[int] = set()

    @property
    def position(self) -> Position:
        return (self.story or self.attempt or self.peek or self.replay).position

    @property
    def judgement(self) -> Judgement | None:
        """Of the move that was played from the replay's position."""
        return self.findings.checked_at(self.replay.cursor)

    @property
    def shows_a_moment(self) -> bool:
        return not (self.story or self.attempt or self.peek)

    @property
    def next_moment(self) -> int | None:
        """The one that matters most, of those that the player has not seen."""
        seen = {*self._visited, self.replay.cursor}
        return next((number for number in self.findings.moments if number not in seen), None)

    def moment_beside(self, way: int) -> int | None:
        """In the order of play: the next if `way` is 1, or the previous if it is -1."""
        moments = sorted(self.findings.moments)[::way]
        return next((number for number in moments if (number - self.replay.cursor) * way > 0), None)

    def update(self, now: float) -> float:
        self._take_answers()
        seconds = self.peek.update(self.helper, now) if self.peek else math.inf
        self.findings.update()
        if self.is_opening and self.findings.conclusion:
            self.seek(self.findings.conclusion.key)
        if self.findings.conclusion and not self.replay.playing:
            self._visited.add(self.replay.cursor)
        return min(seconds, self.replay.update(now))

    def seek(self, cursor: int) -> None:
        from_elsewhere = self.position is not self.replay.position
        self.story = self.attempt = self.peek = None
        self.is_opening = False
        self.replay.seek(cursor, from_elsewhere)

    def back_to_moment(self) -> None:
        self.seek(self.replay.cursor)

    def toggle_playing(self) -> None:
        if not self.replay.playing:
            self.back_to_moment()
        self.replay.toggle_playing()

    def try_again(self, number: int) -> None:
        self.seek(number)
        self.attempt = Attempt(self.replay.position, self.findings.judgements[number], self._events)

    def show_why(self, mistake: Judgement) -> None:
        """It is a move from the replay's position: the one played, or one that was avoided."""
        self.back_to_moment()
        conclusion = self.findings.conclusion
        is_over = conclusion is not None and conclusion.ending is not Ending.OPEN
        position = self.replay.position
        self.story = Story(position, mistake, self._events, with_better_plan=True, may_peek=is_over)

    def show_solution(self) -> None:
        self.back_to_moment()
        self.peek = ShownSolution(self.replay.position, self._events)

    def show_last_chance(self) -> None:
        self.back_to_moment()
        self.peek = ShownLastChance(self.findings.record, self.replay)
