import sys
import time

import pytest

from solitaire import apply, legal_moves
from solitaire.coach.review.judge import estimate_moves, judge_move
from solitaire.engine.moves import DRAW
from solitaire.helper.client import Progress
from solitaire.play.review.puzzle import Stage
from solitaire.ui.table.spots import Arrow, ends_of
from solitaire.words.comments import chances
from solitaire.words.reasons import reason_text
from tests.cases import DATA, MCCLELLAN, first_mistake, prefix, sql, stuck_record, won_record
from tests.desktop import keys_for
from tests.window import helpers


def play(w, record):
    w.session.new_deal(record.variant, record.seed)
    for move in record.moves:
        w.session.play(move)
    w.settle()


def reviewed(w):
    w.wait(lambda: w.review.findings.finished)
    w.settle()
    return w.review


@pytest.fixture
def at_mistake(window):
    w = window("mcclellan 1")
    play(w, first_mistake())
    w.keys("v", "return")
    reviewed(w)
    return w


def test_it_opens_on_the_turning_point_and_gives_the_answer_only_when_asked(at_mistake):
    w, record = at_mistake, first_mistake()
    judgement = w.review.judgement
    assert w.position == prefix(record, -1).position()
    assert w.label(f"move/{len(record.moves) - 1}").endswith(("Mistake", "Blunder"))
    assert w.label("summary").endswith(f"decision was move {len(record.moves)}.")
    assert (w.scene.arrows, w.node("remark/better")) == ((Arrow(record.moves[-1], "bad"),), None)
    assert w.label("remark/text") == chances(judgement)
    w.use("answer")
    assert w.scene.arrows == (Arrow(record.moves[-1], "bad"), Arrow(judgement.better[0], "good"))
    assert w.label("remark/text").startswith(reason_text(judgement.reason))


def test_a_move_that_is_not_checked_yet_looks_so_and_is_not_blamed(window):
    w, last = window(first_mistake()), len(first_mistake().moves) - 1
    progress = Progress()
    progress.results = list(
        enumerate(estimate_moves(w.game.position_after(0), first_mistake().moves))
    )
    w.session.helper.insist = lambda *job: progress
    w.keys("v", "left")
    assert w.label("remark/text") == "This move has not been checked yet."
    assert w.label(f"move/{last}").endswith("…")
    assert (w.node("graph")._line.dots, w.node("retry").enabled) == ((), False)


def test_closing_a_review_stops_its_work(window):
    w = window("cornelius 1" + " d" * 64 + " r" + " d" * 10)
    w.keys("v")
    w.wait(lambda: w.review.findings.checked)
    findings, [helper] = w.review.findings, helpers()
    w.keys("escape")

    def rests():
        before = sum(helper.cpu_times())
        time.sleep(0.3)
        return sum(helper.cpu_times()) == before

    w.wait(rests)
    assert (findings.all_checked, w.session.helper.busy) == (False, False)


def test_show_why_plays_the_failure_and_then_the_win_on_a_copy(at_mistake):
    w, record = at_mistake, first_mistake()
    w.use("answer")
    w.use("why")
    w.wait(lambda: w.review.show)
    assert w.label("remark/title").startswith("How it fails")
    w.wait(lambda: w.review.show.replay.at_end, step=0.3)
    assert w.label("remark/text").startswith("The game is lost.")
    w.wait(lambda: w.position.won, step=0.3)
    assert w.label("remark/title").startswith("The better move")
    w.assert_picture_is_true()
    w.use("back")
    assert (w.position, w.game.record()) == (prefix(record, -1).position(), record)
    w.assert_picture_is_true()


