"""The end of a won game: the celebration, the result card and its stars."""

import shutil

import pygame
import pytest

from solitaire import review
from solitaire.play import dealer
from solitaire.storage import catalogue
from solitaire.ui.table.celebration import CELEBRATION_SECONDS, DANCES
from tests import hazards
from tests.cases import CORNELIUS, DATA, MCCLELLAN, casual_record, sql
from tests.ui.test_coming_back import WIN, win


def celebrating(window):
    w = window(f"mcclellan {WIN.seed}")
    w.session.play_all(WIN.moves)
    w.frame()
    return w


def test_the_result_waits_until_the_celebration_has_played_uncovered(window):
    w, began = celebrating(window), None
    while w.table.celebration.dance:
        assert w.notice is None
        began = began or (not w.view.motion.is_moving and w.now)
        w.frame(0.1)
    w.frame(0.2)
    assert w.notice.title == "You won!" and w.now - began >= CELEBRATION_SECONDS


@pytest.mark.parametrize("press", ["return", "space", "escape", "d", "x", "left", "right", "bar"])
def test_any_click_or_key_goes_straight_to_the_result_and_no_further(window, press):
    w = celebrating(window)
    if press in ("left", "bar"):
        w.click((400, 590 if press == "bar" else 480), times=2)
    elif press == "right":
        w.press((400, 480), button=3)
    else:
        w.hurried_keys(*[press] * (1 + (press == "return")))
    assert (w.notice.title, w.position.won, w.remark) == ("You won!", True, "")


def test_the_celebration_stops_when_another_game_takes_the_table(window):
    w = celebrating(window)
    assert w.table.celebration.dance
    w.session.new_deal(MCCLELLAN, 1)
    assert w.table.celebration.dance is None


def test_a_beaten_best_is_said_and_the_celebrations_differ(window):
    w, times, dances = window("mcclellan 1"), [], set()
    for seconds in (100, 90, 95):
        w.session.new_deal(MCCLELLAN, WIN.seed)
        win(w, seconds)
        dances.add(w.table.celebration.dance)
        times.append(w.result("time"))
    assert times == [
        "Time: 1:40, Your first record",
        "Time: 1:30, New best! It was 1:40",
        "Time: 1:35, Best: 1:30",
    ]
    assert (w.result("streak"), dances) == ("Wins in a row: 3, Your most yet!", set(DANCES))
    w.session.new_deal(MCCLELLAN, WIN.seed)
    w.session.note_help("hint")
    win(w, 5)
    assert w.result("time") == "Time: 0:05, Best: 1:30"


def win_with_a_mistake():
    records = (casual_record(MCCLELLAN, seed) for seed in range(200))
    wins = (record for record in records if record.position().won)
    return next(r for r in wins if {"mistake", "blunder"} & {m.label for m in review(r).moves})


@pytest.mark.parametrize("is_flawless", [True, False])
def test_the_third_star_follows_the_review_on_the_card_and_in_history(window, is_flawless):
    record = WIN if is_flawless else win_with_a_mistake()
    w = window(f"mcclellan {record.seed}", animation="none")
    w.session.play_all(record.moves)
    w.wait(lambda: w.result("star/3") != "No mistakes: Checking…")
    assert w.result("star/3") == "No mistakes: " + (
        "earned" if is_flawless else "Review shows where"
    )
    w.keys("t")
    w.use("page/history")
    w.wait(lambda: w.session.backlog.stored_count)
    w.settle()
    assert w.label(f"stars/{w.game.id}").startswith(f"Stars: {2 + is_flawless} of 3")


@pytest.mark.parametrize("keys", [("t",), ("c",)])
def test_a_win_from_an_earlier_release_gets_its_third_star_when_it_is_shown(window, home, keys):
    shutil.copytree(DATA / "format-4", home)
    sql(home, f"UPDATE games SET day = {dealer.today()} WHERE result = 'won'")
    w = window("mcclellan 1", text_size=100)
    w.keys(*keys)
    if w.node("page"):
        w.use("page/history")
    w.wait(lambda: "Stars: 3 of 3" in w.texts())


def test_after_the_deal_of_the_day_enter_leads_to_the_other_games(window, monkeypatch):
    w = window("mcclellan 1", animation="none")
    monkeypatch.setattr(catalogue, "daily_seed", lambda variant, day: WIN.seed)
    w.keys("c", "return")
    win(w)
    w.keys("return")
    assert (w.game.variant, w.game.day) == (CORNELIUS, dealer.today())


@pytest.mark.parametrize("is_daily", [True, False])
def test_otherwise_it_just_deals_and_never_gives_up_the_other_game(window, monkeypatch, is_daily):
    w = window("cornelius 1", animation="none")
    w.keys("d")
    w.session.new_deal(MCCLELLAN, WIN.seed)
    w.game.day = dealer.today() * is_daily
    win(w)
    w.keys("return")
    assert (w.dialog, w.game.variant, w.game.moves, w.game.day) == (None, MCCLELLAN, 0, 0)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl", "ru"])
def test_a_shared_result_pastes_back_as_the_same_deal_in_any_language(window, language):
    w = window(f"mcclellan {WIN.seed}", language=language, animation="none")
    w.game.day = dealer.today()
    win(w)
    w.use("notice/share")
    shared = pygame.scrap.get_text()
    assert shared.startswith(f"McClellan #{WIN.seed} · ") and "1:40" in shared and "★★" in shared
    w.keys("g", "ctrl+v")
    assert str(w.game.record()) == f"mcclellan {WIN.seed}"


def test_a_win_while_saves_are_failing_is_described_as_itself(window, home):
    w = window(f"mcclellan {WIN.seed}", animation="none")
    win(w, 100)
    with hazards.full_disk(home):
        w.session.new_deal(MCCLELLAN, WIN.seed)
        win(w, 90)
        w.wait(lambda: w.node("status/unsaved"))
        w.keys("escape")
        assert w.result("time") == "Time: 1:30, New best! It was 1:40"
