"""The seeds that are proven winnable, their grades, and the deal of the day."""

from functools import cache

from solitaire.engine.deal import splitmix64
from solitaire.engine.variants import Variant
from solitaire.storage.paths import resource


def _rows(name: str) -> list[list[str]]:
    """A variant with no catalogue yet has no rows."""
    path = resource("seeds", name)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    return [line.split(",") for line in lines[1:]]


def grades(variant: Variant) -> dict[int, str]:
    """Of every deal that is proven winnable."""
    return {int(seed): grade for seed, grade, *_ in _rows(f"{variant.key}.csv")}


@cache
def fair_grades(variant: Variant) -> dict[int, str]:
    """Of the deals that the coach wins without peeking."""
    rows = _rows(f"{variant.key}.csv")
    return {int(seed): grade for seed, grade, _, fair in rows if fair == "1"}


def daily_seed(variant: Variant, day: int) -> int:
    """The deal for a date's ordinal. Its list is apart from the catalogue and never changes."""
    rotation = _rows(f"{variant.key}-daily.csv")
    return int(rotation[day % len(rotation)][0]) if rotation else next(splitmix64(day)) % 10**6
