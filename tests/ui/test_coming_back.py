"""The first start, the deal of the day, a win, and statistics."""

import pygame
import pytest

from solitaire.play import dealer
from solitaire.storage import catalogue
from solitaire.ui.table.celebration import DANCES
from tests import hazards
from tests.cases import CORNELIUS, MCCLELLAN, sql, won_record

WIN = won_record(MCCLELLAN)


def win(w, seconds=100):
    w.game.clock.seconds = float(seconds)
    w.session.play_all(WIN.moves)
    w.settle()


def test_the_first_start_shows_both_games_and_one_click_deals(window, home):
    w = window(tips_seen={})
    assert "McClellan" in w.texts()
    w.use("deal/cornelius")
    assert (w.dialog, w.game.variant, w.label("status/origin")) == (None, CORNELIUS, "Easy")
    w.close()
    assert window().dialog is None


def test_more_is_short_and_what_left_it_is_in_the_toolbar(window):
    w = window("mcclellan 1")
    for name in ("calendar", "statistics", "practice"):
        w.use(f"toolbar/{name}")
        assert w.dialog.id == name
        w.keys("escape")
    w.use("toolbar/menu")
    assert len([node for node in w.scene.tree.active.walk() if node.id.startswith("menu/")]) <= 10


def test_after_a_win_of_the_day_the_star_shows_and_new_deal_just_deals(window, monkeypatch):
    w = window("mcclellan 1")
    monkeypatch.setattr(catalogue, "daily_seed", lambda variant, day: WIN.seed)
    w.keys("c", "return")
    win(w)
    assert w.node("notice/star")
    w.use("notice/new")
    assert (w.dialog, w.game.moves, w.game.day) == (None, 0, 0)


def test_a_review_from_the_list_of_past_games_returns_to_it(window):
    w = window("mcclellan 1")
    w.keys("d", "n", "2", "return", "t")
    w.use("page/history")
    w.settle()
    w.use(f"review/{w.game.previous}")
    assert w.reviewing
    w.keys("escape")
    assert (w.dialog.page, w.window.modes.focus.id) == ("history", f"review/{w.game.previous}")
    w.settle()
    w.keys("return")
    w.wait(lambda: w.node("take_over"))
    w.use("take_over")
    assert (w.dialog, w.reviewing, w.game.seed) == (None, False, 1)


def test_the_calendar_shows_days_won_and_a_streak_and_deals_earlier_days(window, monkeypatch):
    today, w = dealer.today(), window("mcclellan 1")
    monkeypatch.setattr(catalogue, "daily_seed", lambda variant, day: WIN.seed)
    w.keys("c", "left", "return")
    assert w.game.day == today - 1
    win(w)
    w.keys("c", "return")
    w.session.note_help("hint")
    assert w.label("status/origin").startswith("Deal of ")
    win(w)
    assert "2 days in a row." in w.notice.text
    w.keys("c")
    w.settle()
    totals = [w.label(name) for name in ("total/star", "total/check", "streak")]
    assert totals == ["Won without help: 1", "Won with help: 1", "Days in a row: 2"]
    assert w.node(f"day/{today}").hint == "Won with help"
    w.keys("right")
    assert w.window.modes.focus.id == f"day/{today}"


def test_choosing_the_day_that_is_being_played_continues_it(window):
    w = window("mcclellan 1")
    w.keys("c", "return", "d", "c", "return")
    assert (w.played, w.game.seed) == (["d"], catalogue.daily_seed(MCCLELLAN, dealer.today()))


def test_a_game_remembers_its_level(window):
    w = window("mcclellan 1")
    w.keys("n")
    w.use("level/hard")
    w.keys("return", "d", "r", "d")
    w.close()
    w = window()
    assert w.label("status/origin") == "Hard"
    w.keys("t")
    w.settle()
    assert w.label("level/hard/rate") == "Win rate: 0%"
    w.use("page/history")
    assert f"Seed {w.game.seed} · Hard" in w.texts()


def test_a_win_says_what_was_special_and_the_celebrations_differ(window):
    w, texts, dances = window("mcclellan 1"), [], set()
    for seconds in (100, 90, 95):
        w.session.new_deal(MCCLELLAN, WIN.seed)
        win(w, seconds)
        texts.append(w.notice.text)
        dances.add(w.table.celebration.dance)
    assert ["Your best time!" in text for text in texts] == [False, True, False]
    assert "3 wins in a row. No help." in texts[2]
    assert dances == set(DANCES)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_shared_result_pastes_back_as_the_same_deal_in_any_language(window, language):
    w = window(f"mcclellan {WIN.seed}", language=language)
    win(w)
    w.use("notice/share")
    shared = pygame.scrap.get_text()
    assert shared.startswith(f"McClellan #{WIN.seed} · ") and shared.endswith(w.notice.text)
    assert "1:40" in shared
    w.set(language="de")
    w.keys("g", "ctrl+v")
    assert str(w.game.record()) == f"mcclellan {WIN.seed}"


def test_a_past_game_can_be_played_again(window, home):
    w = window("mcclellan 1")
    w.keys("d", "d", "n", "2", "return", "t")
    w.settle()
    w.use("page/history")
    w.use("play/" + sql(home, "SELECT id FROM games WHERE seed = '1'")[0][0])
    assert str(w.game.record()) == "mcclellan 1"


def test_only_the_first_deal_is_easy_unasked(window):
    w = window()
    w.keys("escape", "n")
    for control in ("game/cornelius", "level/hard", "deal"):
        w.use(control)
    assert w.game.level == "hard"


def test_a_win_while_saves_are_failing_is_described_as_itself(window, home):
    w = window(f"mcclellan {WIN.seed}")
    win(w, 100)
    with hazards.full_disk(home):
        w.session.new_deal(MCCLELLAN, WIN.seed)
        win(w, 90)
        w.wait(lambda: w.node("status/unsaved"))
        w.keys("escape")
        assert "1:30. Your best time! 2 wins in a row." in w.notice.text
