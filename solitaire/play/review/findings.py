"""Collects the coach's review of one game, as it arrives from the helper process.

The *coach* first gives a `Judgement` of each move, in order: its grade, its *cost* (how far it
lowered the chance of winning) and its *luck* (how the card that it revealed changed that chance). A
*slip* is the mildest grade of bad move. The coach then sums up the game in a `Conclusion`. The
review's *moments* are the moves that the player is led through.
"""

from collections import Counter

from solitaire.coach.answers import (
    Conclusion,
    Judgement,
    Label,
    accuracy,
    costliest_faults,
    summed_cost,
)
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper

_MIN_MOMENTS = 3  # Slips become moments only while the review has fewer moments than this.


class ReviewFindings:
    """What the coach has found out about a game so far. `update` takes in more."""

    def __init__(self, record: Record, is_given_up: bool, helper: Helper) -> None:
        """`is_given_up` says that the game stands as lost: replaced by another, or at a dead end.

        At a *dead end* no move makes progress. The conclusion of a game that is given up may use
        the hidden cards, however good the chance of winning still is.
        """
        self.record = record
        self.judgements: list[Judgement] = []  # One for each move that has been judged so far.
        # By move index, the judgements that name a better move or had notable luck.
        self.notable: dict[int, Judgement] = {}
        self.conclusion: Conclusion | None = None  # None until the game has been summed up.
        # From 0 to 1, where 1 means that the costs, which can be negative, sum to 0 or less. None
        # until every move has been judged, and for a game without moves.
        self.accuracy: float | None = None
        # Move indices, the most important first. Empty until there is a conclusion.
        self.moments: list[int] = []
        self._is_given_up = is_given_up
        self._helper = helper
        self._final_judgements: tuple[Judgement, ...] | None = None  # None until all have arrived.

    @property
    def is_fully_judged(self) -> bool:
        """Whether every move has been judged. The conclusion may still be on its way."""
        return self._final_judgements is not None

    @property
    def counts(self) -> Counter[Label]:
        """How many of the notable moves have each grade."""
        return Counter(each.label for each in self.notable.values())

    def judgement_at(self, index: int) -> Judgement | None:
        """The judgement of the move with this index, or None if there is none so far."""
        return self.judgements[index] if index < len(self.judgements) else None

    def update(self) -> None:
        """Asks the helper for what is still missing, and takes in what has arrived."""
        if self._final_judgements is None:
            self._take_judgements()
        if self._final_judgements is not None and self.conclusion is None:
            arguments = self.record, self._final_judgements, self._is_given_up
            if conclusion := self._helper.want_even_if_paused(jobs.conclude, *arguments).last:
                self.conclusion = conclusion
                self.moments = self._choose_moments(conclusion)

    def _take_judgements(self) -> None:
        progress = self._helper.want_even_if_paused(jobs.review, self.record)
        for each in progress.results[len(self.judgements) :]:
            if each.better or each.notable_luck:
                self.notable[len(self.judgements)] = each
            self.judgements.append(each)
        if progress.finished:
            self._final_judgements = tuple(self.judgements)
            if self.judgements:
                decisions = sum(each.habit_check.is_decision for each in self.judgements)
                self.accuracy = accuracy(summed_cost(self.judgements), decisions)

    def _choose_moments(self, conclusion: Conclusion) -> list[int]:
        """The move with most to teach, any that lost the game, and then the costliest bad moves.

        If no move has anything to teach, the first index is that of the final position.
        """
        moments = [conclusion.key_index]
        # `lost_at` counts moves from 1.
        if conclusion.lost_at and conclusion.lost_at - 1 != conclusion.key_index:
            moments.append(conclusion.lost_at - 1)
        for index in costliest_faults(self.notable):
            is_slip = self.notable[index].label is Label.SLIP
            if index not in moments and (not is_slip or len(moments) < _MIN_MOMENTS):
                moments.append(index)
        return moments