def test_try_again_goes_through_the_costliest_decisions_and_passes_over_none(window):
    w = window("mcclellan 42" + " d" * 8)
    w.keys("v")
    findings, asked = reviewed(w).findings, []
    while w.node("retry") and len(asked) < 9:
        w.use("retry")
        asked.append(w.review.replay.cursor)
        assert (w.scene.arrows, w.node("remark/better")) == ((), None)
        w.use("answer")
        assert w.node("remark/better")
    costs = {number: each.cost for number, each in enumerate(findings.judgements)}
    assert len(asked) == 2 and max(costs, key=costs.get) in asked
    assert sorted(asked) == findings.puzzles


def test_try_again_accepts_another_move_that_is_as_good_and_takes_it_back(window):
    w = window("mcclellan 42" + " d" * 8)
    w.keys("v")
    reviewed(w).try_again(7)
    puzzle, start = w.review.puzzle, w.position
    other = next(
        move
        for move in legal_moves(start)
        if move != puzzle.mistake.better[0]
        and judge_move(start, move, lambda: None).label == "good"
    )
    w.keys(*(key.lower() for key in keys_for(other)))
    w.wait(lambda: puzzle.stage in (Stage.SOLVED, Stage.ON_THE_WAY))
    w.keys("u")
    assert w.position == start


def test_the_graph_the_list_and_the_keys_step_through_the_game(at_mistake):
    w, review, last = at_mistake, at_mistake.review, len(first_mistake().moves) - 1
    plot = w.node("graph").plot
    w.click((plot.x, plot.centre[1]))
    assert review.replay.cursor == 0
    w.use("move/2")
    w.keys("right")
    assert review.replay.cursor == 3
    w.use("next_mistake")
    assert review.replay.cursor == last
    w.keys("end", "up")
    assert review.replay.cursor == last
    w.assert_picture_is_true()


def test_the_play_button_keeps_the_focus_when_it_becomes_stop(at_mistake):
    w = at_mistake
    w.keys("home")
    w.use("play")
    assert (w.window.modes.focus.id, w.label("play")) == ("play", "Stop")
    w.keys("return")
    assert (w.window.modes.focus.id, w.review.playing) == ("play", False)


def test_a_puzzle_hides_its_answer_and_never_touches_the_game(at_mistake):
    w, before = at_mistake, at_mistake.game.saved()
    better, played = w.review.judgement.better[0], first_mistake().moves[-1]
    w.use("retry")
    puzzle = w.review.puzzle
    assert (w.scene.arrows, w.node("remark/better"), w.node("remark/text")) == ((), None, None)
    w.drag(*(w.at(*spot) for spot in ends_of(w.position, played)))
    w.wait(lambda: w.review.show and w.review.show.replay.cursor > 3, step=0.3)
    assert (puzzle.stage, w.label("remark/title")[:12]) == (Stage.WRONG, "How it fails")
    w.keys("ctrl+z")
    assert (w.position, puzzle.stage) == (puzzle.start, Stage.ASKING)
    w.assert_picture_is_true()
    w.keys(*(key.lower() for key in keys_for(better)))
    w.wait(lambda: puzzle.stage is Stage.SOLVED)
    assert w.label("remark/title") == "Well done!"
    w.keys("escape", "escape")
    assert not w.reviewing
    assert w.game.saved()._replace(clock=before.clock, seconds=before.seconds) == before
    w.assert_picture_is_true()


def test_show_me_on_a_lost_position_says_so_and_leaves_the_game_alone(window):
    record = stuck_record(MCCLELLAN)
    w = window(record)
    w.use("notice/review")
    review = reviewed(w)
    w.keys("end")
    w.use("solution")
    w.wait(lambda: w.label("remark/title") == "Cannot be won")
    w.keys("home")
    w.use("solution")
    w.wait(lambda: review.position.won, step=0.6)
    w.use("close")
    assert (w.game.record(), w.game.result) == (record, "fresh")


def test_play_from_here_rewinds_the_game_and_redo_returns(at_mistake):
    w = at_mistake
    w.use("take_over")
    assert (w.game.record(), w.game.help) == (prefix(first_mistake(), -1), {"review"})
    w.keys("ctrl+y")
    assert w.game.record() == first_mistake()


