"""Lessons, hints and the player's own mistakes, in the window."""

import pygame
import pytest

from solitaire import advise, parse_move, parse_record
from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.puzzles.collection import collection_of
from solitaire.engine.moves import DRAW, HOME
from solitaire.play import dealer
from solitaire.play.practice import syllabus
from solitaire.play.practice.course import PuzzleRoundSubject
from solitaire.words.manual import RuleTopic
from tests.cases import CORNELIUS, MCCLELLAN, sql

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def asked(w):
    return w.wait(lambda: w.window.modes.playable)


def solve(w, exercise):
    """The coach's plan settles the question at one of its moves."""
    for move in exercise.attempt.mistake.better:
        w.play(move)
        w.wait(lambda: exercise.is_over or not exercise.is_waiting)
        if exercise.is_over:
            return


def play_up_to_lesson(w, variant, habit):
    """As a game of the player's own. Gives its record, and the tempting move."""
    puzzle = collection_of(variant).lessons[habit]
    record = parse_record(puzzle.record)
    w.session.new_deal(variant, record.seed)
    w.session.play_all(record.moves)
    w.settle()
    return record, puzzle.tempting


@variants
def test_the_first_lesson_is_offered_once_and_shows_every_kind_of_move(window, variant):
    w = window(f"{variant.key} 1", tips_seen={})
    w.use("notice/learn")
    lesson = w.course.rules
    w.play(DRAW)
    assert (lesson.played, "follow the arrow" in w.remark) == (0, True)
    while lesson.next_move:
        assert [arrow.move for arrow in w.scene.arrows] == [lesson.next_move]
        w.play(lesson.next_move)
    assert lesson.topics_shown == set(RuleTopic)
    w.keys("return")
    assert (w.position, w.notice) == (w.game.position, None)
    w.keys("g")
    assert w.notice.title.startswith("New to")


def test_five_moves_decline_the_first_lesson(window):
    w = window("mcclellan 1", tips_seen={})
    w.keys(*"ddddd")
    assert (w.notice, w.session.settings.tips_seen) == (None, {"mcclellan": 1})


@variants
def test_each_habits_lesson_shows_the_tempting_move_fail_and_says_its_worth(window, home, variant):
    w = window(f"{variant.key} 1", animation="none")
    w.keys("d", "i")
    w.settle()
    games = sql(home, "SELECT * FROM games")
    w.use(f"lesson/{habits_of(variant)[0]}")
    for habit in habits_of(variant):
        exercise = asked(w)
        assert exercise.puzzle.habit == habit
        w.play(exercise.puzzle.tempting)
        story = w.wait(lambda: w.course.exercise.story)
        w.wait(lambda: w.course.exercise.story.steps)
        w.keys(*["return"] * (len(story.steps) - 1))
        assert w.label("remark/text").endswith("game is lost.")
        w.keys("return")
        solve(w, exercise)
        assert " in 100" in w.texts()
        w.keys("return")
    assert w.course.subject == PuzzleRoundSubject()
    while w.reviewing:
        w.keys("escape")
    w.settle()
    assert all("You have taken" in w.node(f"lesson/{habit}").hint for habit in variant.habits)
    assert sql(home, "SELECT * FROM games") == games


def test_a_lesson_is_played_by_touch(window):
    def tap(point):
        w.frame(0.5)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            w.post(kind, touch_id=1, finger_id=1, x=point[0] / 800, y=point[1] / 600)

    w = window("mcclellan 1", tips_seen={})
    tap(w.node("notice/learn").box.centre)
    move = w.course.rules.next_move
    tap(w.at(move.source))
    tap(w.at(move.target))
    assert w.course.rules.played == 1


def test_a_lost_games_mistake_leads_to_its_lesson_and_comes_back_tomorrow(window, monkeypatch):
    w = window("mcclellan 1", animation="none")
    record, tempting = play_up_to_lesson(w, MCCLELLAN, Habit.HOME_LAST)
    w.play(tempting)
    w.keys("n", "2", "return")
    w.use("notice/review")
    w.wait(lambda: w.review.findings.conclusion and w.session.backlog.stored_count)
    w.review.seek(len(record.moves))
    w.settle()
    assert w.node("lesson").hint.startswith("Send cards home last")
    w.use("lesson")
    assert asked(w).puzzle.habit is Habit.HOME_LAST
    w.keys("escape")
    assert w.review.replay.cursor == len(record.moves)
    w.keys("escape", "i")
    w.settle()
    assert w.node("due") is None
    w.close()

    monkeypatch.setattr(syllabus, "today", lambda: dealer.today() + 1)
    w = window()
    w.keys("i")
    w.wait(lambda: w.node("due"))
    w.keys("return")
    while (exercise := asked(w)).record != record:
        assert exercise.puzzle.is_from_own_game
        w.use("answer")
        w.use("main")
    solve(w, exercise)
    assert "This puzzle comes back in 3 days." in w.texts()


def test_a_review_that_was_cut_short_is_made_up_for(window, home, monkeypatch):
    w = window("mcclellan 1")
    _record, tempting = play_up_to_lesson(w, MCCLELLAN, Habit.HOME_LAST)
    w.session.play(tempting)
    w.session.new_deal(MCCLELLAN, 2)
    w.close()
    assert sql(home, "SELECT * FROM practice") == []
    monkeypatch.setattr(syllabus, "today", lambda: dealer.today() + 1)
    w = window()
    w.keys("i")
    w.wait(lambda: w.node("due"))


def test_a_plan_stays_on_show_while_it_is_followed_and_goes_when_it_is_left(window):
    w = window("cornelius 7")
    w.hint()
    second = advise(w.position).steps[1]
    assert "(in pile 10)" in w.notice.title, "both Fives of diamonds are in view"
    w.play(w.scene.arrows[0].move)
    assert second.startswith(w.notice.text)
    w.play(DRAW)
    assert w.notice is None


def test_a_hint_names_its_habit_and_its_lesson_leads_back_to_the_hint(window):
    w = window("mcclellan 9")
    title = w.answer("h").title
    assert w.notice.footnote == "Habit: Move before you draw"
    w.use("notice/lesson")
    assert asked(w).puzzle.habit is Habit.MOVE_FIRST
    w.keys("escape")
    assert (w.notice.title, w.position) == (title, w.game.position)


@pytest.mark.parametrize("tutor", [True, False])
def test_the_tutor_warns_before_a_double_click_sends_a_needed_card_home(window, tutor):
    w = window("mcclellan 1", tutor=tutor)
    record, tempting = play_up_to_lesson(w, CORNELIUS, Habit.KEEP_CARD)
    assert tempting.target == HOME
    w.click(w.at(tempting.source), times=2)
    if tutor:
        assert (w.notice.title, w.game.record()) == ("This card may still be needed", record)
        assert "tutor" in w.game.help
        w.frame(0.5)
        w.click(w.at(tempting.source), times=2)
    assert parse_move(w.played[-1]) == tempting
