"""The answers that an independent implementation, in Python, gave with the narrow weights."""

import json
from itertools import accumulate

import pytest

from solitaire import apply, deal, parse_record, review
from solitaire.coach.planner import best_plan
from solitaire.core import searches
from solitaire.core.library import ffi, lib
from solitaire.core.searches import score
from solitaire.core.view import view_of
from solitaire.core.weights import read_weights
from tests.cases import DATA, MCCLELLAN

NARROW_WEIGHTS = read_weights(DATA / "mcclellan-narrow.weights")
CASES = [json.loads(line) for line in (DATA / "answers.jsonl").read_text().splitlines()]
cases = pytest.mark.parametrize("case", CASES, ids=lambda case: case["record"][:13])


@cases
def test_the_scores_and_the_hints_are_the_same(case, monkeypatch):
    record = parse_record(case["record"])
    if record.variant == MCCLELLAN:  # Under another key, so that it has a planner of its own.
        monkeypatch.setattr(searches, "weights_of", lambda variant: NARROW_WEIGHTS)
        record = record._replace(variant=MCCLELLAN._replace(key="narrow"))
    positions = accumulate(record.moves[:-1], apply, initial=deal(record.variant, record.seed))
    views = list(map(view_of, positions))
    assert [score(view) * lib.SCORE_ONE for view in views] == case["scores"]
    assert [" ".join(map(str, best_plan(view).moves)) for view in views] == case["hints"]


@cases
def test_a_blunder_is_still_blamed(case):
    labels = [move.label for move in review(case["record"]).moves]
    assert all(labels[number - 1] != "good" for number in case["blunders"])


def test_no_structure_is_passed_by_value_since_that_crashes_on_windows():
    functions = [each for name in dir(lib) if isinstance(each := getattr(lib, name), ffi.CData)]
    types = [part for each in map(ffi.typeof, functions) for part in (each.result, *each.args)]
    assert len(functions) > 15 and "struct" not in {each.kind for each in types}
