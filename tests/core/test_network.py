"""The scores of the coach's neural network, and how the C core is called."""

from itertools import accumulate
from random import Random

import pytest

from solitaire import apply, deal
from solitaire.core.library import ffi, lib, rules_of
from solitaire.core.searches import score
from solitaire.core.view import view_of
from solitaire.core.weights import weights_of
from tests.cases import CORNELIUS, MCCLELLAN, casual_record


def score_by_a_new_planner(view):
    """The view's score from a network that has scored nothing before."""
    planner = lib.new_planner(rules_of(view.variant), weights_of(view.variant))
    try:
        return lib.score_view(planner, view.struct) / lib.SCORE_ONE
    finally:
        lib.free_planner(planner)


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_a_score_does_not_depend_on_the_views_that_were_scored_before(variant):
    """The network keeps its sums from one view to the next, and only updates them."""
    positions = accumulate(casual_record(variant, 3).moves, apply, initial=deal(variant, 3))
    views = list(map(view_of, positions))
    Random(0).shuffle(views)
    scores = list(map(score, views))
    assert scores == list(map(score_by_a_new_planner, views))
    assert len(set(scores)) > len(views) / 2


def test_every_machine_and_compiler_gives_these_scores():
    """The expected numbers change with the trained weights, and with nothing else."""
    scores = [score(view_of(deal(variant, 1))) for variant in (MCCLELLAN, CORNELIUS)]
    assert [each * lib.SCORE_ONE for each in scores] == [59706, 349046]


def test_no_structure_is_passed_by_value_since_that_crashes_on_windows():
    functions = [each for name in dir(lib) if isinstance(each := getattr(lib, name), ffi.CData)]
    types = [part for each in map(ffi.typeof, functions) for part in (each.result, *each.args)]
    assert len(functions) > 15 and "struct" not in {each.kind for each in types}
