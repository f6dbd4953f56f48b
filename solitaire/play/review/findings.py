"""What the coach has found out about a game so far."""

from collections import Counter

from solitaire.coach.answers import Conclusion, Judgement, Label, accuracy, costliest, given_away
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper

_FEWEST_MOMENTS = 3  # Slips fill up the moments to so many.


class Findings:
    """The moves are checked in order, and then the game is summed up."""

    def __init__(self, record: Record, is_given_up: bool, helper: Helper) -> None:
        self.record, self._is_given_up, self._helper = record, is_given_up, helper
        self.judgements: list[Judgement] = []  # Of the moves that have been checked so far.
        self.notable: dict[int, Judgement] = {}  # By index, any with a cost or with luck.
        self.conclusion: Conclusion | None = None
        self.accuracy: float | None = None
        self.moments: list[int] = []  # The indices that matter, the key moment first.
        self._all: tuple[Judgement, ...] | None = None  # Once every move is checked.

    @property
    def all_checked(self) -> bool:
        return self._all is not None

    @property
    def counts(self) -> Counter[Label]:
        return Counter(each.label for each in self.notable.values())

    def checked_at(self, number: int) -> Judgement | None:
        return self.judgements[number] if number < len(self.judgements) else None

    def update(self) -> None:
        if self._all is None:
            self._take_judgements()
        if self._all is not None and self.conclusion is None:
            question = self.record, self._all, self._is_given_up
            if conclusion := self._helper.insist(jobs.conclude, *question).last:
                self.conclusion, self.moments = conclusion, self._moments(conclusion)

    def _take_judgements(self) -> None:
        progress = self._helper.insist(jobs.review, self.record)
        for each in progress.results[len(self.judgements) :]:
            if each.better or each.notable_luck:
                self.notable[len(self.judgements)] = each
            self.judgements.append(each)
        if progress.finished:
            self._all = tuple(self.judgements)
            decisions = sum(each.conduct.is_decision for each in self._all)
            self.accuracy = accuracy(given_away(self._all), decisions) if self._all else None

    def _moments(self, conclusion: Conclusion) -> list[int]:
        moments = [conclusion.key]
        if conclusion.lost_at and conclusion.lost_at - 1 != conclusion.key:
            moments.append(conclusion.lost_at - 1)
        for number in costliest(self.notable):
            matters = self.notable[number].label is not Label.SLIP or len(moments) < _FEWEST_MOMENTS
            if matters and number not in moments:
                moments.append(number)
        return moments
