"""The trainer's C code and the game's Python must be the same coach."""

import shutil
import subprocess
import sys

import pytest

from solitaire import VARIANTS, apply, deal
from solitaire.coach.fairness import follow_hints
from solitaire.coach.network import network_of
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.view import view_of
from solitaire.coach.weights import dump_weights, parse_weights
from solitaire.engine.record import Record
from solitaire.storage.paths import resource
from tests.cases import CORNELIUS, MCCLELLAN, ROOT, casual_record, prefix
from tools.training.fast_coach import twin_of, wins_from

needs_compiler = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="needs cc"
)


def test_the_weights_are_under_a_megabyte_and_their_format_round_trips():
    files = [resource("assets", "coach", f"{key}.weights").read_bytes() for key in VARIANTS]
    assert sum(map(len, files)) < 1_000_000
    assert [dump_weights(parse_weights(data)) for data in files] == files


@needs_compiler
@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_the_trainers_values_equal_the_games(variant):
    for seed in range(4):
        record, position = casual_record(variant, seed), deal(variant, seed)
        for number, move in enumerate(record.moves):
            ours = network_of(variant).score(view_of(position))
            assert twin_of(variant).score(prefix(record, number)) == ours
            position = apply(position, move)


@needs_compiler
@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 10), (CORNELIUS, 2)])
def test_the_twin_plays_the_same_games(variant, games):
    for seed in range(games):
        record, variation = Record(variant, seed), seed % 2
        moves, won = follow_hints(record.position(), variation)
        played, twin_won = twin_of(variant).follow_hints(record, EXPANSIONS, variation)
        assert not twin_won or list(played.moves) == moves
        assert wins_from(record, variation) == won


@needs_compiler
def test_the_training_command_writes_weights_from_nothing(tmp_path):
    command = [sys.executable, "-m", "tools.train_coach", "--only=mcclellan", "--games=500"]
    subprocess.run([*command, "--out", tmp_path], cwd=ROOT, check=True)
    assert len(parse_weights((tmp_path / "mcclellan.weights").read_bytes()).rows) > 500
