"""Chooses a new puzzle: one near the player's rating, on which no blind rule gets ahead."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from random import Random

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.blind import RULES, Choices, blind_chances, kind_of
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.play.practice.rating import rating_after
from solitaire.storage.saved_game import Answer

_EASIER = 190  # A puzzle that is rated so far below the player is solved three times in four.
_BLIND_SHARE, _REMEMBERED = 0.32, 60
# What speaks against a puzzle is counted in points of distance from the wanted rating.
_COST_OF_A_LEAD, _COST_OF_SAMENESS, _MOST_LUCK = 50, 15, 80
_RECENT = 8


def _leads(given: Sequence[Puzzle]) -> list[float]:
    """For each blind rule, by how many right answers it is ahead of its share.

    A rule cannot save up more than one, so it has no lucky run after an unlucky one.
    """
    leads = [0.0] * len(RULES)
    for puzzle in given:
        chances = zip(leads, blind_chances(puzzle.choices), strict=True)
        leads = [max(-1, lead + chance - _BLIND_SHARE) for lead, chance in chances]
    return leads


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
    leads, recent = _leads(given), Counter(chain(*map(_traits, given[-_RECENT:])))

    @cache
    def cost_of_leads(choices: Choices) -> float:
        chances = zip(leads, blind_chances(choices), strict=True)
        squares = (max(0, lead + chance - _BLIND_SHARE) ** 2 for lead, chance in chances)
        return _COST_OF_A_LEAD * sum(squares)

    def cost(puzzle: Puzzle) -> float:
        luck = chance.uniform(0, _MOST_LUCK)
        sameness = _COST_OF_SAMENESS * sum(recent[trait] for trait in _traits(puzzle))
        return abs(puzzle.rating - wanted) + sameness + cost_of_leads(puzzle.choices) + luck

    return min(unseen, key=cost)
