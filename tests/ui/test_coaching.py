"""The coach at the table, and the faults that players meet in the help of other solitaires."""

import os
import signal
import sys

import pygame
import pytest

from solitaire import advise, parse_record
from solitaire.coach.answers import LastChance
from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.moves import DRAW
from solitaire.helper import client, jobs
from solitaire.helper.client import JobProgress
from solitaire.play import proofs
from solitaire.storage import catalogue
from tests.cases import (
    CORNELIUS,
    DATA,
    MCCLELLAN,
    first_mistake,
    named_cases,
    prefix,
    stuck_record,
    won_record,
)
from tests.window import helpers

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def peek(w, key):
    w.keys(key)
    if w.node("notice/peek"):
        w.use("notice/peek")
    w.wait(lambda: w.label("remark/title") != "Thinking…")
    w.settle()
    return w.label("remark/title")


def script_solver(w, verdict_of):
    """Answers the solver's jobs with a function from a position to a Solution."""
    asked = []

    def want(work, position, seconds=None, *rest):
        progress = JobProgress()
        if work is jobs.solve:
            asked.append(seconds)
            progress.results, progress.finished = [verdict_of(position)], True
        return progress

    w.session.helper.want = want
    return asked


@variants
def test_hint_after_hint_wins_a_fair_deal_without_a_circle(window, variant):
    seed = min(catalogue.fair_seeds(variant))
    w = window(f"{variant.key} {seed}", animation="none", auto_finish="off")
    while not w.position.won:
        w.hint()
        w.keys("return")
        assert len(set(w.game.positions)) == len(w.game.positions)
    assert w.game.help == {"hint"}


def test_a_hint_shows_the_move_and_its_reason(window):
    w = window("mcclellan 1 d")
    advice, notice = advise(w.position), w.hint()
    assert notice.title == "Send the Ace of spades home"
    assert notice.text == "No card needs the Ace of spades any more, so it is safe to send home."
    assert [arrow.move for arrow in w.scene.arrows] == [advice.moves[0]]


def test_enter_plays_the_hint_even_if_it_comes_before_the_answer(window):
    w = window("mcclellan 1 d")
    w.hurried_keys("h", "return")
    assert w.played == ["d"]
    w.wait(lambda: w.played == ["d", "w-f"])
    w.wait(lambda: not w.session.helper.is_busy)
    assert (w.played, "hint" in w.game.help) == (["d", "w-f"], True)


def test_a_hint_that_shows_no_move_is_not_help(window):
    w = window(stuck_record(MCCLELLAN))
    assert w.hint().title == "Hint"
    assert "hint" not in w.game.help


def test_only_enter_plays_the_hint_and_space_is_still_for_the_cards(window):
    w = window("mcclellan 1")
    w.hint()
    w.keys("space", "return")
    assert w.played == []


def test_the_odds_and_the_tutor_are_off_at_first_and_count_as_help(window):
    record = first_mistake()
    w = window(prefix(record, -1))
    assert (w.node("status/odds"), helpers()) == (None, [])
    w.set(odds=True, tutor=True)
    w.wait(lambda: "odds" in w.game.help)
    assert w.label("status/odds") == f"Odds {min(0.99, advise(w.position).odds):.0%}"
    w.session.play(record.moves[-1])
    assert w.answer().title in ("Mistake", "Blunder")
    w.use("notice/undo")
    assert w.game.record() == prefix(record, -1)
    assert w.game.help == {"record", "head_start", "odds", "tutor"}
    w.session.play(advise(w.position).moves[0])
    w.frame()
    w.wait(lambda: not w.session.helper.is_busy)
    assert w.notice is None


def hold_back_the_helper(w):
    """Gives the function that lets it answer again."""
    w.session.helper.want = lambda *job: JobProgress()
    return lambda: delattr(w.session.helper, "want")


