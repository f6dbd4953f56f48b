"""`solitaire survey`: writes the catalogue as it goes, so that a survey can be resumed."""

import csv
import os
import re
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from solitaire.core.verdict import Verdict
from solitaire.engine.deal import parse_seed
from solitaire.engine.errors import MalformedError, SolitaireError, quoted
from solitaire.engine.variants import Variant
from solitaire.helper import jobs
from solitaire.helper.client import Helper
from solitaire.recovery import Health
from solitaire.storage.errors import DamagedFileError, ErrorLog, StorageError
from solitaire.storage.files import write_atomically
from solitaire.storage.paths import home
from solitaire.survey.grading import SeedResult, winnable_interval

_SAVE_EVERY_SECONDS = 2
_PROGRESS_BAR_CHARACTERS = 30
_MAX_GRADING_SECONDS = 600  # For the simulated games that grade one seed.


def parse_seed_range(text: str) -> range:
    ends = re.split("[-–—]", text)
    if len(ends) != 2 or not all(ends):
        raise MalformedError(f"{quoted(text)} is not a range of seeds, such as 1-5000")
    first, last = map(parse_seed, ends)
    if first > last:
        raise MalformedError(f"{quoted(text)} ends before it starts")
    return range(first, last + 1)


def _parse_catalogue_row(row: dict[str, str]) -> SeedResult:
    return SeedResult(int(row["seed"]), Verdict.WINNABLE, int(row["wins"]), bool(int(row["fair"])))


def _parse_rejected_row(row: dict[str, str]) -> SeedResult:
    return SeedResult(int(row["seed"]), Verdict(row["verdict"]), 0)


class SurveyFiles:
    """A variant's two files: the catalogue of winnable seeds, and the seeds that are not in it."""

    def __init__(self, folder: Path, variant: Variant) -> None:
        self.catalogue = folder / f"{variant.key}.csv"
        self.rejects = folder / f"{variant.key}-rejected.csv"
        self.by_seed: dict[int, SeedResult] = {}
        for path in (self.catalogue, self.rejects):
            if path.exists():
                self._read_file(path)

    def _read_file(self, path: Path) -> None:
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, restval="")
            try:
                for row in rows:
                    result = (
                        _parse_catalogue_row(row)
                        if path == self.catalogue
                        else _parse_rejected_row(row)
                    )
                    self.by_seed[result.seed] = result
            except UnicodeError:
                raise DamagedFileError(f"{path} is not UTF-8 text") from None
            except (ValueError, KeyError, csv.Error):
                place = f"line {rows.line_num} of {path}"
                raise DamagedFileError(f"{place} is not a survey's result") from None

    def save(self) -> None:
        winnable, others = ["seed,grade,wins,fair\n"], ["seed,verdict\n"]
        for result in sorted(self.by_seed.values()):
            if result.verdict is Verdict.WINNABLE:
                fair = int(result.fair)
                winnable.append(f"{result.seed},{result.grade},{result.wins},{fair}\n")
            else:
                others.append(f"{result.seed},{result.verdict}\n")
        write_atomically(self.catalogue, "".join(winnable).encode())
        write_atomically(self.rejects, "".join(others).encode())


def survey(variant: Variant, seeds: Iterator[int], seconds: float) -> Iterator[SeedResult]:
    """On all cores, in no particular order. A helper that dies is given its seed again."""
    wake_up, log = threading.Event(), ErrorLog(home())
    helpers = [Helper(wake_up.set, log.write) for _ in range(os.cpu_count() or 1)]
    seed_by_helper = dict(zip(helpers, seeds, strict=False))
    for helper in helpers:
        helper.max_seconds_per_result = seconds + _MAX_GRADING_SECONDS
    try:
        while seed_by_helper:
            wake_up.clear()
            for helper, seed in list(seed_by_helper.items()):
                helper.collect()
                if helper.recovery.health is Health.FAILING:
                    raise SolitaireError(f"seed {seed} keeps failing: {helper.recovery.cause}")
                progress = helper.want(jobs.survey_seed, variant, seconds, seed)
                helper.update()
                if progress.finished:
                    yield from progress.results
                    del seed_by_helper[helper]
                    seed_by_helper.update(zip([helper], seeds, strict=False))
                    wake_up.set()
            wake_up.wait(0.2)
    finally:
        for helper in helpers:
            helper.close()


def run_survey(variant: Variant, seeds: range, folder: Path, seconds: float, retry: bool) -> str:
    """Returns a summary of the range. With `retry`, seeds left unknown are tried again."""
    try:
        findings = SurveyFiles(folder, variant)
        findings.save()  # Fail now if the folder cannot be written.
        known = findings.by_seed.values()
        settled = (f for f in known if not (retry and f.verdict == "unknown"))
        done = {result.seed for result in settled if result.seed in seeds}
        count, saved_at = len(done), time.monotonic()
        try:
            for result in survey(variant, (seed for seed in seeds if seed not in done), seconds):
                findings.by_seed[result.seed] = result
                count += 1
                show_progress(count, seeds.stop - seeds.start)
                if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                    findings.save()
                    saved_at = time.monotonic()
        finally:
            findings.save()
            if sys.stderr and len(done) < count < seeds.stop - seeds.start:
                print(file=sys.stderr)  # The bar was cut short.
    except OSError as error:
        raise StorageError(f"cannot use {folder}: {error.strerror}") from None
    return (
        _summary_text([f for f in known if f.seed in seeds]) + f"\nWritten to {findings.catalogue}"
    )


def show_progress(done: int, total: int) -> None:
    if sys.stderr:
        filled = "#" * (_PROGRESS_BAR_CHARACTERS * done // total)
        line = f"\r[{filled.ljust(_PROGRESS_BAR_CHARACTERS)}] {done:,} of {total:,}"
        print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)


def _summary_text(findings: list[SeedResult]) -> str:
    verdicts = Counter(result.verdict for result in findings)
    grades = Counter(f.grade for f in findings if f.verdict is Verdict.WINNABLE)
    wins = verdicts[Verdict.WINNABLE]
    low, high = winnable_interval(wins, verdicts[Verdict.UNKNOWN], len(findings))
    return "\n".join(
        (
            ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict),
            ", ".join(f"{count:,} {grade}" for grade, count in sorted(grades.items())),
            f"Winnable: {wins / len(findings):.2%} (95 % interval {low:.2%} to {high:.2%})",
        )
    )
