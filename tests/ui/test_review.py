"""Reviews in the real window: the report, Show why, Try again, and the ways in and out."""

import re
import sys
import time
from random import Random
from statistics import median

import pygame
import pytest

from solitaire import apply, legal_moves, parse_move, parse_record
from solitaire.coach.review.judge import judge_move
from solitaire.engine.moves import DRAW
from solitaire.helper.client import JobProgress
from solitaire.play.review.attempt import AttemptStage
from solitaire.ui.table.spots import Arrow, Highlight, ends_of
from tests.cases import (
    CORNELIUS,
    DATA,
    MCCLELLAN,
    first_mistake,
    named_cases,
    prefix,
    sql,
    stuck_record,
    with_unseen_shuffled,
    won_record,
)
from tests.desktop import keys_for
from tests.ui.test_narrator import Ear
from tests.ui.test_unasked_work import HelperTap


def play(w, record):
    """Deals the record's game and plays its moves, so that they count as the player's own."""
    w.session.new_deal(record.variant, record.seed)
    for move in record.moves:
        w.session.play(move)
    w.settle()


def reviewed(w):
    """Waits until the open review has reached its conclusion, and returns the review."""
    w.wait(lambda: w.review.findings.conclusion)
    w.settle()
    return w.review


@pytest.fixture
def at_mistake(window):
    """A window with a finished review, which shows the mistake that was the game's last move."""
    w = window("mcclellan 1")
    play(w, first_mistake())
    w.keys("v", "return")
    reviewed(w)
    return w


def report_of(window, name, size=(1366, 768), **settings):
    """A window with the finished review of the stored game that has this name."""
    w = window("mcclellan 1", size, animation="none", **settings)
    play(w, named_cases()[name])
    w.keys("v")
    if w.dialog:
        w.keys("return")
    reviewed(w)
    return w


def marked(w):
    """The colour of each highlighted card, by the card's short name."""
    return {str(each.card): each.ink for each in w.scene.highlights}


def test_it_opens_on_a_report_card_with_the_key_moment_on_the_table(window):
    w, record = report_of(window, "no-link"), named_cases()["no-link"]
    labels = [w.label(id) for id in ("result", "count/slip", "count/blunder", "remark/title")]
    assert labels == ["Lost", "1 slip", "1 blunder", "Move 97 lost the game"]
    assert re.fullmatch(r"Accuracy \d\d%", w.label("accuracy"))
    assert w.position == prefix(record, 96).position()
    assert w.scene.arrows == (Arrow(record.moves[96], "bad"), Arrow(parse_move("5-1"), "good"))
    assert w.label("chance/bad") == "You: 8 of clubs home, Certain loss"
    assert w.label("chance/good") == "The better plan, Certain win"
    assert set(marked(w)) >= {"8C", "7D"}
    assert (w.scene.tree.scrollable_areas(), w.node("moves")) == ([], None)
    w.keys("return")
    assert (w.label("remark/title"), w.label("main")) == ("Move 44", "Done")
    w.use("list")
    assert w.label("move/43").endswith("Slip")
    w.use("main")
    assert not w.reviewing


def test_a_report_with_unclear_moves_does_not_claim_that_there_was_no_mistake(window):
    w = report_of(window, "guess-with-nothing-hidden")
    assert (w.label("count/unclear"), w.node("count/mistake")) == ("2 unclear moves", None)
    assert w.node("accuracy") is None


def test_many_small_costs_with_one_cause_lead_the_review(window):
    w = report_of(window, "ignored-ace")
    assert w.label("remark/title") == "You drew over a playable card 8 times"
    assert w.position.waste[-1] in w.node("remark/text").sentence.cards
    assert w.label("remark/outcome") == "The move that finally lost this deal was move 13."
    w.use("main")
    assert w.label("remark/outcome") == "On this deal, your move lost the game."


@pytest.mark.parametrize("name", ["coin-toss", "empty-win"])
def test_a_game_with_no_mistake_has_no_red_on_the_table(window, name):
    w = report_of(window, name)
    assert (w.label("remark/title"), w.label("main")) == ("You made no mistake", "Done")
    assert (w.scene.arrows, w.scene.highlights, w.table.marks) == ((), (), [])


def test_a_won_game_opens_on_its_costliest_mistake(window):
    w = report_of(window, "silent-win")
    assert (w.label("result"), w.label("remark/title")) == ("Won", "Move 56 cost you most")
    assert w.position == prefix(named_cases()["silent-win"], 55).position()


