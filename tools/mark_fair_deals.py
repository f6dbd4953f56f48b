"""Fills the catalogue's `fair` column: `uv run python -m tools.mark_fair_deals`.

Training does this too; run it alone after any other change to the coach's play. It solves and
grades no deal again. Where a level has too few fair deals, it surveys further seeds. A game with no
list of fair deals of the day gets one.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from solitaire.cataloguing import Findings
from solitaire.coach.fairness import is_fair
from solitaire.core.verdict import Verdict
from solitaire.engine.deal import deal
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.resources import resource
from solitaire.storage.catalogue import FIRST_FAIR_DAY, daily_seed
from solitaire.survey.grading import Finding, examine

FEWEST_OF_A_LEVEL = 300
_BATCH, _SOLVER_SECONDS, _MOST_SEEDS = 500, 10, 60_000
_DAYS, _RECENT_DAYS = 3653, 730


def marked(variant: Variant, finding: Finding) -> Finding:
    winnable = finding.verdict is Verdict.WINNABLE
    fair = winnable and is_fair(deal(variant, finding.seed))
    return finding._replace(fair=fair)


def write_daily_list(variant: Variant, folder: Path, findings: Findings) -> None:
    """It is written once and for ever, since a date's deal must not change."""
    path = folder / f"{variant.key}-daily-fair.csv"
    if not path.exists():
        days = range(FIRST_FAIR_DAY - _RECENT_DAYS, FIRST_FAIR_DAY)
        recent = {daily_seed(variant, day) for day in days}
        fair = sorted({seed for seed, each in findings.by_seed.items() if each.fair} - recent)
        chosen = Random(variant.key).sample(fair, min(_DAYS, len(fair)))
        path.write_text("".join(f"{line}\n" for line in ("seed", *chosen)))


def mark(variant: Variant, folder: Path, pool: ProcessPoolExecutor) -> None:
    findings = Findings(folder, variant)
    batch = list(findings.by_seed.values())
    while True:
        for finding in pool.map(partial(marked, variant), batch, chunksize=20):
            findings.by_seed[finding.seed] = finding
        findings.save()
        counts = Counter(finding.grade for finding in findings.by_seed.values() if finding.fair)
        print(f"{variant.title}, {len(findings.by_seed)} seeds: {dict(counts)} fair", flush=True)
        if all(counts[grade] >= FEWEST_OF_A_LEVEL for grade in ("easy", "medium", "hard")):
            write_daily_list(variant, folder, findings)
            return
        if len(findings.by_seed) >= _MOST_SEEDS:
            raise SystemExit(f"This coach wins too few deals of {variant.title}.")
        first = max(findings.by_seed) + 1
        survey = partial(examine, variant, _SOLVER_SECONDS)
        batch = list(pool.map(survey, range(first, first + _BATCH), chunksize=5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="mark one game, not all")
    only = parser.parse_args().only
    with ProcessPoolExecutor() as workers:
        for key in [only] if only else VARIANTS:
            mark(VARIANTS[key], resource("seeds"), workers)
