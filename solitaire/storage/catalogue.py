"""The catalogue: the seeds that are proven winnable, their grades, and the deals of the day.

A *seed* is the number that names a deal. A *grade* is "easy", "medium" or "hard". A deal is *fair*
if the coach, the game's own player, wins it reliably without seeing the hidden cards. A *day* is
the ordinal of a date.

Each variant has a file in `seeds/` with rows of `seed,grade,wins,fair`. `wins` is how many of its
tries a simulated casual player won, which decides the grade, and `fair` is 1 or 0. The files are
searched as text, since parsing all their rows would delay the first cards.
"""

import re
from datetime import date
from functools import cache

from solitaire.engine.deal import splitmix64
from solitaire.engine.variants import Variant
from solitaire.resources import resource

# From this day on, the deals of the day come from a variant's list of fair ones, if it has such a
# list. Earlier days keep the deals that they had.
FIRST_FAIR_DAY = date(2027, 2, 1).toordinal()
_FALLBACK_SEEDS = 10**6  # A variant with no list of daily deals takes a seed below this.


@cache
def _text(name: str) -> str:
    """Return the text of a file in `seeds/`, or "" if the variant has no such file yet."""
    path = resource("seeds", name)
    return path.read_text(encoding="utf-8") if path.exists() else ""


def grades(variant: Variant) -> dict[int, str]:
    """Return, by seed, the grade of every deal that is proven winnable, fair or not."""
    rows = re.findall(r"\n(\d+),(\w+)", _text(f"{variant.key}.csv"))
    return {int(seed): grade for seed, grade in rows}


def fair_seeds(variant: Variant, grade: str | None = None) -> set[int]:
    """Return the seeds of the fair deals of one grade, or of every grade if it is None."""
    row = rf"\n(\d+),{grade or '[a-z]+'},\d+,1"
    return set(map(int, re.findall(row, _text(f"{variant.key}.csv"))))


def fair_grade(variant: Variant, seed: int) -> str:
    """Return a deal's grade, or "" if the deal is not known to be fair."""
    _, _, rest = _text(f"{variant.key}.csv").partition(f"\n{seed},")
    found = re.match(r"(\w+),\d+,1", rest)
    return found[1] if found else ""


def daily_seeds(variant: Variant, days: range) -> list[int]:
    """Return the seed of the deal of the day for each of these days.

    The daily deals have lists of their own, so that a new catalogue changes none of them. A list
    starts again when it runs out.
    """
    # Each file has one seed on a line, under a header.
    early_list = _text(f"{variant.key}-daily.csv").split()[1:]
    fair_list = _text(f"{variant.key}-daily-fair.csv").split()[1:]

    def seed_of(day: int) -> int:
        if day >= FIRST_FAIR_DAY and fair_list:
            return int(fair_list[(day - FIRST_FAIR_DAY) % len(fair_list)])
        if early_list:
            return int(early_list[day % len(early_list)])
        return next(splitmix64(day)) % _FALLBACK_SEEDS

    return list(map(seed_of, days))


def daily_seed(variant: Variant, day: int) -> int:
    """Return the seed of that day's deal. It is the same for every player and every release."""
    return daily_seeds(variant, range(day, day + 1))[0]