def test_a_named_card_that_is_buried_in_the_waste_is_brought_into_view_and_marked(window):
    w = report_of(window, "other-nine")
    drawn = w.node("remark/text").sentence
    assert "(in the waste)" in drawn and "hearts" not in drawn.with_placeholders
    buried = [card for card in drawn.cards if card in w.position.waste[:-3]]
    assert {str(card) for card in buried} == {"9H"} <= set(marked(w))
    in_view = dict(w.view.motion.visible())
    [tray] = w.view.layout.trays(w.position, buried)
    assert [str(card) for card in tray.cards] == ["9H"]
    assert all(tray.box.contains(in_view[card].top_left) for card in buried)
    assert not any(
        tray.box.contains(look.top_left) for c, look in in_view.items() if c not in buried
    )
    w.assert_picture_is_true()


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_naming_an_unseen_card_does_not_show_where_it_lies(window, variant):
    w, pictures = window(f"{variant.key} 1", animation="none"), set()
    position = w.position
    w.window.playing.highlights = lambda: (Highlight(position.stock[0]),)
    for seed in range(4):
        w.arrange(with_unseen_shuffled(position, Random(seed)) if seed else position)
        pictures.add(w.pixels())
    assert len(pictures) == 1
    is_face_up = w.view.motion.appearances[position.stock[0]].turn == 1
    assert is_face_up == (variant is CORNELIUS), "only there is it known to be in the stock"


def test_a_reader_hears_the_report_and_the_moment_in_words(window):
    w = window("mcclellan 1")
    play(w, named_cases()["no-link"])
    ear = Ear(w)
    w.keys("v")
    reviewed(w)
    assert re.match(r"Lost. Accuracy \d+%. 1 slip. 0 mistakes. 1 blunder. Move 97 lost", ear.news)
    assert (
        ear.news.count("Certain loss") == 1
        and "The 7 of diamonds may need the 8 of clubs to land on." in ear.news
    )
    w.use("why")
    w.wait(lambda: "Step 1 of" in (ear.news or ""))
    assert "Accuracy" not in ear.news


def test_the_report_and_show_why_work_by_touch(window):
    def tap(id):
        w.frame(0.5)
        x, y = w.node(id).box.centre
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            w.post(kind, touch_id=1, finger_id=1, x=x / 800, y=y / 600)

    w = report_of(window, "no-link", (800, 600))
    tap("why")
    w.wait(lambda: w.review.showing.steps)
    tap("main")
    assert w.review.showing.step_index == 1
    tap("leave")
    tap("main")
    assert w.review.replay.cursor == 43


def test_a_move_that_is_not_checked_yet_looks_so_and_is_not_blamed(window):
    w, last = window(first_mistake()), len(first_mistake().moves) - 1
    progress = JobProgress()
    progress.results = [judge_move(w.game.position_after(0), first_mistake().moves[0])]
    w.session.helper.want_even_if_paused = lambda *job: progress
    w.keys("v", "left")
    assert w.node("remark/text") is None and "Checking each move" in w.label("remark/title")
    assert (w.node("graph")._curve.dots, w.node("retry")) == ((), None)
    w.use("list")
    assert w.label(f"move/{last}").endswith("…")


def test_closing_a_review_stops_its_work(window, monkeypatch):
    tap = HelperTap(monkeypatch)
    w = window("cornelius 1" + " d" * 64 + " r" + " d" * 10)
    w.keys("v")
    w.wait(lambda: w.review.findings.judgements)
    w.keys("escape")
    tap.assert_review_was_stopped(w)


def test_show_why_waits_at_each_step_and_ends_on_the_two_outcomes(window):
    w, record = report_of(window, "other-nine"), named_cases()["other-nine"]
    w.use("why")
    story, titles = w.review.showing, []
    w.wait(lambda: story.steps)
    for step in story.steps:
        w.frame(60)
        titles.append(w.label("remark/title"))
        assert bool(w.node("shuffle")) == story.is_shuffled
        assert ("later" in w.texts()) == (step.moves_skipped > 0)
        outcomes = [node.label for node in map(w.node, ("outcome/bad", "outcome/good")) if node]
        w.assert_picture_is_true()
        w.keys("return")
    assert titles[:2] + titles[-1:] == ["How it fails", "How it fails", "The difference"]
    assert [step.card.name in text for text in outcomes] == [True, True]
    assert (w.review.showing, w.position) == (w.review.replay, prefix(record, -1).position())
    assert w.game.record() == record


def test_try_again_goes_on_to_the_next_decision_without_its_answer(window):
    w = window("mcclellan 42" + " d" * 8)
    w.keys("v")
    findings, asked = reviewed(w).findings, []
    w.use("retry")
    while len(asked) < 9:
        asked.append(w.review.replay.cursor)
        assert (w.scene.arrows, w.scene.highlights, w.node("chance/good")) == ((), (), None)
        w.use("answer")
        assert w.node("chance/good")
        if not w.node("main"):
            break
        w.use("main")
    assert len(asked) == 2 and asked == findings.moments


def test_try_again_accepts_another_move_that_is_as_good_and_takes_it_back(window):
    w = window("mcclellan 42" + " d" * 8)
    w.keys("v")
    reviewed(w).try_again(7)
    attempt, start = w.review.showing, w.position
    other = next(
        move
        for move in legal_moves(start)
        if move != attempt.mistake.better[0] and judge_move(start, move).label == "good"
    )
    w.keys(*(key.lower() for key in keys_for(other)))
    w.wait(lambda: attempt.stage in (AttemptStage.SOLVED, AttemptStage.PARTLY_SOLVED))
    w.keys("u")
    assert w.position == start


