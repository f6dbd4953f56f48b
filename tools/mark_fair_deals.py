"""Fills the catalogue's `fair` column: `uv run python -m tools.mark_fair_deals`.

Training does this too; run it alone after any other change to the coach's play. It solves and
grades no deal again. Where a level has too few fair deals, it searches further seeds and keeps only
the fair deals of that level, so that the catalogue stays small. A game with no list of fair deals
of the day gets one.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from solitaire.cli.survey import SurveyFiles
from solitaire.coach.fairness import is_fair, noisy_game_results
from solitaire.core.verdict import Verdict
from solitaire.engine.deal import deal
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.resources import resource
from solitaire.storage.catalogue import FIRST_FAIR_DAY, daily_seed
from solitaire.survey.grading import GRADES, SeedResult, has_grade, solve_and_grade

FEWEST_OF_A_LEVEL = 2000
_BATCH, _SOLVER_SECONDS, _LAST_SEED = 2000, 10, 1_000_000
_FIRST_TRIES = 3  # A seed that loses one of these games is seldom fair, and seeds are plentiful.
_DAYS, _RECENT_DAYS = 3653, 730


def marked(variant: Variant, finding: SeedResult) -> SeedResult:
    winnable = finding.verdict is Verdict.WINNABLE
    fair = winnable and is_fair(deal(variant, finding.seed))
    return finding._replace(fair=fair)


def fair_deal(variant: Variant, grades: set[str], seed: int) -> SeedResult | None:
    """The seed's finding, if it is fair and has one of these grades. Cheap tests come first."""
    position = deal(variant, seed)
    is_promising = all(islice(noisy_game_results(position), _FIRST_TRIES))
    if is_promising and has_grade(variant, seed, grades) and is_fair(position):
        finding = solve_and_grade(variant, _SOLVER_SECONDS, seed)
        if finding.verdict is Verdict.WINNABLE:
            return finding._replace(fair=True)
    return None


def write_daily_list(variant: Variant, folder: Path, findings: SurveyFiles) -> None:
    """It is written once and for ever, since a date's deal must not change."""
    path = folder / f"{variant.key}-daily-fair.csv"
    if not path.exists():
        days = range(FIRST_FAIR_DAY - _RECENT_DAYS, FIRST_FAIR_DAY)
        recent = {daily_seed(variant, day) for day in days}
        fair = sorted({seed for seed, each in findings.by_seed.items() if each.fair} - recent)
        chosen = Random(variant.key).sample(fair, min(_DAYS, len(fair)))
        path.write_text("".join(f"{line}\n" for line in ("seed", *chosen)))


def mark(variant: Variant, folder: Path, pool: ProcessPoolExecutor, again: bool = True) -> None:
    findings = SurveyFiles(folder, variant)
    known = list(findings.by_seed.values()) if again else []
    found = list(pool.map(partial(marked, variant), known, chunksize=20))
    for first in range(max(findings.by_seed, default=0) + 1, _LAST_SEED, _BATCH):
        findings.by_seed.update((finding.seed, finding) for finding in found)
        findings.save()
        counts = Counter(finding.grade for finding in findings.by_seed.values() if finding.fair)
        print(f"{variant.title}, below seed {first}: {dict(counts)} fair", flush=True)
        short = {grade for grade in GRADES if counts[grade] < FEWEST_OF_A_LEVEL}
        if not short:
            write_daily_list(variant, folder, findings)
            return
        seeds = range(first, first + _BATCH)
        tried = pool.map(partial(fair_deal, variant, short), seeds, chunksize=20)
        found = [finding for finding in tried if finding]
    raise SystemExit(f"This coach wins too few deals of {variant.title}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="mark one game, not all")
    parser.add_argument("--fill", action="store_true", help="keep the marks, and only add deals")
    options = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        for key in [options.only] if options.only else VARIANTS:
            mark(VARIANTS[key], resource("seeds"), workers, again=not options.fill)
