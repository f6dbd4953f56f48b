"""The seeds that are proven winnable, their grades, and the deal of the day."""

from functools import cache

from solitaire.engine.deal import splitmix64
from solitaire.engine.variants import Variant
from solitaire.storage.paths import resource

GRADES = ("easy", "medium", "hard")


def _rows(name: str) -> list[list[str]]:
    """A variant with no catalogue yet has no rows."""
    path = resource("seeds", name)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    return [line.split(",") for line in lines[1:]]


@cache
def grades(variant: Variant) -> dict[int, str]:
    return {int(row[0]): row[1] for row in _rows(f"{variant.key}.csv")}


def daily_seed(variant: Variant, day: int) -> int:
    """The deal for a date's ordinal. Its list is apart from the catalogue and never changes."""
    rotation = _rows(f"{variant.key}-daily.csv")
    return int(rotation[day % len(rotation)][0]) if rotation else next(splitmix64(day)) % 10**6
