"""Kills the real process. SOLITAIRE_KILLS=100 makes the first test a long run."""

import os
import random
import shutil
import subprocess
import sys
import time

import pytest

from solitaire.play.game import Game
from solitaire.storage import migrations
from solitaire.storage.database import FILE_NAME, reading
from tests.cases import DATA, ROOT, sql


def test_every_result_and_every_saved_move_survives_a_kill(home):
    chance, saved = random.Random(1), {}
    for _ in range(int(os.environ.get("SOLITAIRE_KILLS", "4"))):
        command = [sys.executable, "-m", "tests.storage.doomed_player", home]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
            lines = [next(line for line in player.stdout if line.startswith("saved"))]
            time.sleep(chance.uniform(0, 0.8))
            assert player.poll() is None
            player.kill()
            lines += player.stdout.readlines()
        for _, game_id, moves, result in (line.split() for line in lines if line.endswith("\n")):
            saved[game_id] = int(moves), result
        with reading(home / FILE_NAME) as games:
            for game_id, (moves, result) in saved.items():
                game, sound = Game.from_saved(games.get(game_id))
                assert sound
                assert game.moves >= moves
                assert game.result in (result, "won")


_DIES_IN_MIGRATION = """
import os, sys
from pathlib import Path
from solitaire.storage import database, migrations

version = int(sys.argv[3])

def statements(real=migrations.GAMES_MIGRATIONS[version]):
    yield "PRAGMA cache_size = 1"  # So that changed pages reach the file before the commit.
    yield from real[: int(sys.argv[2])]
    os._exit(9)

migrations.GAMES_MIGRATIONS[version] = statements()
with database.writing(Path(sys.argv[1])):
    pass
"""


@pytest.mark.parametrize("share", [0, 0.5, 1])
@pytest.mark.parametrize(("old", "version"), [("format-1", 3), ("format-2", 3), ("format-4", 5)])
def test_a_kill_in_the_middle_of_the_migration_loses_nothing(home, session, old, version, share):
    done = int(share * len(migrations.GAMES_MIGRATIONS[version]))
    shutil.copytree(DATA / old, home)
    results = "SELECT id, steps, result, seconds, helped FROM games ORDER BY id"
    before = sql(home, results)
    command = [sys.executable, "-c", _DIES_IN_MIGRATION, home / FILE_NAME, str(done), str(version)]
    assert subprocess.run(command, cwd=ROOT).returncode == 9
    assert (home / f"games.sqlite.{old}").exists()
    s = session()
    assert str(s.game.record()) == "cornelius 617 d d"
    s.redo()
    assert s.store.flush()
    assert (sql(home, results), sql(home, "PRAGMA user_version")) == (before, [(5,)])
    assert (home / f"games.sqlite.{old}").exists()
    assert not s.store.damage
