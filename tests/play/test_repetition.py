"""A player's own mistakes come back on time, whatever happens to the program or the clock."""

import shutil

import pytest

from solitaire.coach.answers import Habit
from solitaire.engine.moves import DRAW
from solitaire.play import progress
from solitaire.play.practice import syllabus
from solitaire.play.practice.syllabus import Syllabus
from solitaire.storage.rows import PracticeEntry, PuzzleOutcome, SavedReview
from tests.cases import DATA, MCCLELLAN, ask, sql

DAY = 740_000
MISTAKE = PracticeEntry("mcclellan 1", "mcclellan", 0, "d", "3-2", day=DAY)


@pytest.fixture
def on_day(session, monkeypatch):
    """Starts the program on that day. No earlier copy is closed, as after a kill."""

    def start(day):
        monkeypatch.setattr(syllabus, "today", lambda: day)
        opened = session()
        found = Syllabus(opened, MCCLELLAN)
        opened.store.flush()
        found.update()
        return found

    session().save_practice(MISTAKE)
    return start


def due(found):
    return list(found.due())


def answer(found, right=True):
    [puzzle] = due(found)
    found.note_answer(puzzle, PuzzleOutcome.SOLVED if right else PuzzleOutcome.FAILED, found.today)
    assert due(found) == []


def test_it_comes_back_after_a_day_three_days_and_a_week_and_then_retires(on_day):
    due_on = []
    for day in range(30):
        if due(found := on_day(DAY + day)):
            due_on.append(day)
            answer(found)
    assert due_on == [1, 4, 11]


def test_a_wrong_answer_starts_it_again(on_day):
    answer(on_day(DAY + 1))
    answer(on_day(DAY + 4), right=False)
    assert due(on_day(DAY + 5))


def test_two_copies_that_both_set_it_count_one_attempt(on_day, home):
    first, second = on_day(DAY + 1), on_day(DAY + 1)
    answer(first)
    on_day(DAY + 1)
    answer(second, right=False)
    on_day(DAY + 1)
    assert sql(home, "SELECT attempts, passes FROM practice") == [(1, 1)]


def test_a_second_review_of_the_game_does_not_start_it_again(on_day, session):
    answer(on_day(DAY + 1))
    session().save_practice(MISTAKE)
    assert due(on_day(DAY + 2)) == []


@pytest.mark.parametrize("wrong_day", [DAY + 9000, DAY - 9000])
def test_an_attempt_by_a_wrong_clock_does_not_put_it_off(on_day, wrong_day):
    answer(on_day(wrong_day))
    answer(on_day(DAY + 4))


def test_it_waits_while_its_deal_is_being_played(on_day, session):
    playing = session()
    playing.new_deal(MCCLELLAN, 1)
    playing.play(DRAW)
    assert due(on_day(DAY + 1)) == []
    playing.new_deal(MCCLELLAN, 2)
    assert due(on_day(DAY + 1))


@pytest.mark.parametrize("edit", ["item = 'x'", "answer = '9-9'", "day = 'soon'", "passes = -4"])
def test_an_odd_row_does_no_harm(on_day, home, edit):
    on_day(DAY)
    sql(home, f"UPDATE practice SET {edit}")
    assert len(due(on_day(DAY + 1))) == edit.startswith(("day", "passes"))


def test_it_is_recovered_from_a_damaged_file(on_day, home):
    on_day(DAY)
    on_day(DAY)
    sql(home, "UPDATE games SET cursor = 'x'")
    on_day(DAY)
    assert list(home.glob("*damaged*"))
    assert due(on_day(DAY + 1))


def test_format_3_keeps_what_was_practised_and_reviewed(home, session):
    shutil.copytree(DATA / "format-3", home)
    found = ask(session().store, lambda file: progress.read_practice(file, "mcclellan"))
    assert any(entry.tempting for entry in found.practised)
    assert progress.tally(found.learning.reviews, Habit.MOVE_FIRST).kept


def test_accuracy_and_the_costliest_habit_come_from_the_last_twenty_games():
    old = [SavedReview("", 0.9, 30, "home_last:1:2:0.900")] * 5
    new = [SavedReview("", 0.1, 50, "turn_first:3:1:0.100 home_last:2:0:0.000 odd")] * 20
    found = progress.LatestReviews(old + new, [])
    figures = [progress.accuracy_of(games) for games in (found.earlier, found.recent)]
    assert [round(figure, 2) for figure in figures] == [0.5, 0.95]  # For 3 and 0.2 points each.
    assert found.costliest_of(list(Habit)) is Habit.TURN_FIRST
    assert progress.tally(found.recent, Habit.TURN_FIRST).share_kept == 0.75
    assert progress.accuracy_of(new[:2]) is None
