"""Rounds of puzzles: what is chosen, how it is rated, and what is kept."""

import shutil
from itertools import pairwise
from random import Random

import pytest

from solitaire import parse_record
from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import PuzzleCollection, collection_of
from solitaire.engine.moves import DRAW
from solitaire.play import progress
from solitaire.play.days import read_calendar
from solitaire.play.practice import syllabus
from solitaire.play.practice.choosing import new_puzzle
from solitaire.play.practice.rating import Rating, chance_to_solve, rating_after
from solitaire.play.practice.round import Round
from solitaire.storage.rows import Answer, PracticeEntry, PuzzleOutcome
from tests import hazards
from tests.cases import CORNELIUS, DATA, MCCLELLAN, ask, sql, won_record

DAY = 740_000
variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def answer_to(puzzle, outcome=PuzzleOutcome.SOLVED):
    return Answer(puzzle.record, 1, "", DAY, outcome, puzzle.rating, puzzle.habit or "")


@pytest.fixture
def on_day(session, monkeypatch):
    def start(day, variant=MCCLELLAN):
        monkeypatch.setattr(syllabus, "today", lambda: day)
        opened = session()
        found = syllabus.Syllabus(opened, variant)
        opened.store.flush()
        found.update()
        found.session = opened
        return found

    return start


def play(found, *outcomes):
    round, given = Round(found, None), []
    for outcome in outcomes:
        given.append(round.next_puzzle())
        round.note(given[-1], outcome)
    return given


def test_only_a_first_attempt_at_a_rated_puzzle_moves_the_rating():
    first = Answer("", 1, "", DAY, PuzzleOutcome.SOLVED, 1000, "")
    changes = {
        each: Rating().after(first._replace(outcome=each)).points - 1000 for each in PuzzleOutcome
    }
    assert changes == {"solved": 80, "helped": 0, "failed": -80, "skipped": 0}
    assert rating_after([first._replace(attempt=2), first._replace(rating=0)]) == Rating()


@variants
@pytest.mark.parametrize("strength", [1100, 1600])
def test_rounds_mix_the_habits_and_repeat_nothing(variant, strength):
    puzzles, answers, chance = collection_of(variant).puzzles, [], Random(strength)
    for _ in range(60):
        puzzle = new_puzzle(puzzles, answers)
        solved = chance.random() < chance_to_solve(strength, puzzle.rating)
        answers.append(answer_to(puzzle, PuzzleOutcome.SOLVED if solved else PuzzleOutcome.FAILED))
    assert len({each.item for each in answers}) == 60
    assert not any(one.habit and one.habit == other.habit for one, other in pairwise(answers))
    assert abs(rating_after(answers).points - strength) < 200


def test_a_chosen_habit_is_kept_to_and_when_it_runs_out_the_oldest_comes_first():
    puzzles, answers, habit = collection_of(CORNELIUS).puzzles, [], Habit.WAIT_FOR_TWIN
    count = sum(each.habit is habit for each in puzzles.values())
    for _ in range(count + 2):
        answers.append(answer_to(new_puzzle(puzzles, answers, habit)))
    assert {each.habit for each in answers} == {habit}
    assert (len(set(answers[:count])), answers[count:]) == (count, answers[:2])


def test_todays_five_go_on_after_a_restart_and_a_skip_does_not_count(on_day):
    play(on_day(DAY), PuzzleOutcome.SOLVED, PuzzleOutcome.SKIPPED, PuzzleOutcome.FAILED)
    found = on_day(DAY)
    assert [each.outcome for each in Round(found, None).answers] == ["solved", "failed"]
    play(found, *[PuzzleOutcome.SOLVED] * 3)
    assert not Round(on_day(DAY), None).is_daily
    assert Round(on_day(DAY, CORNELIUS), None).is_daily
    found = on_day(DAY + 1)
    assert (
        Round(found, None).is_daily,
        ask(found.session.store, lambda file: read_calendar(file, DAY)).streak(DAY),
    ) == (True, 1)
    assert ask(found.session.store, lambda file: file.days_practised("mcclellan")) == {DAY}