def test_a_verdict_that_comes_late_is_still_given_with_a_way_back(window):
    record = first_mistake()
    w = window(prefix(record, -1), tutor=True)
    release = hold_back_the_helper(w)
    for move in (record.moves[-1], DRAW, DRAW):
        w.session.play(move)
        w.frame(2)
    assert w.notice is None
    release()
    w.post(pygame.WINDOWEXPOSED)
    w.wait(lambda: w.notice)
    assert w.notice.title.endswith(f" at move {len(record.moves)}")
    w.keys("d")
    assert w.label("notice/undo") == f"Back to move {len(record.moves)}", "it can still be read"
    w.use("notice/undo")
    assert (w.game.record(), w.notice) == (prefix(record, -1), None)
    w.keys("ctrl+y")
    assert w.game.moves == len(record.moves) + 3


def test_a_verdict_goes_with_the_next_move_once_there_was_time_to_read_it(window):
    record = first_mistake()
    w = window(prefix(record, -1), tutor=True)
    w.session.play(record.moves[-1])
    key = w.answer().key
    w.frame(30)
    assert w.notice.key == key
    w.keys("d")
    assert w.notice is None or w.notice.key != key


def test_the_tutor_speaks_up_after_a_steep_fall_that_it_cannot_confirm(window):
    record = named_cases()["unproven-blunder"]
    w = window(prefix(record, -1), tutor=True)
    w.session.play(record.moves[-1])
    notice = w.answer()
    assert notice.title == "Unclear" and notice.text.endswith("cannot tell what this cost.")


def test_no_verdict_is_given_on_a_move_that_was_undone(window):
    record = first_mistake()
    w = window(prefix(record, -1), tutor=True)
    release = hold_back_the_helper(w)
    w.session.play(record.moves[-1])
    w.keys("u")
    release()
    w.post(pygame.WINDOWEXPOSED)
    assert (w.session.helper.is_busy, w.notice) == (False, None)


def test_the_first_peek_of_a_game_is_asked_about_once(window):
    w = window("mcclellan 3")
    w.keys("s", "return", "s", "s", "d")
    assert (w.played, w.game.help, w.notice) == (["d"], set(), None)
    w.keys("b")
    assert "won with help" in w.notice.text
    assert peek(w, "b") == "This game can still be won"
    w.keys("escape", "escape", "s")
    assert w.reviewing


@variants
def test_the_last_chance_shows_the_losing_move_beside_a_winning_one(window, variant):
    record = stuck_record(variant)
    w = window(record)
    title, number = peek(w, "b"), w.review.replay.cursor
    lost, wins = (arrow.move for arrow in w.scene.arrows)
    assert title == f"The last chance was move {number + 1}"
    assert lost == record.moves[number] != wins
    assert w.game.record() == record
    w.keys("return")
    assert (w.reviewing, w.game.record()) == (False, prefix(record, number))
    w.keys("ctrl+y")
    assert w.game.record() == record


def test_the_last_chance_names_the_move_that_makes_the_difference(window):
    w = window("mcclellan 4216 d d w-8 1-8 1-4 d d d d d d d w-7 8-7x3 8-f 8-f 8-5 2-8 6-2")
    assert peek(w, "b") == "The last chance was move 19"
    assert "2 of diamonds (in the waste) may need the" in w.label("remark/text")


def test_no_move_is_blamed_without_proof(window):
    w = window("mcclellan 1" + " d" * 20)

    progress = JobProgress()
    progress.results = [LastChance(last_win=11, first_loss=15)]
    w.session.helper.want_even_if_paused = lambda work, *_: (
        progress if work is jobs.last_chance else JobProgress()
    )
    assert peek(w, "b") == "Lost between moves 12 and 15"
    assert (w.review.replay.cursor, w.scene.arrows) == (11, ())


def test_a_deal_that_was_never_winnable_is_not_the_players_fault(window):
    w = window("mcclellan 54 d d")
    assert peek(w, "b") == "This deal could never be won"
    assert w.game.moves == 2