def test_the_graph_the_list_and_the_keys_step_through_the_game(at_mistake):
    w, review, last = at_mistake, at_mistake.review, len(first_mistake().moves) - 1
    plot = w.node("graph").plot
    w.click((plot.x, plot.centre[1]))
    assert review.replay.cursor == 0
    w.use("list")
    w.use("move/2")
    w.keys("right")
    assert review.replay.cursor == 3
    w.keys("down")
    assert review.replay.cursor == last
    w.keys("end", "up")
    assert review.replay.cursor == last
    w.assert_picture_is_true()


def test_the_play_button_keeps_the_focus_when_it_becomes_stop(at_mistake):
    w = at_mistake
    w.keys("home")
    w.use("list")
    w.use("play")
    assert (w.window.modes.focus.id, w.label("play")) == ("play", "Stop")
    w.keys("return")
    assert (w.window.modes.focus.id, w.review.replay.is_playing) == ("play", False)


def test_an_attempt_hides_its_answer_and_never_touches_the_game(at_mistake):
    w, before = at_mistake, at_mistake.game.saved()
    better, played = w.review.judgement.better_move, first_mistake().moves[-1]
    w.use("retry")
    attempt = w.review.showing
    assert (w.scene.arrows, w.node("chance/good")) == ((), None)
    w.drag(*(w.at(*spot) for spot in ends_of(w.position, played)))
    w.wait(lambda: attempt.failure_story and attempt.failure_story.steps)
    w.keys("right", "right", "right", "right")
    assert (attempt.stage, w.label("remark/title")) == (AttemptStage.WRONG, "How it fails")
    w.keys("ctrl+z")
    assert (w.position, attempt.stage) == (attempt.start, AttemptStage.ASKING)
    w.assert_picture_is_true()
    w.keys(*(key.lower() for key in keys_for(better)))
    w.wait(lambda: attempt.stage is AttemptStage.SOLVED)
    assert w.label("remark/title") == "Well done!" and w.node("chance/bad") is None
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
    assert w.node("show") is None
    w.keys("s")
    assert "sees the hidden cards" in w.texts() and "solution" not in w.game.help
    w.use("peek")
    w.wait(lambda: w.label("remark/title") == "Cannot be won")
    w.keys("home", "s")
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
    assert w.wait(lambda: sql(home, "SELECT given_away FROM reviews"))[0][0] > cost / 2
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
    w.keys("home", "right", "u", "r", "h", "g", "e", "a")
    w.frame(1)
    assert (heard, w.dialog, w.game.clock.seconds) == ([], None, seconds)
    assert not w.node("toolbar/undo").enabled


@pytest.mark.parametrize("opening", [("v", "return"), ("i", "return")], ids=["review", "puzzle"])
def test_rules_settings_and_copy_work_in_every_mode_and_a_new_deal_leaves_it(window, opening):
    w = window("mcclellan 1")
    w.keys("d", *opening)
    w.settle()  # A puzzle is chosen only once the earlier answers have been read from the disk.
    w.wait(lambda: not w.session.helper.is_busy)
    mode, position = w.window.modes.current, w.position
    for name in ("rules", "settings", "new"):
        if name == "settings":
            w.use("toolbar/menu")
        w.use(f"menu/{name}" if w.dialog else f"toolbar/{name}")
        assert w.dialog.id == name
        w.keys("escape")
    w.keys("ctrl+c")
    assert parse_record(pygame.scrap.get_text()).position() == position == w.position
    assert (w.window.modes.current, w.remark) == (mode, "Copied to the clipboard")
    w.keys("n", "2", "return")
    assert (w.reviewing, w.game.seed, w.position) == (False, 2, w.game.position)
    w.assert_picture_is_true()


def test_a_review_says_when_the_helper_fails_and_goes_on_once_it_works(window, monkeypatch):
    w = window("mcclellan 1 d d")
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", str(DATA / "nothing"))
        w.keys("v")
        w.wait(lambda: w.label("remark/title") == "The coach is not answering")
    w.wait(lambda: w.review.findings.conclusion)


def test_the_longest_game_is_reviewed_with_progress_quick_frames_and_a_thinned_graph(window):
    record = stuck_record(MCCLELLAN)
    position = record.position()
    there, back = next(
        (move, back)
        for move in legal_moves(position)
        for back in legal_moves(apply(position, move))
        if apply(apply(position, move), back) == position
    )
    round_trips = (100_000 - len(record.moves)) // 2
    w = window(record._replace(moves=record.moves + (there, back) * round_trips))
    titles, frame_seconds, real_frame = set(), [], w.window.frame

    def timed_frame(now):
        started = time.thread_time()  # Processor time, which other programs do not lengthen.
        real_frame(now)
        frame_seconds.append(time.thread_time() - started)
        titles.add(w.label("remark/title"))

    w.window.frame = timed_frame
    w.keys("v")
    w.wait(lambda: w.review.findings.conclusion, seconds=180)
    assert len({title for title in titles if title.startswith("Checking each move")}) > 1
    assert median(frame_seconds) < 0.03  # About ten times the usual.
    assert 300 < len(w.node("graph")._curve.points) <= 401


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
    assert w.result("streak").startswith("Wins in a row: 2")
