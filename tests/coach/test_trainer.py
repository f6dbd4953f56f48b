"""Tests that training gives network weights that play, and replaces no file if a step fails."""

import shutil
import subprocess
import sys

import pytest

from solitaire import VARIANTS
from solitaire.core.library import ffi, lib
from solitaire.core.weights import WEIGHTS_FOLDER_VARIABLE, read_weights, write_weights
from solitaire.resources import resource
from tests.cases import MCCLELLAN, ROOT
from tools import train_coach
from tools.training.lessons import lesson_at
from tools.training.trainer import Trainer

needs_compiler = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="needs cc"
)


def test_the_weights_are_under_a_megabyte_and_their_format_round_trips(tmp_path):
    paths = [resource("assets", "coach", f"{key}.weights") for key in VARIANTS]
    assert sum(path.stat().st_size for path in paths) < 1_000_000
    write_weights(weights := read_weights(paths[0]), tmp_path / "copy")
    assert ffi.buffer(read_weights(tmp_path / "copy"))[:] == ffi.buffer(weights)[:]


@needs_compiler
def test_training_that_goes_on_from_the_shipped_weights_plays_as_they_do():
    trainer = Trainer(MCCLELLAN, read_weights(resource("assets", "coach", "mcclellan.weights")))
    assert trainer.train(300, lesson_at(MCCLELLAN, 1, is_beginner=False)) > 0.5


@needs_compiler
def test_the_training_command_writes_calibrated_weights_from_nothing(tmp_path):
    command = [sys.executable, "-m", "tools.train_coach", "--only=mcclellan", "--games=1500"]
    subprocess.run([*command, "--out", tmp_path], cwd=ROOT, check=True)
    weights = read_weights(tmp_path / "mcclellan.weights")
    assert sum(any(row) for row in weights.rows) > 500
    assert (weights.slope, weights.offset) not in ((0, 0), (lib.CALIBRATION_ONE, 0))


@needs_compiler
def test_training_that_fails_at_its_last_step_ships_nothing(monkeypatch):
    def fail(*arguments):
        raise RuntimeError("no deal is fair")

    written = []
    # Training sets this variable, so have pytest restore it.
    monkeypatch.setenv(WEIGHTS_FOLDER_VARIABLE, "")
    monkeypatch.setattr(sys, "argv", ["train_coach", "--only=mcclellan", "--games=200"])
    monkeypatch.setattr(train_coach, "mark", fail)
    monkeypatch.setattr(train_coach, "write_atomically", lambda path, data: written.append(path))
    before = resource("assets", "coach", "mcclellan.weights").read_bytes()
    with pytest.raises(RuntimeError, match="no deal is fair"):
        train_coach.main()
    assert (written, resource("assets", "coach", "mcclellan.weights").read_bytes()) == ([], before)
