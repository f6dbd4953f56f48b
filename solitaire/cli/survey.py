"""The `survey` command, which solves a range of seeds and grades the difficulty of their deals.

The winnable seeds make up a variant's *catalogue*, from which the game takes its new deals. The
results are saved as they come, so that an interrupted survey can be resumed. The work is done by
*helpers*: further processes of this program, one for each core.
"""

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
# The time allowed, on top of the solver's, for the simulated games that grade one seed. A helper
# that takes longer counts as hung.
_MAX_GRADING_SECONDS = 600
_POLL_SECONDS = 0.2  # How often the helpers are checked for hangs and retries when no reply comes.


def parse_seed_range(text: str) -> range:
    """The seeds that a text such as `1-5000` names, both ends included. Raises MalformedError."""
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
    """A variant's survey results, kept in two CSV files: the winnable seeds, and the others."""

    def __init__(self, folder: Path, variant: Variant) -> None:
        """Reads whichever of the files exist. Raises DamagedFileError if one cannot be parsed."""
        self.catalogue = folder / f"{variant.key}.csv"  # The winnable seeds.
        self.rejects = folder / f"{variant.key}-rejected.csv"  # The unwinnable and undecided seeds.
        self.by_seed: dict[int, SeedResult] = {}  # The results of both files.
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
        """Writes both files afresh from `by_seed`, in order of seed.

        `wins` counts the simulated casual player's wins, which set the `grade`. `fair` is 1 if the
        coach wins the deal reliably without seeing the hidden cards.
        """
        winnable = ["seed,grade,wins,fair\n"]
        others = ["seed,verdict\n"]
        for result in sorted(self.by_seed.values()):
            if result.verdict is Verdict.WINNABLE:
                fair = int(result.fair)
                winnable.append(f"{result.seed},{result.grade},{result.wins},{fair}\n")
            else:
                others.append(f"{result.seed},{result.verdict}\n")
        write_atomically(self.catalogue, "".join(winnable).encode())
        write_atomically(self.rejects, "".join(others).encode())


def _survey_seeds(variant: Variant, seeds: Iterator[int], seconds: float) -> Iterator[SeedResult]:
    """Yields each seed's result, in no particular order, using one helper for each core.

    `seconds` is the solver's time for one seed. A helper that dies is given its seed again, but a
    seed that keeps failing raises SolitaireError.
    """
    wake_up = threading.Event()  # Set when a helper has replied or needs a new seed.
    log = ErrorLog(home())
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
                    next_seed = next(seeds, None)
                    if next_seed is not None:
                        seed_by_helper[helper] = next_seed
                    wake_up.set()
            wake_up.wait(_POLL_SECONDS)
    finally:
        for helper in helpers:
            helper.close()


def run_survey(variant: Variant, seeds: range, folder: Path, seconds: float, retry: bool) -> str:
    """Surveys the seeds that have no result in `folder` yet, and returns a summary of the range.

    With `retry`, seeds whose verdict is unknown are tried again. `seconds` is the solver's time for
    one seed.
    """
    total = seeds.stop - seeds.start  # `len` fails on a range of more than 2**63 seeds.
    try:
        files = SurveyFiles(folder, variant)
        files.save()  # Fail now if the folder cannot be written.
        already_done = {
            seed
            for seed, result in files.by_seed.items()
            if seed in seeds and not (retry and result.verdict is Verdict.UNKNOWN)
        }
        remaining = (seed for seed in seeds if seed not in already_done)
        done_count = len(already_done)
        saved_at = time.monotonic()
        try:
            for result in _survey_seeds(variant, remaining, seconds):
                files.by_seed[result.seed] = result
                done_count += 1
                show_progress(done_count, total)
                if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                    files.save()
                    saved_at = time.monotonic()
        finally:
            files.save()
            if sys.stderr and len(already_done) < done_count < total:
                print(file=sys.stderr)  # End the line of a progress bar that was cut short.
    except OSError as error:
        raise StorageError(f"cannot use {folder}: {error.strerror}") from None
    results = [result for seed, result in files.by_seed.items() if seed in seeds]
    return f"{_summary_text(results)}\nWritten to {files.catalogue}"


def show_progress(done: int, total: int) -> None:
    """Redraws a progress bar on standard error, and ends its line once `done` reaches `total`."""
    if sys.stderr:
        filled = "#" * (_PROGRESS_BAR_CHARACTERS * done // total)
        line = f"\r[{filled.ljust(_PROGRESS_BAR_CHARACTERS)}] {done:,} of {total:,}"
        print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)


def _summary_text(results: list[SeedResult]) -> str:
    """Three lines: the count of each verdict, the count of each grade, and the winnable share."""
    verdicts = Counter(result.verdict for result in results)
    grades = Counter(result.grade for result in results if result.verdict is Verdict.WINNABLE)
    wins = verdicts[Verdict.WINNABLE]
    low, high = winnable_interval(wins, verdicts[Verdict.UNKNOWN], len(results))
    return "\n".join(
        (
            ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict),
            ", ".join(f"{count:,} {grade}" for grade, count in sorted(grades.items())),
            f"Winnable: {wins / len(results):.2%} (95 % interval {low:.2%} to {high:.2%})",
        )
    )
