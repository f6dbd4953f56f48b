"""Whole games in the packaged program, with real pointer and key events."""

import time

import psutil
import pytest

from solitaire.storage import catalogue
from tests.cases import CORNELIUS, MCCLELLAN, prefix, stuck_record, won_record
from tests.desktop import wait_until

pytestmark = pytest.mark.packaged
variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def kill(player):
    psutil.Process(player.pid).kill()
    wait_until(lambda: not player.desktop.windows(), what="the window to go")


@variants
def test_a_game_is_dealt_by_seed_and_won_by_mouse(start, variant):
    record, player = won_record(variant), start()
    assert player.game().seed in catalogue.grades(MCCLELLAN)
    player.click(50, 20)
    wait_until(lambda: player.pixel((2, 2)) != player.bar_colour, what="the dialog")
    player.click(430 if variant is MCCLELLAN else 670, 260)
    player.keys(*str(record.seed), "Return")
    wait_until(lambda: player.title.endswith(f"Seed {record.seed}"), what="the deal")
    assert player.title.startswith(variant.title)
    position = prefix(record, 0).position()
    for move in record.moves:
        position = player.play_by_mouse(position, move)
        player.wait_for(position)
    assert (player.saved().result, player.saved().helped) == ("won", 0)
    assert player.quit() == 0


def test_a_game_is_won_by_keyboard_with_a_kill_half_way(start):
    record, player = won_record(MCCLELLAN), start()
    player.keys("n", *str(record.seed), "Return")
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


@variants
def test_a_lost_game_is_rewound_and_won_by_following_hints(start, variant):
    record = stuck_record(variant)
    player = start("play", str(record))
    player.keys("b")
    wait_until(lambda: player.game().moves < len(record.moves), 90, "the rewind")
    assert len(player.desktop.windows()) == 1, "the solver opens no second window"
    while not (game := player.game()).position.won:
        # Enter plays a hint once it is shown; the click keeps it from playing anything else.
        def follow(moves=game.moves):
            player.click(550, 745)
            player.keys("h")
            time.sleep(0.03)
            player.keys("Return")
            time.sleep(0.02)
            return player.game().moves > moves

        wait_until(follow, 60, "a hint")
    assert player.game().help == {"record", "rewind", "hint"}
    assert player.saved().result == "won"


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
