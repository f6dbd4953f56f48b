"""Chooses the seed for each kind of new deal."""

import datetime
import random

from solitaire.engine.variants import Variant
from solitaire.storage import catalogue


def choose_seed(variant: Variant, kind: str, avoid: int | None = None) -> int:
    """`kind` is a grade, "any" winnable deal, the "daily" one or an "unproven" shuffle."""
    if kind == "daily":
        return catalogue.daily_seed(variant, datetime.date.today().toordinal())
    seeds = [
        seed
        for seed, grade in catalogue.grades(variant).items()
        if kind in ("any", grade) and seed != avoid
    ]
    return random.choice(seeds) if seeds else random.randrange(10**6, 10**9)
