"""Fills the catalogue's `fair` column: `uv run python -m tools.mark_fair_deals`. Needs `cc`.

Run it after training. It gives what `solitaire survey` gives, about a hundred times faster. Where
a level has too few fair deals, it surveys further seeds until there are enough.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from solitaire.coach.fairness import is_fair
from solitaire.engine.record import Record
from solitaire.engine.variants import VARIANTS, Variant
from solitaire.play.cataloguing import Findings
from solitaire.solver.survey import Finding, examine
from solitaire.solver.verdict import Verdict
from solitaire.storage.paths import resource
from tools.training.fast_coach import wins_from

FEWEST_OF_A_LEVEL = 300
_BATCH, _SOLVER_SECONDS = 500, 10


def marked(variant: Variant, finding: Finding) -> Finding:
    winnable = finding.verdict is Verdict.WINNABLE
    fair = winnable and is_fair(partial(wins_from, Record(variant, finding.seed)))
    return finding._replace(fair=fair)


def mark(variant: Variant, pool: ProcessPoolExecutor) -> None:
    findings = Findings(resource("seeds"), variant)
    batch = list(findings.by_seed.values())
    while True:
        for finding in pool.map(partial(marked, variant), batch, chunksize=20):
            findings.by_seed[finding.seed] = finding
        findings.save()
        counts = Counter(finding.grade for finding in findings.by_seed.values() if finding.fair)
        print(f"{variant.title}, {len(findings.by_seed)} seeds: {dict(counts)} fair", flush=True)
        if all(counts[grade] >= FEWEST_OF_A_LEVEL for grade in ("easy", "medium", "hard")):
            return
        first = max(findings.by_seed) + 1
        survey = partial(examine, variant, _SOLVER_SECONDS)
        batch = list(pool.map(survey, range(first, first + _BATCH), chunksize=5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(VARIANTS), help="mark one game, not all")
    only = parser.parse_args().only
    with ProcessPoolExecutor() as workers:
        for key in [only] if only else VARIANTS:
            mark(VARIANTS[key], workers)