def test_a_game_that_is_left_is_offered_for_review_and_shows_in_statistics(window, home):
    w = window("mcclellan 1")
    play(w, first_mistake())
    w.keys("n", "2", "return")
    w.use("notice/review")
    cost = reviewed(w).judgement.cost
    w.keys("escape")
    assert w.game.seed == 2
    assert w.wait(lambda: sql(home, "SELECT given_away FROM reviews"))[0][0] >= cost
    assert sql(home, "SELECT result, help FROM games WHERE steps != ''") == [("lost", "review")]
    w.keys("t")
    w.use("page/learning")
    w.wait(lambda: w.node("habit/move_first"))


def test_a_review_of_a_game_in_progress_asks_first_since_it_is_help(window):
    w = window("mcclellan 1")
    w.keys("d", "v")
    assert "counts as won with help" in w.texts()
    w.keys("escape")
    assert (w.reviewing, w.game.help) == (False, set())
    w.keys("v", "return", "escape", "v")
    assert (w.reviewing, w.game.help) == (True, {"review"})


def test_a_review_has_its_own_events_and_commands(at_mistake):
    w, heard = at_mistake, []
    w.session.events.listen(heard.append)
    seconds = w.game.clock.seconds
    w.keys("home", "right", "u", "r", "h", "n", "g", "e", "a", "space")
    w.frame(1)
    assert (heard, w.dialog, w.game.clock.seconds) == ([], None, seconds)
    assert not w.node("toolbar/undo").enabled


def test_a_review_says_when_the_helper_fails_and_goes_on_once_it_works(window, monkeypatch):
    w = window("mcclellan 1 d d")
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", str(DATA / "nothing"))
        w.keys("v")
        w.wait(lambda: w.label("summary") == "The coach is not answering")
    w.wait(lambda: w.label("summary").startswith("The last position"))


def test_a_very_long_game_is_thinned_in_the_graph(window):
    record = stuck_record(MCCLELLAN)
    position = record.position()
    there, back = next(
        (move, back)
        for move in legal_moves(position)
        for back in legal_moves(apply(position, move))
        if apply(apply(position, move), back) == position
    )
    w = window(record._replace(moves=record.moves + (there, back) * 1500))
    w.keys("v")
    reviewed(w)
    assert 300 < len(w.node("graph")._line.points) <= 401


def test_reviewing_a_won_game_is_not_help(window):
    w = window("mcclellan 1", animation="none")
    play(w, won_record(MCCLELLAN))
    w.use("notice/review")
    reviewed(w)
    w.keys("escape")
    assert (w.game.help, w.game.saved().helped) == (set(), 0)


def test_reviewing_the_other_variants_unfinished_game_marks_it(window):
    w = window("cornelius 1")
    w.session.play(DRAW)
    game = w.game
    w.keys("g", "t")
    w.use("game/cornelius")
    w.use("page/history")
    w.settle()
    w.use(f"review/{game.id}")
    w.keys("return", "escape", "escape", "g")
    assert (w.game.id, w.game.moves, w.game.help) == (game.id, 1, {"review"})


def test_a_past_game_that_was_reviewed_is_taken_back_where_it_stood(window):
    first = window("mcclellan 1")
    first.keys("d", "d", "d", "u", "n", "2", "return")
    first.close()
    w = window()
    w.keys("t")
    w.settle()
    w.use("page/history")
    w.use(f"review/{w.game.previous}")
    w.keys("escape", "escape", "ctrl+b")
    assert (w.played, w.session.can_redo, w.game.help) == (["d", "d"], True, {"review"})


def test_a_win_is_still_special_after_its_review(window):
    w = window("mcclellan 1", animation="none")
    for _ in range(2):
        play(w, won_record(MCCLELLAN))
    w.keys("v", "escape")
    assert "2 wins in a row." in w.notice.text
