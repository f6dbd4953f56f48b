"""Lessons, drills and the player's own mistakes, in the window."""

import pygame
import pytest

from solitaire import advise, parse_move
from solitaire.coach.answers import Habit
from solitaire.coach.habits.drills import read_drills
from solitaire.engine.moves import DRAW, HOME
from solitaire.helper import jobs
from solitaire.play import dealer
from solitaire.play.practice import syllabus
from solitaire.words.manual import Topic
from tests.cases import CORNELIUS, MCCLELLAN, sql
from tests.desktop import keys_for
from tests.ui.test_narrator import Ear

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def asked(w):
    return w.wait(lambda: w.window.modes.playable)


def solve(w, exercise):
    """The coach's plan settles the question at one of its moves."""
    for move in exercise.attempt.mistake.better:
        w.play(move)
        w.wait(lambda: exercise.is_over or exercise.takes_moves)
        if exercise.is_over:
            return


def first_drill(variant, habit):
    return next(drill for drill in read_drills(variant) if drill.habit is habit)


def play_up_to(w, drill):
    w.session.new_deal(drill.record.variant, drill.record.seed)
    w.session.play_all(drill.record.moves)
    w.settle()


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
    assert lesson.topics_shown == set(Topic)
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
    w.use(f"lesson/{variant.habits[0]}")
    for habit in variant.habits:
        exercise = asked(w)
        assert exercise.drill.habit == habit
        w.play(exercise.drill.tempting)
        story = w.wait(lambda: w.course.exercise.story)
        w.wait(lambda: w.course.exercise.story.steps)
        w.keys(*["return"] * (len(story.steps) - 1))
        assert w.label("remark/text").endswith("The game is lost.")
        w.keys("return")
        solve(w, exercise)
        assert "without this one" in w.texts()
        w.keys("return")
    assert w.course.subject == "drills"
    w.keys("escape")
    w.settle()
    assert all("You have taken" in w.node(f"lesson/{habit}").hint for habit in variant.habits)
    assert sql(home, "SELECT * FROM games") == games


def test_a_round_counts_first_attempts_and_the_next_has_other_drills(window):
    w = window("mcclellan 1", animation="none")
    w.keys("i", "return")
    seen = []
    for number in range(5):
        exercise = asked(w)
        seen.append(exercise.drill)
        assert w.scene.arrows == ()
        if number == 1:
            w.play(exercise.drill.tempting)
            w.wait(lambda: w.course.exercise.story)
            w.keys("ctrl+z")
        if number == 2:
            w.use("answer")
            assert w.scene.arrows[-1].move == exercise.drill.answer
        else:
            solve(w, exercise)
        last_words = w.texts()
        w.keys("return")
    assert "Right at the first attempt: 3 of 5." in last_words
    assert {drill.habit for drill in seen} == set(MCCLELLAN.habits)
    w.close()
    w = window()
    w.keys("i")
    w.settle()
    w.keys("return")
    assert asked(w).drill not in seen


def test_a_drill_is_played_by_keyboard_and_read_out(window):
    w = window("mcclellan 1")
    ear = Ear(w)
    w.keys("i", "return")
    exercise = asked(w)
    assert "Drill 1 of 5. Find the best move." in ear.news
    assert ear.focus.startswith(("news/", "card/"))
    w.keys(*(key.lower() for key in keys_for(exercise.drill.answer)))
    w.wait(lambda: "Well done!" in (ear.news or ""))
    assert w.window.modes.focus.id == "main"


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
    drill, w = first_drill(MCCLELLAN, Habit.HOME_LAST), window("mcclellan 1", animation="none")
    play_up_to(w, drill)
    w.play(drill.tempting)
    w.keys("n", "2", "return")
    w.use("notice/review")
    w.wait(lambda: w.review.findings.conclusion and w.session.backlog.stored)
    w.review.seek(len(drill.record.moves))
    w.settle()
    assert w.node("lesson").hint.startswith("Send cards home last")
    w.use("lesson")
    assert asked(w).drill.habit is Habit.HOME_LAST
    w.keys("escape")
    assert w.review.replay.cursor == len(drill.record.moves)
    w.keys("escape", "i")
    w.settle()
    assert w.node("due") is None
    w.close()

    monkeypatch.setattr(syllabus, "today", lambda: dealer.today() + 1)
    w = window()
    w.keys("i")
    w.wait(lambda: w.node("due"))
    w.keys("return")
    while (exercise := asked(w)).drill.record != drill.record:
        assert exercise.drill.habit is None
        w.use("answer")
        w.use("main")
    solve(w, exercise)
    assert "It comes back in 3 days." in w.texts()
    assert w.course.tasks[-1].drill.habit is Habit.HOME_LAST, "it has cost this player most"


def test_a_review_that_was_cut_short_is_made_up_for(window, home, monkeypatch):
    drill, w = first_drill(MCCLELLAN, Habit.HOME_LAST), window("mcclellan 1")
    play_up_to(w, drill)
    w.session.play(drill.tempting)
    w.session.new_deal(MCCLELLAN, 2)
    w.close()
    assert sql(home, "SELECT * FROM practice") == []
    monkeypatch.setattr(syllabus, "today", lambda: dealer.today() + 1)
    w = window()
    w.keys("i")
    w.wait(lambda: w.node("due"))


def test_a_game_with_no_drills_says_so(window):
    w = window("mcclellan 1")
    progress = w.session.helper.want(jobs.drills, MCCLELLAN)
    progress.results, progress.finished = [[]], True
    w.keys("i", "return")
    assert w.label("remark/title") == "There is nothing to practise here yet."


def test_a_hint_gives_the_idea_then_the_card_then_the_move(window):
    w = window("mcclellan 1 d")
    assert (w.answer("h").title, w.scene.arrows) == ("A card can go home", ())
    assert w.answer("return").title == "Look at the Ace of spades"
    assert [mark.ink for mark in w.table.marks].count("good") == 1
    assert w.answer("h").title == "Send the Ace of spades home"
    assert w.played == ["d"]


def test_a_plan_stays_on_show_while_it_is_followed_and_goes_when_it_is_left(window):
    w = window("cornelius 7 10-4x4 9-8x4 1-8x4 d d d")
    later = w.hint().steps
    second = advise(w.position).steps[1]
    assert "(in pile 6)" in w.notice.title, "both Jacks of clubs are in view"
    w.play(w.scene.arrows[0].move)
    assert later[0].startswith("2. ") and second.startswith(w.notice.text)
    w.play(DRAW)
    assert w.notice is None


def test_a_hint_names_its_habit_and_its_lesson_leads_back_to_the_hint(window):
    w = window("mcclellan 9")
    title = w.answer("h").title
    assert w.notice.text.startswith("Move before you draw")
    w.use("notice/lesson")
    assert asked(w).drill.habit is Habit.MOVE_FIRST
    w.keys("escape")
    assert (w.notice.title, w.position) == (title, w.game.position)


@pytest.mark.parametrize("tutor", [True, False])
def test_the_tutor_warns_before_a_double_click_sends_a_needed_card_home(window, tutor):
    drill, w = first_drill(CORNELIUS, Habit.KEEP_CARD), window("mcclellan 1", tutor=tutor)
    play_up_to(w, drill)
    assert drill.tempting.target == HOME
    w.click(w.at(drill.tempting.source), times=2)
    if tutor:
        assert (w.notice.title, w.game.record()) == ("This card may still be needed", drill.record)
        assert "tutor" in w.game.help
        w.frame(0.5)
        w.click(w.at(drill.tempting.source), times=2)
    assert parse_move(w.played[-1]) == drill.tempting
