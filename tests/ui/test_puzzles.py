"""Puzzles and Today's five, in the window."""

import pygame
import pytest

from solitaire import parse_record
from solitaire.coach.explain.reasons import reason_for_last_move
from solitaire.coach.puzzles.collection import PuzzleCollection, collection_of
from solitaire.coach.puzzles.goals import goals_of
from solitaire.core.view import view_of
from solitaire.engine.rules import apply_all, legal_moves
from solitaire.play import days, dealer
from solitaire.play.practice import syllabus
from solitaire.ui.table.spots import ends_of
from solitaire.words.habits import habit_name
from solitaire.words.reasons import reason_text
from tests import hazards
from tests.cases import CORNELIUS, MCCLELLAN, sql
from tests.desktop import keys_for
from tests.ui.test_narrator import Ear
from tests.ui.test_practice import asked, solve
from tools.puzzles.checking import is_good

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


@pytest.fixture
def at_puzzle(window, monkeypatch):
    """Opens a round whose only puzzle is the first that fits."""

    def open_at(fits, variant=MCCLELLAN, **settings):
        puzzle = next(filter(fits, collection_of(variant).puzzles.values()))
        only = PuzzleCollection({}, {puzzle.record: puzzle})
        monkeypatch.setattr(syllabus, "collection_of", lambda variant: only)
        w = window(f"{variant.key} 1", animation="none", **settings)
        w.keys("i", "return")
        return w, asked(w), puzzle

    return open_at


def is_plain_combination(puzzle):
    return len(puzzle.line) == 3 and puzzle.habit


def test_todays_five_end_on_a_summary_and_show_in_toolbar_calendar_and_progress(
    window, monkeypatch
):
    w = window("mcclellan 1", animation="none")
    assert "waiting" in w.node("toolbar/today").hint
    w.keys("i", "return")
    skipped = asked(w).puzzle
    w.use("skip")
    for number in range(5):
        exercise = asked(w)
        assert exercise.puzzle != skipped and f"Puzzle {number + 1} of 5" in w.texts()
        if number == 1:
            w.play(exercise.puzzle.tempting)
            w.wait(lambda: w.course.exercise.story and w.course.exercise.story.steps is not None)
            assert w.label("remark/title") in ("How it fails", "This move wins less often")
            assert "Better" not in w.texts()
            w.keys("ctrl+z")
        if number == 2:
            w.use("answer")
            for move in exercise.puzzle.line:
                assert [arrow.move for arrow in w.scene.arrows] == [move]
                w.use("main")
        else:
            solve(w, exercise)
        assert ("This puzzle comes back in 1 day." in w.texts()) == (number in (1, 2))
        w.use("main")
    rating = w.course.syllabus.rating
    assert (w.label("remark/title"), w.label("rating")) == ("3 of 5 solved", f"Rating {rating}")
    assert int(w.label("change").replace("−", "-").replace("±", "")) == rating - 1000
    w.use("more")
    assert asked(w) and "Puzzle 1 of 5" in w.texts()
    w.keys("escape")
    assert w.label("five") == "Five more"
    w.keys("escape", "c")
    w.settle()
    assert "waiting" not in w.node("toolbar/today").hint
    assert (w.label("streak"), w.label("five/mcclellan")) == ("1 day in a row", "Five more")
    assert w.node(f"day/{dealer.today()}").hint == "Five puzzles"
    w.keys("escape", "t")
    w.use("page/learning")
    w.settle()
    assert (w.label("rating"), w.label("solved")) == (str(rating), "Puzzles solved: 3 of 5.")
    assert w.node("rating_graph").hint.endswith(f", {rating}")
    monkeypatch.setattr(days, "today", lambda: dealer.today() + 1)
    w.keys("escape")
    w.wait(lambda: "waiting" in w.node("toolbar/today").hint)


@variants
def test_nothing_gives_the_answer_away_and_the_whole_plan_is_played(at_puzzle, variant):
    w, exercise, puzzle = at_puzzle(is_plain_combination, variant, find_card=True)
    for move in puzzle.line:
        w.move(w.at(*ends_of(w.position, move)[0]), held=False)
        assert (w.table.marks, w.scene.arrows, exercise.outcome) == ([], (), None)
        assert habit_name(puzzle.habit) not in w.texts()
        w.play(move)
    assert (w.label("remark/title"), exercise.outcome) == ("Well done!", "solved")
    assert w.label("habit/name") == habit_name(puzzle.habit)
    assert w.label("remark/text") == reason_text(
        reason_for_last_move(view_of(exercise.start), puzzle.line), exercise.start
    )
    assert "Better" not in w.texts(), "the trap is shown only on request"
    w.keys("d")
    assert w.remark == "This puzzle is over"
    w.use("why")
    w.wait(lambda: w.label("remark/title") in ("How it fails", "This move wins less often"))


