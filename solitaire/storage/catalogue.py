"""The seeds that are proven winnable, their grades, and the deal of the day.

A deal is fair if the coach wins it without peeking. The files are searched as text, since parsing
all their rows would delay the first cards.
"""

import re
from datetime import date
from functools import cache

from solitaire.engine.deal import splitmix64
from solitaire.engine.variants import Variant
from solitaire.resources import resource

FIRST_FAIR_DAY = date(2027, 2, 1).toordinal()  # From here on they were chosen as fair deals.


@cache
def _text(name: str) -> str:
    """A variant with no catalogue yet has none."""
    path = resource("seeds", name)
    return path.read_text(encoding="utf-8") if path.exists() else ""


def grades(variant: Variant) -> dict[int, str]:
    """Of every deal that is proven winnable."""
    rows = re.findall(r"\n(\d+),(\w+)", _text(f"{variant.key}.csv"))
    return {int(seed): grade for seed, grade in rows}


def fair_seeds(variant: Variant, grade: str | None = None) -> set[int]:
    """Of one grade, or of all."""
    row = rf"\n(\d+),{grade or '[a-z]+'},\d+,1"
    return set(map(int, re.findall(row, _text(f"{variant.key}.csv"))))


def fair_grade(variant: Variant, seed: int) -> str:
    """It is empty if the deal is not known to be fair."""
    _, _, rest = _text(f"{variant.key}.csv").partition(f"\n{seed},")
    found = re.match(r"(\w+),\d+,1", rest)
    return found[1] if found else ""


def daily_seeds(variant: Variant, days: range) -> list[int]:
    """The deals for these dates' ordinals. Their lists are apart from the catalogue."""
    first_list = _text(f"{variant.key}-daily.csv").split()[1:]
    fair_list = _text(f"{variant.key}-daily-fair.csv").split()[1:]

    def seed_of(day: int) -> int:
        if day >= FIRST_FAIR_DAY and fair_list:
            return int(fair_list[(day - FIRST_FAIR_DAY) % len(fair_list)])
        if first_list:
            return int(first_list[day % len(first_list)])
        return next(splitmix64(day)) % 10**6

    return list(map(seed_of, days))


def daily_seed(variant: Variant, day: int) -> int:
    """A date's deal never changes."""
    return daily_seeds(variant, range(day, day + 1))[0]