def test_a_hard_position_left_open_is_searched_once_and_never_called_lost(window):
    w = window("mcclellan 1")
    asked = script_solver(w, lambda position: Solution(Verdict.UNKNOWN))
    w.set(indicator=True)
    for _ in range(60):
        w.frame(60)
    assert (asked, w.label("status/verdict")) == ([proofs.MAX_SEARCH_SECONDS], "Not decided")
    assert w.window.idle_timeout > 1


def test_show_me_never_calls_an_undecided_position_lost(window):
    w = window("mcclellan 1")
    script_solver(w, lambda position: Solution(Verdict.UNKNOWN))
    assert peek(w, "s") == "Not decided"


def test_a_known_line_is_followed_without_asking_again(window):
    w, line = window("mcclellan 1"), parse_record("mcclellan 1 3-2 d w-f").moves
    asked = script_solver(w, lambda position: Solution(Verdict.WINNABLE, line))
    w.set(indicator=True)
    for move in line[:2]:
        w.settle()
        w.session.play(move)
    w.settle()
    assert (len(asked), w.label("status/verdict")) == (1, "Can still be won")


def test_a_new_deal_drops_the_old_answer_and_quitting_leaves_no_process(window):
    w = window("mcclellan 54")
    assert not helpers(), "the helper starts only when it is needed"
    w.set(indicator=True)
    w.keys("h", "n", "3", "return")
    w.wait(lambda: w.peeking.winnable_verdict)
    assert (w.peeking.winnable_verdict, w.notice) == (Verdict.WINNABLE, None)
    assert w.game.help == {"indicator"}
    assert helpers()
    w.close()
    assert not helpers()


def garble(helper):
    with open(f"/proc/{helper.pid}/fd/3", "wb") as pipe:  # noqa: PTH123
        pipe.write(b"\xff" * 99)


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")
@pytest.mark.parametrize(
    "harm",
    [lambda helper: helper.kill(), lambda helper: os.kill(helper.pid, signal.SIGSTOP), garble],
)
def test_a_helper_that_fails_is_logged_and_asked_the_same_again(window, home, monkeypatch, harm):
    monkeypatch.setattr(client, "_MAX_SILENT_SECONDS", 1.5)
    w = window("cornelius 3")
    w.hint()
    [first] = helpers()
    w.keys("s")
    w.use("notice/peek")
    harm(first)
    w.wait(lambda: w.label("remark/title") == "Playing the solution")
    assert first not in helpers()
    assert "helper process failed" in (home / "errors.log").read_text()


def test_a_helper_that_cannot_start_gets_a_notice_and_answers_once_it_can(window, monkeypatch):
    w = window("mcclellan 1 d")
    with monkeypatch.context() as broken:
        broken.setattr(sys, "executable", str(DATA / "nothing"))
        w.keys("h")
        w.wait(lambda: w.notice and w.notice.title == "The coach is not answering")
    w.wait(lambda: w.notice and w.notice.title == "Send the Ace of spades home")


def test_show_me_plays_on_a_copy_and_can_be_stopped_at_any_move(window):
    w = window("mcclellan 3")
    w.keys("s")
    w.use("notice/peek")
    w.wait(lambda: w.review.showing.replay and w.review.showing.replay.cursor == 5, step=0.1)
    w.hurried_keys("space")
    w.settle()
    assert w.review.showing.replay.cursor == 5
    w.keys("escape")
    assert (w.reviewing, w.game.moves, w.game.help) == (False, 0, {"review", "solution"})
    w.assert_picture_is_true()


def test_a_hint_does_not_hide_the_offer_to_finish(window):
    record = won_record(MCCLELLAN)
    w = window(prefix(record, -3))
    w.hint()
    w.use("notice/finish")
    w.keys("e")
    assert (w.position.won, w.remark) == (True, "")
