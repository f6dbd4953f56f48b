"""What the coach has found out about a game so far."""

from solitaire.coach.answers import HOPELESS, Judgement, LastChance, costliest
from solitaire.engine.record import Record
from solitaire.helper import jobs
from solitaire.helper.client import Helper

_PUZZLES = 3


class Findings:
    def __init__(self, record: Record, ended: bool, helper: Helper) -> None:
        """A game that has `ended` without a win is looked at with every card, unasked."""
        self.record, self._ended, self._helper = record, ended, helper
        self.judgements: list[Judgement] = []
        self.checked = 0  # How many of them, from the first on.
        self.notable: dict[int, Judgement] = {}  # By index, the last and any with a cost or luck.
        self.puzzles: list[int] = []  # The indices of the costliest decisions, in order of play.
        self.chance: LastChance | None = None
        self.chance_is_asked_for = False
        self.all_checked = False
        self._taken = 0

    @property
    def is_over(self) -> bool:
        hopeless = (
            self.all_checked and self.judgements and self.judgements[-1].odds_after < HOPELESS
        )
        return self._ended or bool(hopeless)

    @property
    def finished(self) -> bool:
        return self.all_checked and (self.chance is not None or not self.is_over)

    def checked_at(self, number: int) -> Judgement | None:
        return self.judgements[number] if number < self.checked else None

    def update(self) -> None:
        if self.chance_is_asked_for:
            self._want_chance()
        progress = self._helper.insist(jobs.review, self.record)
        for number, each in progress.results[self._taken :]:
            self.judgements[number : number + 1] = [each]
            last = number == len(self.record.moves) - 1
            if each.checked:
                self.checked = number + 1
                if each.better or each.notable_luck or last:
                    self.notable[number] = each
        self._taken = len(progress.results)
        if progress.finished and not self.all_checked:
            self.all_checked, self.puzzles = True, sorted(costliest(self.notable)[:_PUZZLES])
        if self.is_over:
            self._want_chance()

    def _want_chance(self) -> None:
        self.chance = self.chance or self._helper.insist(jobs.last_chance, self.record).last