def test_missed_puzzles_all_come_back_tomorrow_unrated(on_day):
    missed = play(on_day(DAY), PuzzleOutcome.HELPED, *[PuzzleOutcome.FAILED] * 4)
    assert list(on_day(DAY).due()) == []
    found = on_day(DAY + 1)
    before, [first] = found.rating, play(found, PuzzleOutcome.SOLVED)
    assert (first, found.rating) == (missed[0], before)
    assert sum(each in missed for each in play(found, *[PuzzleOutcome.SOLVED] * 4)) == 4
    assert first not in list(on_day(DAY + 3).due())
    assert first in list(on_day(DAY + 4).due())


@pytest.mark.parametrize("level", ["easier", "usual", "harder"])
@pytest.mark.parametrize("miss", range(5))
def test_four_right_of_five_never_lower_a_new_players_rating(on_day, level, miss):
    found = on_day(DAY)
    found.session.change_settings(puzzle_level=level)
    for _round in range(4):
        before = found.rating
        play(
            found, *(PuzzleOutcome.FAILED if n == miss else PuzzleOutcome.SOLVED for n in range(5))
        )
        assert found.rating >= before
    assert on_day(DAY).rating == found.rating


def test_the_level_sets_easier_or_harder_puzzles():
    puzzles = collection_of(MCCLELLAN).puzzles
    easier, usual, harder = (
        new_puzzle(puzzles, [], None, each).rating for each in ("easier", "usual", "harder")
    )
    assert easier + 80 < usual < harder - 80


def test_five_that_are_begun_before_midnight_count_for_that_day(on_day, monkeypatch):
    found = on_day(DAY)
    round = Round(found, None)
    for number in range(5):
        monkeypatch.setattr(syllabus, "today", lambda late=number > 1: DAY + late)
        round.note(round.next_puzzle(), PuzzleOutcome.SOLVED)
    assert ask(found.session.store, lambda file: file.days_practised("mcclellan")) == {DAY}
    assert (Round(found, None).day, Round(found, None).answers) == (DAY + 1, [])


def test_yesterdays_unfinished_five_wait_to_be_finished(on_day):
    play(on_day(DAY), PuzzleOutcome.SOLVED, PuzzleOutcome.SOLVED)
    found = on_day(DAY + 1)
    calendar = ask(found.session.store, lambda file: read_calendar(file, DAY + 1))
    assert len(calendar.answers[MCCLELLAN]) == 2, "Today shows the round that its button continues"
    play(found, *[PuzzleOutcome.SOLVED] * 3)
    assert ask(found.session.store, lambda file: file.days_practised("mcclellan")) == {DAY}


def test_a_puzzle_that_was_looked_at_is_still_there_later(on_day):
    found = on_day(DAY)
    play(found, PuzzleOutcome.SOLVED)
    puzzle = Round(found, None).next_puzzle()
    found.session.save_practice(
        PracticeEntry("mcclellan 1", "mcclellan", 0, "d", "3-2", day=DAY - 1)
    )
    again = syllabus.Syllabus(found.session, MCCLELLAN)
    found.session.store.flush()
    again.update()
    assert list(again.due()) and Round(again, None).next_puzzle() == puzzle
    play(again, PuzzleOutcome.SOLVED, PuzzleOutcome.SOLVED)
    assert Round(again, None).next_puzzle() == Round(on_day(DAY), None).next_puzzle()


def test_a_missed_puzzle_that_has_left_the_collection_still_comes_back(on_day, monkeypatch):
    [missed, *_] = play(on_day(DAY), PuzzleOutcome.FAILED, *[PuzzleOutcome.SOLVED] * 4)
    rating = on_day(DAY).rating
    monkeypatch.setattr(syllabus, "collection_of", lambda variant: PuzzleCollection({}, {}))
    found = on_day(DAY + 1)
    [puzzle] = found.due()
    assert (puzzle.record, found.is_from_own_game(puzzle), found.rating) == (
        missed.record,
        False,
        rating,
    )


def test_a_due_puzzle_that_is_skipped_waits_until_tomorrow(on_day):
    missed = play(on_day(DAY), PuzzleOutcome.FAILED, *[PuzzleOutcome.SOLVED] * 4)[:1]
    assert play(on_day(DAY + 1), PuzzleOutcome.SKIPPED, PuzzleOutcome.SOLVED)[0] == missed[0]
    assert (list(on_day(DAY + 1).due()), list(on_day(DAY + 2).due())) == ([], missed)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("outcome", list(PuzzleOutcome))
