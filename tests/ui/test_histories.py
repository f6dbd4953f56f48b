"""A game has one history, whatever way it was opened and whichever screen tells it."""

import pygame

from solitaire.engine.moves import DRAW
from tests.cases import MCCLELLAN, first_mistake, prefix, sql, stuck_record, won_record

WIN = won_record(MCCLELLAN)


def test_a_half_played_day_is_continued_after_another_and_after_quitting(window):
    w = window("mcclellan 1")
    w.keys("c", "return", "d", "d", "d", "c", "left", "return", "d", "c", "return")
    assert w.played == ["d"] * 3
    w.close()
    w = window()
    w.keys("c", "left", "return")
    assert w.played == ["d"]


def test_pasting_the_game_that_is_on_the_table_is_no_help(window):
    w = window("mcclellan 1")
    w.keys("d", "d", "ctrl+c", "ctrl+v", "ctrl+b")
    w.settle()
    assert (w.played, w.game.help, w.game.result) == (["d", "d"], set(), "open")


def test_show_me_to_the_end_is_no_win_and_is_remembered(window):
    w = window("mcclellan 3", animation="none")
    w.keys("d", "s")
    w.use("notice/peek")
    w.wait(lambda: w.position.won, step=0.3)
    line = (DRAW, *w.review.showing.replay.moves)
    w.use("back")
    assert (w.played, w.game.result, w.notice) == (["d"], "open", None)
    w.close()
    w = window("mcclellan 3")
    w.session.play_all(line)
    w.settle()
    assert w.result("star/2") == "No help: You used help"


def test_a_dead_end_stops_the_clock_and_counts_until_it_is_undone(window, home):
    record = stuck_record(MCCLELLAN)
    w = window(prefix(record, 0))
    w.session.play_all(record.moves)
    w.settle()
    seconds = w.game.clock.seconds
    w.settle()
    assert (w.game.clock.seconds, sql(home, "SELECT result FROM games")) == (seconds, [("lost",)])
    w.close()
    w = window()
    assert w.notice.title == "This game is lost"
    w.keys("u")
    w.settle()
    assert w.game.clock.seconds > seconds
    assert sql(home, "SELECT result FROM games") == [("open",)]


def test_play_from_here_lands_inside_a_finish(window):
    w = window(prefix(WIN, 0), animation="none")
    w.session.play_all(WIN.moves[:-6])
    w.keys("e", "v")
    w.wait(lambda: w.review.findings.conclusion)
    w.keys("end", "left", "left")
    shown, moves = w.position, w.game.moves
    w.use("take_over")
    assert (w.position, w.game.moves) == (shown, moves - 2)


def test_progress_and_the_review_agree_about_a_mistake_that_was_undone(window, home):
    record = first_mistake()
    w = window(prefix(record, 0))
    for move in record.moves:
        w.session.play(move)
    w.keys("u", "n", "2", "return")
    w.wait(lambda: sql(home, "SELECT given_away < 0.1 FROM reviews") == [(1,)])
    assert sql(home, "SELECT * FROM practice") == []
    w.use("notice/review")
    w.wait(lambda: w.review.findings.conclusion)
    assert (w.label("count/mistake"), w.label("count/blunder")) == ("0 mistakes", "0 blunders")


def test_the_remark_on_undo_comes_only_if_undo_returns_to_the_game_before(window):
    w = window("cornelius 1")
    w.keys("d", "g", "n", "2", "return")
    assert w.remark == "Undo returns to the game before"
    w.session.play(DRAW)
    pygame.scrap.put_text("cornelius 2")
    w.keys("ctrl+v")
    assert (w.game.seed, w.remark) == (2, "")