def test_the_answer_goes_on_from_the_moves_that_were_found(at_puzzle):
    w, exercise, puzzle = at_puzzle(is_plain_combination, CORNELIUS)
    assert w.node("notice/waste")
    w.play(puzzle.line[0])
    assert (
        w.label("remark/text")
        == f"{len(puzzle.line) - 1} move{'s' * (len(puzzle.line) > 2)} to go."
    )
    w.use("answer")
    assert (exercise.outcome, w.scene.arrows[0].move) == ("failed", puzzle.line[1])


def test_another_way_to_the_payoff_is_right_too(at_puzzle):
    def other_place(puzzle):
        position = parse_record(puzzle.record).position()
        before, last = apply_all(position, puzzle.line[:-1]), puzzle.line[-1]
        alike = (
            m
            for m in legal_moves(before)
            if m != last and (m.source, m.cards) == (last.source, last.cards)
        )
        return next((m for m in alike if m.target >= 0 <= last.target and is_good(before, m)), None)

    w, exercise, puzzle = at_puzzle(other_place)
    for move in (*puzzle.line[:-1], other_place(puzzle)):
        w.play(move)
    assert w.wait(lambda: exercise.outcome) == "solved"


def test_a_missed_puzzle_comes_back_in_disguise(at_puzzle, monkeypatch):
    w, first, puzzle = at_puzzle(is_plain_combination)
    w.use("answer")
    w.use("close")
    monkeypatch.setattr(syllabus, "today", lambda: dealer.today() + 1)
    w.keys("escape", "i", "return")
    again = asked(w)
    assert again.puzzle == puzzle and again.start.tableau != first.start.tableau
    w.play(again.tempting)
    w.wait(lambda: again.outcome == "failed" and not again.is_waiting)
    w.keys("ctrl+z")
    solve(w, again)
    assert w.label("remark/title") == "That is right."


def test_a_hint_gives_the_habit_and_then_the_card_and_counts_as_help_at_once(at_puzzle, home):
    w, exercise, puzzle = at_puzzle(is_plain_combination)
    w.keys("h")
    w.settle()
    assert (w.label("habit/name"), w.scene.arrows) == (habit_name(puzzle.habit), ())
    assert (sql(home, "SELECT outcome FROM answers"), w.node("skip")) == ([("helped",)], None)
    w.keys("h")
    assert w.scene.arrows == ((puzzle.answer, "good", True),)
    w.keys("ctrl+c")
    assert pygame.scrap.get_text() == puzzle.record
    solve(w, exercise)
    assert (w.label("remark/title"), w.game.help) == ("That is right.", set())


def test_a_puzzle_is_played_by_keyboard_and_read_out(at_puzzle):
    w, _exercise, puzzle = at_puzzle(is_plain_combination)
    w.keys("escape")
    ear = Ear(w)
    w.keys("return")
    asked(w)
    assert "Puzzle 1 of 5. Play the best plan." in ear.news
    for move in puzzle.line:
        w.keys(*(key.lower() for key in keys_for(move)))
    w.wait(lambda: "Well done!" in (ear.news or ""))
    assert "Solved. Rating 1" in ear.news
    assert w.window.modes.focus.id == "main"


def test_a_puzzle_is_played_by_touch(at_puzzle):
    w, exercise, puzzle = at_puzzle(lambda p: len(p.line) == 1 and p.answer.target >= 0)
    for spot in ends_of(w.position, puzzle.answer):
        w.frame(0.6)
        x, y = w.at(*spot)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            w.post(kind, touch_id=1, finger_id=1, x=x / 800, y=y / 600)
    assert exercise.outcome == "solved"


def test_practice_says_when_it_cannot_save_and_asks_before_quitting(window, home):
    w = window("mcclellan 1", animation="none")
    with hazards.locked(home):
        w.keys("i", "return")
        solve(w, asked(w))
        assert "another program is using the file" in w.wait(lambda: w.node("unsaved")).label
        w.quit()
        assert (w.dialog.id, w.window.running) == ("unsaved", True)
        w.use("cancel")
    w.wait(lambda: not w.node("unsaved"))
    w.settle()
    assert sql(home, "SELECT outcome FROM answers") == [("solved",)]
    assert len(w.course.syllabus.answers) == 1
    w.quit()
    assert not w.window.running


def test_a_game_with_no_puzzles_offers_none(window, monkeypatch):
    monkeypatch.setattr(syllabus, "collection_of", lambda variant: PuzzleCollection({}, {}))
    w = window("mcclellan 9")
    w.keys("i")
    assert not w.node("five").enabled
    w.keys("escape")
    w.answer("h")
    w.use("notice/lesson")
    assert w.label("remark/title") == "There is nothing to practise here yet."


def test_a_good_move_outside_the_plan_is_not_counted_as_one_of_it(at_puzzle):
    w, exercise, puzzle = at_puzzle(is_plain_combination, CORNELIUS)
    w.play(puzzle.line[0])
    attempt, later = exercise.attempt, {goal.face for goal in goals_of(exercise.start, puzzle.line)}
    moves = (move for move in legal_moves(w.position) if not move.uses_stock)
    attempt._accept(next(m for m in moves if w.position.lifted(m)[0].face not in later))
    w.settle()
    assert w.label("remark/title") == "That costs nothing. Go on."
