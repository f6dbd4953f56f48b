"""Makes new games: chooses the seed for each kind of deal, and gives the game its level and day.

A *seed* is the number that names a deal. The *catalogue* lists the *fair* seeds, which can be won
without seeing the hidden cards, and grades each as easy, medium or hard. A *day* is the ordinal of
a date, and each day has a *deal of the day* in each variant.
"""

import datetime
import random
from collections.abc import Sequence

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.storage import catalogue

# In days. A seed counts as a deal of the day only if it was one within this time. The lists of
# daily deals repeat, so without a limit most small seeds would be some day's deal.
_YEAR_IN_DAYS = 366
# The seeds of "unproven" deals, which are plain shuffles. They all lie beyond the catalogue.
_PURE_SHUFFLES = range(10**6, 10**9)


def today() -> int:
    """Return the ordinal of today's local date."""
    return datetime.date.today().toordinal()


def _day_of(variant: Variant, seed: int) -> int:
    """Return the latest day of the past year whose deal of the day this was, or 0."""
    days = range(today() - _YEAR_IN_DAYS, today() + 1)
    day_by_seed = dict(zip(catalogue.daily_seeds(variant, days), days, strict=True))
    return day_by_seed.get(seed, 0)


def deal_of_seed(variant: Variant, seed: int, level: str = "", day: int = 0) -> Game:
    """Return a new game of this deal. Every new game is made here.

    `level` and `day` may be given from an earlier game of the deal. The catalogue's level comes
    before the given one, and a given day comes before one that is looked up.
    """
    known_level = "unproven" if seed in _PURE_SHUFFLES else catalogue.fair_grade(variant, seed)
    return Game(variant, seed, known_level or level, day or _day_of(variant, seed))


def deal_of_the_day(variant: Variant, day: int) -> Game:
    """Return a new game of that day's deal."""
    return deal_of_seed(variant, catalogue.daily_seed(variant, day), day=day)


def deal_of_level(variant: Variant, level: str, had: Sequence[int] = ()) -> Game:
    """Return a new game of a random deal of that level.

    `level` is a grade, "any" for any fair deal, or "unproven" for a plain shuffle. `had` lists the
    seeds that the player has been dealt, oldest first. None of those is chosen while the level has
    another; after that, the one that was dealt longest ago is. If the catalogue has no deal of the
    level, the result is a plain shuffle.
    """
    seeds = catalogue.fair_seeds(variant, None if level == "any" else level)
    if unused := seeds.difference(had):
        # Daily deals within a year of today are dealt last, so that each is new on its own day.
        kept_back = catalogue.daily_seeds(
            variant, range(today() - _YEAR_IN_DAYS, today() + _YEAR_IN_DAYS)
        )
        seed = random.choice(list(unused.difference(kept_back) or unused))
    elif seeds:
        last_turns = {seed: turn for turn, seed in enumerate(had)}
        seed = min(seeds, key=last_turns.__getitem__)
    else:
        seed = random.choice(_PURE_SHUFFLES)
        while seed in had:
            seed = random.choice(_PURE_SHUFFLES)
    return deal_of_seed(variant, seed)
