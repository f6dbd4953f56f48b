"""The first start, the toolbar's games, the Today page, and statistics."""

import datetime

import pytest

from solitaire.play import dealer
from solitaire.storage import catalogue
from tests.cases import CORNELIUS, MCCLELLAN, sql, stuck_record, won_record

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


def test_the_toolbar_has_ten_controls_and_more_has_the_rest(window):
    w = window("mcclellan 1")
    assert len([node for node in w.node("toolbar").walk() if node.tab_stop]) == 10
    for name in ("today", "statistics"):
        w.use(f"toolbar/{name}")
        assert w.dialog.id == name
        w.keys("escape")
    for name in ("settings", "practice"):
        w.use("toolbar/menu")
        w.use(f"menu/{name}")
        assert w.dialog.id == name
        w.keys("escape")


def test_the_toolbar_shows_which_game_is_waiting_and_one_click_goes_there(window):
    w = window("cornelius 1")
    assert not w.node("toolbar/game/mcclellan").is_waiting
    w.keys("d")
    w.use("toolbar/game/mcclellan")
    assert (w.game.variant, w.node("toolbar/game/mcclellan").selected) == (MCCLELLAN, True)
    assert w.node("toolbar/game/cornelius").is_waiting
    w.keys("i", "return")
    w.use("toolbar/game/cornelius")
    assert (w.reviewing, str(w.game.record())) == (False, "cornelius 1 d")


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
    assert w.result("days") == "2 days in a row"
    w.keys("c")
    w.wait(lambda: "No mistakes" in w.node(f"day/{today}").hint)
    assert w.node(f"day/{today}").hint == "McClellan, Stars: 2 of 3 (Game won, No mistakes)"
    assert w.label("streak") == "2 days in a row"
    assert [w.label(f"deal/{key}") for key in ("mcclellan", "cornelius")] == [
        "Play again",
        "Play now",
    ]
    w.keys("right")
    assert w.node(f"day/{today}").selected


@pytest.mark.parametrize(("days", "medals"), [(9, 0), (10, 1), (20, 2), (27, 2), (28, 3)])
def test_a_month_earns_medals_and_both_games_count_for_it(window, home, days, medals):
    w = window(f"mcclellan {WIN.seed}")
    win(w)
    w.close()
    first = datetime.date(2023, 2, 1).toordinal()
    sql(home, "CREATE TABLE one AS SELECT * FROM games")
    for number in range(days):
        variant = ("mcclellan", "cornelius")[number % 2]
        changes = (
            f"id = 'g{number}', variant = '{variant}', day = {first + number}, help = 'record'"
        )
        sql(home, f"UPDATE one SET {changes}, sequence = 0")
        sql(home, "INSERT INTO games SELECT * FROM one")
    w = window("mcclellan 1")
    w.keys("c")
    w.dialog._choose(first)
    w.settle()
    assert w.label("days_done") == f"Days done: {days} of 28"
    earned = [w.label(f"medal/{number}").endswith(": earned") for number in (1, 2, 3)]
    assert earned == [number < medals for number in range(3)]
    assert w.session.days.calendar.streak(first + days) == days


def test_today_starts_either_games_five_and_comes_back_afterwards(window):
    w = window("mcclellan 1")
    w.keys("c")
    w.use("five/cornelius")
    w.wait(lambda: w.window.modes.playable)
    assert (w.position.variant, w.course.round.is_daily) == (CORNELIUS, True)
    assert w.node("toolbar/game/cornelius").selected
    assert w.window.screen.window.title == "Cornelius · Practice"
    w.use("answer")
    w.use("close")
    w.settle()
    assert (w.dialog.id, w.label("five/cornelius")) == ("today", "Continue")


def test_choosing_the_day_that_is_being_played_continues_it(window):
    w = window("mcclellan 1")
    w.keys("c", "return", "d", "c", "return")
    assert (w.played, w.game.seed) == (["d"], catalogue.daily_seed(MCCLELLAN, dealer.today()))


def test_a_deal_of_the_day_that_is_at_a_dead_end_is_offered_again(window, monkeypatch):
    record, w = stuck_record(MCCLELLAN), window("mcclellan 1")
    monkeypatch.setattr(catalogue, "daily_seed", lambda variant, day: record.seed)
    w.keys("c", "return")
    w.session.play_all(record.moves)
    w.settle()
    w.keys("c")
    assert (w.label("state/mcclellan"), w.label("deal/mcclellan")) == ("Lost", "Play again")
    w.keys("return")
    assert (w.game.seed, w.game.moves, w.game.day) == (record.seed, 0, dealer.today())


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
    assert w.label("level/hard") == "0 of 1 won"
    w.use("page/history")
    assert f"Seed {w.game.seed} · Hard" in w.texts()


def test_statistics_average_the_wins_that_were_played_from_the_deal(window):
    w = window("mcclellan 1")
    for seconds in (100, 200):
        w.session.new_deal(MCCLELLAN, WIN.seed)
        win(w, seconds)
    w.session.open_record(WIN._replace(moves=WIN.moves[:-1]))
    w.session.play(WIN.moves[-1])
    w.keys("t")
    w.settle()
    figures = [
        w.label(f"figure/{name}") for name in ("won", "time", "average_time", "average_moves")
    ]
    assert figures == [
        "Won: 3",
        "Best time without help: 1:40",
        "Average time: 2:30",
        f"Average moves: {len(WIN.moves)}",
    ]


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