def test_seeing_the_answer_to_a_mistake_is_help_on_that_deal_alone(
    on_day, session, outcome, restart
):
    record, playing = won_record(MCCLELLAN), session()
    playing.new_deal(MCCLELLAN, record.seed)
    playing.play(record.moves[0])
    playing.new_deal(MCCLELLAN, record.seed * 10 + 1)  # Its record begins with the same letters.
    item = str(record._replace(moves=record.moves[:1]))
    playing.save_practice(PracticeEntry(item, "mcclellan", 0, "d", str(record.moves[1]), day=DAY))
    found = on_day(DAY + 1)
    assert play(found, outcome)[0].record == item
    playing = session() if restart else found.session
    playing.store.flush()
    playing.update()
    assert playing.game.help == set()
    playing.take_back_deal()
    playing.play_all(record.moves[1:])
    playing.store.flush()
    playing.update()
    assert playing.game.saved().account[:2] == ("won", outcome is not PuzzleOutcome.SKIPPED)


def test_it_is_help_at_once_on_the_game_in_progress(on_day):
    found = on_day(DAY)
    puzzle = play(found, PuzzleOutcome.SKIPPED)[0]
    found.session.new_deal(MCCLELLAN, parse_record(puzzle.record).seed)
    assert found.session.game.help == set()
    found.note_answer(puzzle, PuzzleOutcome.FAILED, DAY)
    assert found.session.game.help == {"puzzle"}


def test_it_is_no_help_on_a_deal_whose_seed_only_begins_alike(on_day):
    found = on_day(DAY)
    seed = parse_record(play(found, PuzzleOutcome.FAILED)[0].record).seed
    store = found.session.store
    for other, is_help in ((seed, True), (seed // 10, False), (seed * 10, False)):
        assert ask(store, lambda file, s=other: file.has_seen_an_answer("mcclellan", s)) == is_help


def test_answers_wait_for_a_locked_file_and_are_then_saved_once(on_day, home):
    found = on_day(DAY)
    store = found.session.store
    with hazards.locked(home):
        play(found, PuzzleOutcome.SOLVED, PuzzleOutcome.FAILED)
        assert not store.flush() and store.games.unsaved
    assert store.flush() and not store.games.unsaved
    assert on_day(DAY).answers == found.answers


@pytest.mark.parametrize("edit", ["outcome = 'x'", "rating = 'hard'", "day = 'x'", "habit = 'x'"])
def test_an_odd_answer_does_no_harm(on_day, home, edit):
    play(on_day(DAY), PuzzleOutcome.SOLVED)
    on_day(DAY)
    sql(home, f"UPDATE answers SET {edit}")
    assert len(play(on_day(DAY), PuzzleOutcome.SOLVED)) == 1


def test_answers_are_recovered_from_a_damaged_file(on_day, home):
    found = on_day(DAY)
    play(found, PuzzleOutcome.SOLVED, PuzzleOutcome.FAILED)
    found.session.play(DRAW)
    found.session.store.flush()
    sql(home, "UPDATE games SET cursor = 'x'")
    on_day(DAY)
    assert list(home.glob("*damaged*"))
    assert on_day(DAY).answers == found.answers


def test_format_3s_lessons_due_mistakes_and_habit_figures_carry_over(on_day, home):
    shutil.copytree(DATA / "format-3", home)
    sql(
        home,
        "INSERT INTO practice VALUES ('cornelius lesson last_place', 'cornelius', 1, '', '', 0, 0)",
    )
    sql(home, "UPDATE reviews SET habits = habits || ' last_place:3:1:0.200'")
    found = on_day(DAY)
    assert (found.has_taken("rules"), found.has_taken(Habit.MOVE_FIRST)) == (True, False)
    assert play(found, PuzzleOutcome.SOLVED)[0].record == "mcclellan 2 d"
    assert on_day(DAY, CORNELIUS).has_taken(Habit.WAIT_FOR_TWIN)
    past = ask(found.session.store, lambda file: progress.read_practice(file, "mcclellan"))
    assert progress.tally(past.learning.reviews[:1], Habit.WAIT_FOR_TWIN) == (3, 1, 0.2)
    assert [entry.passes for entry in past.practised if entry.tempting] == [2]


def test_format_4s_answers_are_read_back(on_day, home):
    shutil.copytree(DATA / "format-4", home)
    found = on_day(DAY)
    assert {each.outcome for each in found.answers} == set(PuzzleOutcome)
    assert found.rating == 931
