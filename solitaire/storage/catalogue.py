"""The seeds that are proven winnable, their grades, and the deal of the day."""

import csv
from datetime import date
from functools import cache

from solitaire.engine.deal import splitmix64
from solitaire.engine.variants import Variant
from solitaire.resources import resource

FIRST_FAIR_DAY = date(2027, 2, 1).toordinal()  # From here on they were chosen as fair deals.


def _lines(name: str) -> list[str]:
    """A variant with no catalogue yet has none."""
    path = resource("seeds", name)
    return path.read_text(encoding="utf-8").splitlines()[1:] if path.exists() else []


def _rows(name: str) -> list[list[str]]:
    return list(csv.reader(_lines(name)))


def grades(variant: Variant) -> dict[int, str]:
    """Of every deal that is proven winnable."""
    return {int(seed): grade for seed, grade, *_ in _rows(f"{variant.key}.csv")}


@cache
def fair_grades(variant: Variant) -> dict[int, str]:
    """Of the deals that the coach wins without peeking."""
    rows = _rows(f"{variant.key}.csv")
    return {int(seed): grade for seed, grade, _, fair in rows if fair == "1"}


def daily_seed(variant: Variant, day: int) -> int:
    """The deal for a date's ordinal. Its lists are apart from the catalogue and never change."""
    if day >= FIRST_FAIR_DAY and (fair := _lines(f"{variant.key}-daily-fair.csv")):
        return int(fair[(day - FIRST_FAIR_DAY) % len(fair)])
    rotation = _lines(f"{variant.key}-daily.csv")
    return int(rotation[day % len(rotation)]) if rotation else next(splitmix64(day)) % 10**6
