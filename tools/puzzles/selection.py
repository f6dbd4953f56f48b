"""Picks the collection from the sound puzzles that have been found."""

from collections import Counter
from collections.abc import Sequence

from solitaire.coach.answers import Habit
from tools.puzzles.candidates import Found, Unwanted
from tools.puzzles.reflexes import REFLEXES, Reflex, best_reflex

SIZE, FEWEST_OF_A_HABIT, MOST_OF_A_HABIT = 612, 30, 280
MOST_BY_REFLEX = 0.39  # A share of the puzzles. It leaves a margin below two in five.


def _most_of(habit: Habit | None) -> int:
    """Puzzles on turning a card are one move long, so they are kept few."""
    return FEWEST_OF_A_HABIT + 5 if habit is Habit.TURN_FIRST else MOST_OF_A_HABIT


def _most_played(puzzles: Sequence[Found]) -> dict[Reflex, list[Found]]:
    """For each reflex, the puzzles of the easiest third that it plays.

    Many puzzles have the same rating. Where the third ends among those, it takes the played ones.
    """
    size = len(puzzles) // 3
    limit = sorted(each.rating for each in puzzles)[size]
    easier = [each for each in puzzles if each.rating < limit]
    tied = [each for each in puzzles if each.rating == limit]
    return {
        reflex: [each for each in easier if reflex in each.reflexes]
        + [each for each in tied if reflex in each.reflexes][: size - len(easier)]
        for reflex in REFLEXES
    }


def select(pool: Sequence[Found]) -> list[Found]:
    """Drops the puzzles that the best reflex plays, until it plays few enough of them.

    That must hold for the whole collection, and for its easiest third alone.
    """
    chosen, counts = list[Found](), Counter[Habit | None]()
    for found in sorted(pool, key=lambda each: len(each.reflexes)):
        if counts[found.habit] < _most_of(found.habit):
            counts[found.habit] += 1
            chosen.append(found)
    while chosen:
        played = max(_most_played(chosen).values(), key=len)
        if len(played) <= MOST_BY_REFLEX * (len(chosen) // 3):
            reflex, share = best_reflex(each.reflexes for each in chosen)
            if share <= MOST_BY_REFLEX:
                break
            played = [each for each in chosen if reflex in each.reflexes]
        # A habit with few puzzles keeps them for as long as another can give one up.
        dropped = max(played, key=lambda p: (counts[p.habit] > FEWEST_OF_A_HABIT, len(p.reflexes)))
        chosen.remove(dropped)
        counts[dropped.habit] -= 1
    return chosen


def habits_lacking(chosen: Sequence[Found], habits: Sequence[Habit]) -> set[Habit]:
    counts = Counter(each.habit for each in chosen)
    return {habit for habit in habits if counts[habit] < FEWEST_OF_A_HABIT}


def unwanted_beside(chosen: Sequence[Found], habits: Sequence[Habit]) -> Unwanted:
    """The reflexes that are at their limit, and the habits that need no more puzzles."""
    most, played = (
        (MOST_BY_REFLEX - 0.01) * (len(chosen) // 3),
        _most_played(chosen) if chosen else {},
    )
    leading = frozenset(reflex for reflex in played if len(played[reflex]) > most)
    counts = Counter(each.habit for each in chosen)
    full = {habit for habit in counts if counts[habit] >= _most_of(habit)}
    if len(chosen) >= SIZE:
        full = {None, *habits} - habits_lacking(chosen, habits)
    return Unwanted(leading, frozenset(full), frozenset(habits_lacking(chosen, habits)))
