"""Chooses the seed for each kind of new deal, and gives every deal its level and its day."""

import datetime
import random
from collections.abc import Sequence

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.storage import catalogue

# The lists of daily deals repeat, so without a limit most small seeds would be some day's deal.
_YEAR = 366
_PURE_SHUFFLES = range(10**6, 10**9)


def today() -> int:
    return datetime.date.today().toordinal()


def _day_of(variant: Variant, seed: int) -> int:
    """The latest day of the past year that had this deal, or 0."""
    days = range(today() - _YEAR, today() + 1)
    return dict(zip(catalogue.daily_seeds(variant, days), days, strict=True)).get(seed, 0)


def deal_of_seed(variant: Variant, seed: int, level: str = "", day: int = 0) -> Game:
    """Every new game begins here. `level` and `day` are those of an earlier game of the deal."""
    known_level = "unproven" if seed in _PURE_SHUFFLES else catalogue.fair_grade(variant, seed)
    return Game(variant, seed, known_level or level, day or _day_of(variant, seed))


def deal_of_the_day(variant: Variant, day: int) -> Game:
    return deal_of_seed(variant, catalogue.daily_seed(variant, day), day=day)


def deal_of_level(variant: Variant, level: str, had: Sequence[int] = ()) -> Game:
    """`level` is a grade, "any" fair deal, or an "unproven" shuffle.

    It is none of the seeds that the player has `had`, which are in order of time, until the level
    has no other. Then it is the one that has rested longest.
    """
    seeds = catalogue.fair_seeds(variant, None if level == "any" else level)
    if unused := seeds.difference(had):
        # The deals of the days around today come last, so that they are new on their day.
        kept_back = catalogue.daily_seeds(variant, range(today() - _YEAR, today() + _YEAR))
        seed = random.choice(list(unused.difference(kept_back) or unused))
    elif seeds:
        last_turns = {seed: turn for turn, seed in enumerate(had)}
        seed = min(seeds, key=last_turns.__getitem__)
    else:
        while (seed := random.choice(_PURE_SHUFFLES)) in had:
            pass
    return deal_of_seed(variant, seed)
