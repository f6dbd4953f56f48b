"""Whatever stops a save, play goes on. Once the cause has gone, everything is saved."""

import json
import sqlite3
import threading
from unittest.mock import patch

import pytest

from tests import hazards
from tests.cases import CORNELIUS, sql

NOT_SAVING = "Games are not being saved"


def steps_stored(home):
    return sorted(steps for (steps,) in sql(home, "SELECT steps FROM games WHERE steps != ''"))


@pytest.mark.parametrize(
    ("hazard", "cause"),
    [
        (hazards.locked, "another program is using the file"),
        (hazards.being_read, "another program is using the file"),
        (hazards.full_disk, "the disk is full"),
        (hazards.read_only, "access is not allowed"),
    ],
)
def test_each_failure_gets_a_notice_that_goes_when_all_is_saved(window, home, hazard, cause):
    w = window("mcclellan 1")
    for stored in ("d", "d;d"):
        with hazard(home):
            w.keys("d")
            w.wait(lambda: w.notice and w.notice.title == NOT_SAVING)
            assert cause in w.notice.text
            w.frame(1)
            assert not w.view.motion.is_moving
            if stored == "d":
                w.keys("escape")
            assert w.label("status/unsaved") == "Not saved"
        w.wait(lambda: not w.notice and not w.node("status/unsaved"))
        assert steps_stored(home) == [stored]


def test_no_frame_touches_the_games_file(window, monkeypatch):
    w, threads, connect = window("mcclellan 1"), set(), sqlite3.connect

    def spy(*arguments, **options):
        threads.add(threading.current_thread().name)
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", spy)
    w.keys("d", "g", "t", "escape", "c", "escape", "g", "r", "ctrl+b", "v", "return", "escape")
    w.settle()
    assert threads == {"file"}


@pytest.mark.parametrize(
    "disturb", [hazards.replace_with_a_copy, lambda home: (home / "games.sqlite").unlink()]
)
def test_a_file_that_is_replaced_or_removed_during_play_goes_on_being_saved(window, home, disturb):
    w = window("mcclellan 1")
    w.keys("d")
    w.settle()
    disturb(home)
    w.keys("d")
    w.settle()
    assert (steps_stored(home), w.notice) == (["d;d"], None)


def test_a_file_that_is_locked_over_the_start_resumes_its_game_later(window, home):
    first = window("cornelius 5")
    first.keys("d", "d")
    first.close()
    with hazards.locked(home):
        w = window()
        assert w.dialog is None
    w.wait(lambda: w.game.deal == (CORNELIUS, 5))
    w.keys("d")
    w.settle()
    assert sql(home, "SELECT steps, result FROM games") == [("d;d;d", "open")]


def test_a_home_that_cannot_be_made_is_used_once_it_can(window, home):
    home.write_text("a file is in the way, which stops even root")
    w = window("mcclellan 1", theme="dark")
    w.keys("d")
    w.wait(lambda: w.node("status/unsaved"))
    home.unlink()
    w.wait(lambda: not w.notice and (home / "settings.json").exists() and not w.store.games.unsaved)
    assert steps_stored(home) == ["d"]
    assert json.loads((home / "settings.json").read_text())["theme"] == "dark"


def test_a_setting_outlasts_a_failure_to_replace_its_file(window, home):
    w = window("mcclellan 1")
    for theme in ("dark", "contrast"):
        with patch("pathlib.Path.replace", side_effect=PermissionError(13, "In use")):
            w.set(theme=theme)
            w.wait(lambda: w.notice and w.notice.title == "Settings are not being saved")
        w.wait(lambda: not w.notice)
        assert json.loads((home / "settings.json").read_text())["theme"] == theme


def test_quitting_with_unsaved_moves_asks_first_and_goes_once_they_are_saved(window, home):
    w = window("mcclellan 1")
    with hazards.full_disk(home):
        w.keys("d")
        w.wait(lambda: w.notice)
        w.quit()
        assert (w.window.running, w.dialog.id) == (True, "unsaved")
    w.wait(lambda: not w.window.running)
    assert steps_stored(home) == ["d"]


def test_no_rating_or_streak_is_made_up_while_the_file_cannot_be_read(window, home):
    window("mcclellan 1").close()
    with hazards.locked(home):
        w = window("mcclellan 1", animation="none")
        w.keys("c")
        w.wait(lambda: w.label("streak") == "Reading the saved games…")
        assert w.label("state/mcclellan") == "–"
        w.use("five/mcclellan")
        assert w.wait(lambda: w.node("rating")).label == "Rating –"
    w.wait(lambda: w.label("rating") == "Rating 1000")
