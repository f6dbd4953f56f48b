"""The C code and the game's Python must be the same coach."""

import shutil
import subprocess
import sys

import pytest

from solitaire import VARIANTS, apply, deal
from solitaire.coach import compiled
from solitaire.coach.compiled import MOST_COUNTED
from solitaire.coach.fairness import follow_hints
from solitaire.coach.network import network_of
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.view import placing_in, view_of
from solitaire.coach.weights import CALIBRATION_ONE, TRIAL_FOLDER, dump_weights, parse_weights
from solitaire.storage.paths import resource
from tests.cases import CORNELIUS, MCCLELLAN, ROOT, casual_record
from tools import train_coach
from tools.training.fast_coach import wins_from

needs_compiler = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="needs cc"
)


def test_the_weights_are_under_a_megabyte_and_their_format_round_trips():
    files = [resource("assets", "coach", f"{key}.weights").read_bytes() for key in VARIANTS]
    assert sum(map(len, files)) < 1_000_000
    assert [dump_weights(parse_weights(data)) for data in files] == files


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_the_compiled_scores_equal_pythons(variant):
    for seed in range(4):
        position = deal(variant, seed)
        for move in casual_record(variant, seed).moves:
            view = view_of(position)
            assert compiled.score(view) == network_of(variant).score(view)
            position = apply(position, move)


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 10), (CORNELIUS, 2)])
def test_the_compiled_coach_plays_the_same_games(variant, games):
    for seed in range(games):
        start, variation = deal(variant, seed), seed % 2
        moves, won = follow_hints(start, variation)
        view, placing = view_of(start), placing_in(start)
        opening = compiled.follow_network(view, placing, EXPANSIONS, variation, MOST_COUNTED)
        assert len(opening) > 10
        assert list(opening) == moves[: len(opening)]
        assert wins_from(start, variation) == won


@needs_compiler
def test_the_training_command_writes_calibrated_weights_from_nothing(tmp_path):
    command = [sys.executable, "-m", "tools.train_coach", "--only=mcclellan", "--games=1500"]
    subprocess.run([*command, "--out", tmp_path], cwd=ROOT, check=True)
    weights = parse_weights((tmp_path / "mcclellan.weights").read_bytes())
    assert len(weights.rows) > 500
    assert (weights.slope, weights.offset) != (CALIBRATION_ONE, 0)


@needs_compiler
def test_training_that_fails_at_its_last_step_ships_nothing(monkeypatch):
    def fail(*arguments):
        raise RuntimeError("no deal is fair")

    written = []
    monkeypatch.setenv(TRIAL_FOLDER, "")  # So that it is put back afterwards.
    monkeypatch.setattr(sys, "argv", ["train_coach", "--only=mcclellan", "--games=200"])
    monkeypatch.setattr(train_coach, "mark", fail)
    monkeypatch.setattr(train_coach, "write_atomically", lambda path, data: written.append(path))
    before = resource("assets", "coach", "mcclellan.weights").read_bytes()
    with pytest.raises(RuntimeError, match="no deal is fair"):
        train_coach.main()
    assert (written, resource("assets", "coach", "mcclellan.weights").read_bytes()) == ([], before)
