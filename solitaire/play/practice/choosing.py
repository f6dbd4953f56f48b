"""Chooses a new puzzle: one near the player's rating, on which no blind rule gets ahead."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from random import Random

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.blind import RULES, Choices, blind_chances, kind_of
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.storage.saved_game import Answer

_EASIER = 230  # A puzzle that is rated so far below the player is solved four times in five.
_BLIND_SHARE, _SHARE_AMONG_USEFUL, _REMEMBERED = 0.31, 0.6, 60
# What speaks against a puzzle is counted in points of distance from the wanted rating.
_COST_OF_A_LEAD, _COST_OF_A_USEFUL_LEAD, _COST_OF_SAMENESS, _MOST_LUCK = 50, 1, 10, 80
_RECENT = 8


class _Leads:
    """For each blind rule, by how many right answers it is ahead of its `share`.

    A rule cannot save up more than one, so it has no lucky run after an unlucky one.
    """

    def __init__(self, given: Iterable[Choices], share: float) -> None:
        self._share, self._leads = share, [0.0] * len(RULES)
        for choices in given:
            self._leads = self._after(choices)
        self.excess_after = cache(self._excess_after)

    def _after(self, choices: Choices) -> list[float]:
        chances = zip(self._leads, blind_chances(choices), strict=True)
        return [max(-1, lead + chance - self._share) for lead, chance in chances]

    def _excess_after(self, choices: Choices) -> float:
        return sum(lead**2 for lead in self._after(choices) if lead > 0)


def _traits(puzzle: Puzzle) -> tuple[object, ...]:
    """What makes two puzzles feel alike: the habit, the length, and the kind of trap."""
    return puzzle.habit, len(puzzle.line) > 2, f"trap {kind_of(puzzle.tempting).name}"


def new_puzzle(
    puzzles: Mapping[str, Puzzle],
    answers: Sequence[Answer],
    chance: Random,
    habit: Habit | None = None,
) -> Puzzle | None:
    """Of that habit, or else of another than the last. None is repeated while one is unseen."""
    last_seen = {answer.item: number for number, answer in enumerate(answers)}
    fitting = [each for each in puzzles.values() if habit in (None, each.habit)]
    unseen = [each for each in fitting if each.record not in last_seen]
    if not unseen:
        return min(fitting, key=lambda each: last_seen[each.record], default=None)
    if answers and answers[-1].habit:
        unseen = [each for each in unseen if each.habit != answers[-1].habit] or unseen
    wanted = rating_after(answers).points - _EASIER
    given = [puzzles[each.item] for each in answers[-_REMEMBERED:] if each.item in puzzles]
    recent = Counter(chain(*map(_traits, given[-_RECENT:])))
    leads = _Leads((each.choices for each in given), _BLIND_SHARE)
    useful_leads = _Leads((each.useful_choices for each in given), _SHARE_AMONG_USEFUL)

    def cost(puzzle: Puzzle) -> float:
        return (
            abs(puzzle.rating - wanted)
            + _COST_OF_A_LEAD * leads.excess_after(puzzle.choices)
            + _COST_OF_A_USEFUL_LEAD * useful_leads.excess_after(puzzle.useful_choices)
            + _COST_OF_SAMENESS * sum(recent[trait] for trait in _traits(puzzle))
            + chance.uniform(0, _MOST_LUCK)
        )

    return min(unseen, key=cost)
