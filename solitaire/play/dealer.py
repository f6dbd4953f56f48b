"""Chooses the seed for each kind of new deal."""

import datetime
import random

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.storage import catalogue


def today() -> int:
    return datetime.date.today().toordinal()


def deal_of_the_day(variant: Variant, day: int) -> Game:
    return Game(variant, catalogue.daily_seed(variant, day), "daily", day)


def deal_of_seed(variant: Variant, seed: int) -> Game:
    """Today's deal is today's however it is opened."""
    daily = deal_of_the_day(variant, today())
    return daily if daily.seed == seed else Game(variant, seed)


def deal_of_level(variant: Variant, level: str, avoid: int | None = None) -> Game:
    """`level` is a grade, "any" fair deal, or an "unproven" shuffle."""
    grades = catalogue.fair_grades(variant)
    seeds = [seed for seed, grade in grades.items() if level in ("any", grade) and seed != avoid]
    if not seeds:
        return Game(variant, random.randrange(10**6, 10**9), "unproven")
    seed = random.choice(seeds)
    return Game(variant, seed, grades[seed])
