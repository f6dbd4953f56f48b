"""Work that nobody asked for is about one review after each game, and pauses while minimised."""

import pygame
import pytest

from solitaire import deal
from solitaire.engine.moves import DRAW
from solitaire.helper import jobs, process
from solitaire.play.progress import MIN_MOVES_TO_REVIEW
from tests.cases import CORNELIUS, MCCLELLAN, sql, won_record
from tests.window import helpers


class HelperTap:
    """Records every request that the game sends to its helper process, and every reply."""

    PROBE_NUMBER = 1_000_000  # No request of the game's has it, so the game ignores its replies.

    def __init__(self, monkeypatch):
        self.requests = []  # Each is a number and a job. None in place of a job means "stop".
        self.replies = []
        self._process = None
        real_ask, real_receive = process.HelperProcess.ask, process.receive

        def ask(helper_process, number, job):
            self._process = helper_process
            self.requests.append((number, job))
            real_ask(helper_process, number, job)

        def receive(pipe):
            reply = real_receive(pipe)
            self.replies.append(reply)
            return reply

        monkeypatch.setattr(process.HelperProcess, "ask", ask)
        monkeypatch.setattr(process, "receive", receive)

    def has_finished(self, number):
        return any(reply.number == number and reply.finished for reply in self.replies)

    def assert_review_was_stopped(self, w):
        """The game has cancelled its last review, and the helper has left it unfinished."""
        reviews = [number for number, job in self.requests if job and job.work is jobs.review]
        review_number = reviews[-1]
        last_number, _job = self.requests[-1]
        assert last_number != review_number, "no later request has cancelled the review"
        reviewing_process = self._process
        # The probe must not cancel a job that is wanted.
        w.wait(lambda: not w.session.helper.is_busy)
        assert self._process is reviewing_process, "the helper did not stop, and was replaced"
        # The helper does one job at a time. Once it has answered another, the review has ended.
        self._process.ask(self.PROBE_NUMBER, jobs.Job(jobs.advise, (deal(MCCLELLAN, 1),)))
        w.wait(lambda: self.has_finished(self.PROBE_NUMBER))
        assert not self.has_finished(review_number), "the helper went on to the review's end"


def play_a_short_game(session, seed):
    session.new_deal(CORNELIUS, seed)
    session.play_all((DRAW,) * MIN_MOVES_TO_REVIEW)


def reviewed_seeds(w, home):
    """The seeds of the games whose reviews are in the games file."""
    w.settle()
    return sorted(
        int(seed) for [seed] in sql(home, "SELECT seed FROM games JOIN reviews USING (id)")
    )


def test_practice_reviews_only_the_last_game_and_progress_the_rest(session, window, home):
    earlier = session()  # It is never updated, so it reviews nothing.
    for seed in (1, 2, 3):
        play_a_short_game(earlier, seed)
    earlier.new_deal(CORNELIUS, 4)
    earlier.store.flush()
    w = window()
    assert not w.session.helper.is_busy
    for _again in range(2):
        w.keys("i")
        w.wait(lambda: w.session.backlog.stored_count)
        w.settle()  # Practice reads the file again, and would now start on another game.
        assert (reviewed_seeds(w, home), w.session.helper.is_busy) == ([3], False)
        w.keys("escape")
    w.keys("t")
    w.use("page/learning")
    w.wait(lambda: w.session.backlog.stored_count == 3)
    assert w.wait(lambda: w.node("bars")).label.startswith("Each bar is one game")
    assert reviewed_seeds(w, home) == [1, 2, 3]


@pytest.mark.parametrize(
    "back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED]
)
def test_an_ended_games_review_stops_while_minimised_and_goes_on_afterwards(
    window, home, back, monkeypatch
):
    tap = HelperTap(monkeypatch)
    w = window("cornelius 1")
    play_a_short_game(w.session, 1)
    w.session.new_deal(CORNELIUS, 2)
    w.frame()
    assert w.session.helper.is_busy
    w.post(pygame.WINDOWMINIMIZED)
    tap.assert_review_was_stopped(w)
    assert (reviewed_seeds(w, home), w.session.helper.is_busy) == ([], False)
    w.post(back)
    w.wait(lambda: w.session.backlog.stored_count)
    assert reviewed_seeds(w, home) == [1]


def test_a_wins_notice_does_not_keep_the_review_going_while_minimised(window, monkeypatch):
    tap = HelperTap(monkeypatch)
    record = won_record(MCCLELLAN)
    w = window(f"mcclellan {record.seed}", animation="none")
    w.session.play_all(record.moves)
    w.wait(helpers)
    w.post(pygame.WINDOWMINIMIZED)
    tap.assert_review_was_stopped(w)
    assert (w.session.backlog.stored_count, w.session.helper.is_busy) == (0, False)
    w.post(pygame.WINDOWRESTORED)
    assert w.session.helper.is_busy


@pytest.mark.parametrize("setting", ["odds", "indicator"])
def test_standing_help_waits_for_the_window_to_come_back(window, setting):
    w = window("mcclellan 1")
    w.post(pygame.WINDOWMINIMIZED)
    w.set(**{setting: True})
    w.settle()
    assert (helpers(), w.session.helper.is_busy, w.game.help) == ([], False, set())
    w.post(pygame.WINDOWRESTORED)
    w.wait(lambda: setting in w.game.help)


def test_a_review_that_the_player_opened_goes_on_while_minimised(window):
    w = window(won_record(MCCLELLAN)._replace(moves=won_record(MCCLELLAN).moves[:6]))
    w.keys("v")
    w.post(pygame.WINDOWMINIMIZED)
    assert w.session.helper.is_busy
    w.wait(lambda: w.review.findings.is_fully_judged)
