"""What the coach has found out about a game so far."""

from collections import Counter

from solitaire.coach.answers import Conclusion, Judgement, Label, accuracy, costliest, given_away
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper

_MIN_MOMENTS = 3  # Slips fill up the moments to so many.


class ReviewFindings:
    """The moves are checked in order, and then the game is summed up."""

    def __init__(self, record: Record, is_given_up: bool, helper: Helper) -> None:
        self.record, self._is_given_up, self._helper = record, is_given_up, helper
        self.judgements: list[Judgement] = []  # Of the moves that have been checked so far.
        self.notable: dict[int, Judgement] = {}  # By index, any with a cost or with luck.
        self.conclusion: Conclusion | None = None
        self.accuracy: float | None = None
        self.moments: list[int] = []  # The indices that matter, the key moment first.
        self._final_judgements: tuple[Judgement, ...] | None = None  # Once every move is checked.

    @property
    def all_checked(self) -> bool:
        return self._final_judgements is not None

    @property
    def counts(self) -> Counter[Label]:
        return Counter(each.label for each in self.notable.values())

    def checked_at(self, index: int) -> Judgement | None:
        return self.judgements[index] if index < len(self.judgements) else None

    def update(self) -> None:
        if self._final_judgements is None:
            self._take_judgements()
        if self._final_judgements is not None and self.conclusion is None:
            arguments = self.record, self._final_judgements, self._is_given_up
            if conclusion := self._helper.insist(jobs.conclude, *arguments).last:
                self.conclusion, self.moments = conclusion, self._choose_moments(conclusion)

    def _take_judgements(self) -> None:
        progress = self._helper.insist(jobs.review, self.record)
        for each in progress.results[len(self.judgements) :]:
            if each.better or each.notable_luck:
                self.notable[len(self.judgements)] = each
            self.judgements.append(each)
        if progress.finished:
            self._final_judgements = tuple(self.judgements)
            decisions = sum(each.conduct.is_decision for each in self._final_judgements)
            self.accuracy = (
                accuracy(given_away(self._final_judgements), decisions)
                if self._final_judgements
                else None
            )

    def _choose_moments(self, conclusion: Conclusion) -> list[int]:
        moments = [conclusion.key]
        if conclusion.lost_at and conclusion.lost_at - 1 != conclusion.key:
            moments.append(conclusion.lost_at - 1)
        for index in costliest(self.notable):
            matters = self.notable[index].label is not Label.SLIP or len(moments) < _MIN_MOMENTS
            if matters and index not in moments:
                moments.append(index)
        return moments
