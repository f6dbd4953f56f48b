"""The player's attempt to find a good move: "Try again" in a review, or a puzzle.

An attempt starts in a position where a known mistake is tempting. Each move that the player tries
is sent to the *helper*, a second process, for a `Judgement` of how much it lowers the odds of
winning. A good move is accepted. A bad move is not played; a `Story` shows how it would fail.

A puzzle that ships with the game has a *line*: the moves of its model answer, the last of which is
its *payoff*.
"""

import math
from enum import Enum, auto
from itertools import accumulate

from solitaire.coach.answers import Judgement, Label
from solitaire.coach.puzzles.goals import is_solved
from solitaire.engine.cards import Pile
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, refusal, turns_a_card
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.play.events import Events, Jumped, Played, Undone
from solitaire.play.game import Step
from solitaire.play.review.story import Story


class AttemptStage(Enum):
    """How far an attempt has got."""

    ASKING = auto()  # Waiting for the player's first move.
    JUDGING = auto()  # Waiting for the helper to judge the move that the player has tried.
    WRONG = auto()  # The move tried was a bad one, and its story is on show.
    PARTLY_SOLVED = auto()  # The moves so far were good, but more are needed.
    SOLVED = auto()
    GIVEN_UP = auto()  # The player has asked for the answer.


class Attempt:
    """One attempt to do better than a known mistake. Any move that is judged good is accepted."""

    def __init__(
        self, start: Position, mistake: Judgement, events: Events, line: tuple[Move, ...] = ()
    ) -> None:
        """`mistake` is the judgement of the move to avoid in `start`.

        With a `line`, the attempt goes on until the payoff has been played, or until good moves
        have gone another way: they send its card to a foundation, reveal a card, redeal, or outrun
        the line by several moves.

        Without a line, the position is from the player's own deal, which may be played again. It is
        then enough to avoid the mistake by good moves, and a good move that would reveal a hidden
        card is accepted but not played.
        """
        self.start = start
        self.mistake = mistake
        self.line = line
        self.stage = AttemptStage.ASKING
        self.played: list[Move] = []  # The good moves that have been played from `start`.
        # The good move that solved the attempt, if it was held back so as not to reveal a card.
        self.withheld_move: Move | None = None
        # The judgement of the move last tried. None while it is awaited, and for the line's moves.
        self.judgement: Judgement | None = None
        # After a bad move, the story of how it fails. The story does not give the answer away.
        self.failure_story: Story | None = None
        self._accepted_position = start  # The position after the moves in `played`.
        self._move: Move | None = None  # The move last sent to be judged.
        # Moves that were made while another was being judged, each with the cards that it lifted.
        self._queued_moves: list[tuple[Move, Pile]] = []
        self._events = events

    @property
    def position(self) -> Position:
        """The position on the table: a bad move's story, or else the one after the good moves."""
        return self.failure_story.position if self.failure_story else self._accepted_position

    @property
    def takes_moves(self) -> bool:
        """Whether the player may move cards now. That includes while a move is being judged."""
        return not (self.is_over or self.failure_story)

    @property
    def line_move(self) -> Move | None:
        """The line's next move. None if play has left the line or reached its end."""
        left = self.line_moves_left
        return self.line[-left] if left else None

    @property
    def line_moves_left(self) -> int:
        """How many moves of the line remain. 0 if play has left the line, or there is no line."""
        positions = list(accumulate(self.line, apply, initial=self.start))
        if self._accepted_position not in positions:
            return 0
        return len(self.line) - positions.index(self._accepted_position)

    @property
    def _awaits_move(self) -> bool:
        return self.stage in (AttemptStage.ASKING, AttemptStage.WRONG, AttemptStage.PARTLY_SOLVED)

    @property
    def is_over(self) -> bool:
        return self.stage in (AttemptStage.SOLVED, AttemptStage.GIVEN_UP)

    def play(self, move: Move) -> None:
        """Takes a legal move that the player has made, and has it judged.

        The line's next move is accepted without judging. A move that is made while another is being
        judged waits its turn.
        """
        if self.stage is AttemptStage.JUDGING:
            self._queued_moves.append((move, self.position.lifted(move)))
        elif self._awaits_move and move == self.line_move:
            self.judgement = None
            self._accept(move)
        elif self._awaits_move:
            self._move = move
            self.judgement = None
            self.stage = AttemptStage.JUDGING

    def play_all(self, step: Step) -> None:
        """Tries only the first of several moves made at once, since each move must be judged."""
        self.play(step[0])

    @property
    def can_undo(self) -> bool:
        return bool(self.played) or self.stage in (AttemptStage.JUDGING, AttemptStage.WRONG)

    def undo(self) -> None:
        """Takes back the move last tried.

        A bad move, or one that is still being judged, was never played. Taking it back only ends
        its story or its judging.
        """
        failure_story = self.failure_story
        self.failure_story = None
        if failure_story and failure_story.step:  # The story has moved the cards on the table.
            self._events.tell(Jumped(self._accepted_position))
        elif self.stage not in (AttemptStage.JUDGING, AttemptStage.WRONG) and self.played:
            self.played.pop()
            self._accepted_position = apply_all(self.start, self.played)
            self._events.tell(Undone(self._accepted_position))
        self.withheld_move = None
        self._queued_moves = []
        self.stage = AttemptStage.PARTLY_SOLVED if self.played else AttemptStage.ASKING

    def give_up(self) -> None:
        """Ends the attempt, so that the answer can be shown.

        The table goes back to the start, unless the line can go on from the moves played so far.
        """
        if not self.line_move:
            self._accepted_position = self.start
            self.played = []
        self.stage = AttemptStage.GIVEN_UP
        self.failure_story = None
        self._events.tell(Jumped(self._accepted_position))

    def show_line_move(self) -> None:
        """Plays the line's next move, as a player who has given up steps through the answer."""
        if move := self.line_move:
            self._play_on_table(move)

    def update(self, helper: Helper, now: float) -> float:
        """Takes in the helper's answers. Returns the seconds until another update is due."""
        self._take_judgement(helper)
        return self.failure_story.update(helper, now) if self.failure_story else math.inf

    def _take_judgement(self, helper: Helper) -> None:
        """Asks for the judgement of the move being tried, and acts on it once it has arrived."""
        if self.stage is not AttemptStage.JUDGING or self._move is None:
            return
        before, move = self.position, self._move
        if before == self.start and move == self.mistake.move:
            # The known mistake keeps the judgement that it was given before.
            self.judgement = self.mistake
        else:
            self.judgement = helper.want(jobs.judge, before, move).last
        if self.judgement is None:
            return
        queued_moves = self._queued_moves
        self._queued_moves = []
        if self.judgement.label is not Label.GOOD:
            self.stage = AttemptStage.WRONG
            self.failure_story = Story(before, self.judgement, self._events, with_better_plan=False)
            return
        self._accept(move)
        for later, cards in queued_moves:
            # A player may repeat a move because nothing seemed to happen. The repeat is now illegal
            # or would lift other cards, and is dropped.
            if not refusal(self.position, later) and self.position.lifted(later) == cards:
                self.play(later)
        self._take_judgement(helper)  # A queued move may now be waiting to be judged.

    def _accept(self, move: Move) -> None:
        """Plays a good move, unless it must be held back, and decides if it solves the attempt."""
        before = self.position
        reveals_a_card = turns_a_card(before, move) or (move == DRAW and not before.stock_is_known)
        if reveals_a_card and not self.line:
            self.stage = AttemptStage.SOLVED
            self.withheld_move = move
            return
        self._play_on_table(move)
        if self.line:
            is_done = is_solved(self.start, self.line, self.played)
        else:
            is_done = self._has_avoided_mistake(before, move)
        self.stage = AttemptStage.SOLVED if is_done else AttemptStage.PARTLY_SOLVED

    def _play_on_table(self, move: Move) -> None:
        before = self._accepted_position
        self._accepted_position = apply(before, move)
        self.played.append(move)
        self._events.tell(Played(before, (move,), self.position, by_player=False, spoken=False))

    def _has_avoided_mistake(self, before: Position, move: Move) -> bool:
        """Whether the good `move`, just played in `before`, shows that the mistake was avoided.

        It does if it is a draw, a redeal or the coach's own better move, or if the mistake can no
        longer be made.
        """
        mistake = self.mistake.move
        if move.uses_stock or (before == self.start and move == self.mistake.better_move):
            return True
        if mistake.uses_stock:  # A draw stays legal, but cannot bury a card that has been played.
            return move.source == WASTE
        is_illegal = refusal(self.position, mistake) is not None
        return is_illegal or self.position.lifted(mistake)[0] != self.start.lifted(mistake)[0]
