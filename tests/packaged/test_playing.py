"""Whole games in the packaged program, with real pointer and key events."""

import time

import psutil
import pytest

from solitaire.play.practice.rules_lesson import rules_script_of
from solitaire.storage import catalogue
from solitaire.storage.database import FILE_NAME, reading
from tests.cases import CORNELIUS, MCCLELLAN, prefix, stuck_record, won_record
from tests.desktop import keys_for, wait_until

pytestmark = pytest.mark.packaged
variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def kill(player):
    psutil.Process(player.pid).kill()
    wait_until(lambda: not player.desktop.windows(), what="the window to go")


@variants
def test_a_game_is_dealt_by_seed_and_won_by_mouse(start, variant):
    record, player = won_record(variant), start()
    assert player.game().seed in catalogue.grades(MCCLELLAN)
    player.click(420 if variant is MCCLELLAN else 680, 380)  # The first start shows both games.
    time.sleep(0.5)
    player.click(30, 20)
    wait_until(lambda: player.pixel((2, 2)) != player.bar_colour, what="the dialog")
    player.keys(*str(record.seed), "Return")
    wait_until(lambda: player.title.endswith(str(record.seed)), what="the deal")
    assert player.title.startswith(variant.title)
    position = prefix(record, 0).position()
    for move in record.moves:
        position = player.play_by_mouse(position, move)
        player.wait_for(position)
    assert (player.saved().result, player.saved().helped) == ("won", 0)
    assert player.quit() == 0


def test_a_game_is_won_by_keyboard_with_a_kill_half_way(start):
    record = won_record(MCCLELLAN)
    player = start("play", "mcclellan", str(record.seed))
    position = prefix(record, 0).position()
    for number, move in enumerate(record.moves):
        if number == len(record.moves) // 2:
            kill(player)
            player = start()
            player.keys("ctrl+z")
            player.wait_for(prefix(record, number - 1).position())
            player.keys("ctrl+y")
        position = player.play_by_keyboard(position, move)
        player.wait_for(position)
    assert (player.saved().result, player.saved().helped) == ("won", 0)


def test_a_lost_game_is_rewound_and_its_solution_is_shown_on_a_copy(start, home):
    record, settings = stuck_record(MCCLELLAN), home / "settings.json"
    settings.write_text(settings.read_text().replace('"normal"', '"none"'))
    player = start("play", str(record))
    player.keys("b", "Tab", "Tab", "Tab", "Return")  # Past Close and Cancel, to Peek.

    def is_rewound():
        player.keys("Return")  # Once the last chance is found, "Play from here" has the focus.
        return player.game().moves < len(record.moves)

    wait_until(is_rewound, 90, "the rewind")
    assert len(player.desktop.windows()) == 1, "the solver opens no second window"
    player.keys("h")
    wait_until(lambda: "hint" in player.game().help, what="a hint")
    rewound = player.game().record()
    player.keys("s")
    wait_until(lambda: "solution" in player.game().help, what="the solution")
    assert player.game().record() == rewound
    assert player.game().help == {"record", "head_start", "review", "rewind", "hint", "solution"}


@pytest.mark.parametrize("end", ["quit", "kill"])
def test_no_process_is_left_behind(start, end):
    player = start("play", "cornelius 3")
    player.keys("h")
    wait_until(lambda: "hint" in player.game().help, what="a hint")
    player.keys("d", "d", "d", "d", "v")
    workers = [p for p in psutil.process_iter(["cmdline", "environ"]) if player.started(p)]
    assert len(workers) > 1
    kill(player) if end == "kill" else player.quit()

    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(gone, workers)), what="the workers to end")


def test_a_lesson_and_a_puzzle_are_played_by_keyboard(start, home):
    def practised():
        with reading(home / FILE_NAME, 5) as database:
            return [entry.item for entry in database.practised("mcclellan")]

    player, script = start("play", "mcclellan 1"), rules_script_of(MCCLELLAN)
    player.keys("i", *["shift+Tab"] * 3, "Return")  # The rules come last.
    for move in script.moves:
        player.keys(*keys_for(move))
    wait_until(lambda: practised() == ["mcclellan lesson rules"], what="the lesson's end")
    player.keys("Escape", "Escape", "i", "Return")

    def is_answered():
        player.keys("d")  # It is declined until the puzzle is on the table.
        time.sleep(0.3)
        with reading(home / FILE_NAME, 5) as database:
            return database.answers("mcclellan")

    wait_until(is_answered, 30, "the puzzle")
    assert (player.game().moves, player.game().help) == (0, set())
