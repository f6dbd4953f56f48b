"""What is stored is right, whatever another copy or another program does with the files."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record
from solitaire.play.practice import syllabus
from solitaire.play.practice.rating import rating_after
from solitaire.play.practice.round import Round
from solitaire.play.statistics import read_totals
from solitaire.storage.database import FILE_NAME, reading, writing
from solitaire.storage.errors import StorageError
from solitaire.storage.rows import PuzzleOutcome
from solitaire.storage.salvage import salvage
from tests import hazards
from tests.cases import DATA, MCCLELLAN, ask, sql
from tests.desktop import wait_until

DAY = 740_000
SOLVED, FAILED = PuzzleOutcome.SOLVED, PuzzleOutcome.FAILED


# Practice


@pytest.fixture
def set_day(monkeypatch):
    return lambda day: monkeypatch.setattr(syllabus, "today", lambda: day)


def open_practice(copy):
    """Return a syllabus as soon as it would let a round begin."""
    practice = syllabus.Syllabus(copy, MCCLELLAN)
    wait_until(lambda: practice.update() or practice.is_ready)
    return practice


def play_round(practice, *outcomes):
    puzzles = Round(practice, None)
    for outcome in outcomes:
        puzzles.note(puzzles.next_puzzle(), outcome)
    return puzzles


def stored_answers(copy):
    wait_until(copy.store.flush)
    return ask(copy.store, lambda file: file.answers("mcclellan"))


def test_five_answers_given_while_the_file_is_locked_join_the_history(session, home, set_day):
    set_day(DAY)
    practice = open_practice(session())
    for _ in range(16):
        play_round(practice, *[SOLVED] * 5)
    set_day(DAY + 1)
    copy = session()
    earlier = stored_answers(copy)
    with hazards.locked(home):
        practice = open_practice(copy)
        puzzles = play_round(practice, *[SOLVED] * 5)
        assert {a.item for a in puzzles.answers} & {a.item for a in earlier}
        shown_while_locked = practice.known_rating, puzzles.rating_change(puzzles.answers[0])
    answers = stored_answers(copy)
    assert (answers[:80], len(answers)) == (earlier, 85)
    assert ask(copy.store, lambda file: file.days_practised("mcclellan")) == {DAY, DAY + 1}
    assert shown_while_locked == (None, 0)
    wait_until(lambda: practice.update() or practice.has_history)
    assert practice.answers == answers
    assert practice.known_rating == rating_after(answers).points >= rating_after(earlier).points


def test_an_answer_given_just_before_the_history_is_taken_in_is_rated_rightly(session):
    play_round(open_practice(session()), SOLVED)
    copy = session()
    practice = syllabus.Syllabus(copy, MCCLELLAN)
    copy.store.flush()  # The reply is ready now, and lacks the answer that follows.
    play_round(practice, SOLVED)
    wait_until(lambda: practice.update() or practice.has_history)
    assert [answer.attempt for answer in practice.answers] == [1, 2]


def test_a_puzzle_that_is_missed_again_while_the_file_is_locked_comes_back(session, home, set_day):
    set_day(DAY)
    play_round(open_practice(session()), FAILED)
    copy = session()
    sql(home, "UPDATE practice SET attempts = 4, passes = 3")
    set_day(DAY + 20)
    with hazards.locked(home):
        play_round(open_practice(copy), FAILED)
    assert [answer.attempt for answer in stored_answers(copy)] == [1, 2]
    assert sql(home, "SELECT attempts, passes, day FROM practice") == [(5, 0, DAY + 20)]


def test_a_round_goes_on_after_leaving_practice_while_the_file_is_locked(session, home):
    copy = session()
    copy.store.flush()
    with hazards.locked(home):
        play_round(open_practice(copy), SOLVED, SOLVED)
        assert len(Round(open_practice(copy), None).answers) == 2
    assert len(stored_answers(copy)) == 2


def test_a_file_that_can_be_read_but_not_written_still_gives_the_history(session, home):
    play_round(open_practice(session()), SOLVED, SOLVED)
    copy = session()
    with hazards.full_disk(home):
        copy.play(DRAW)
        wait_until(lambda: copy.saving.is_failing)
        assert len(Round(open_practice(copy), None).answers) == 2


def test_an_answer_counts_though_another_copy_has_skipped_that_puzzle(session):
    one, two = session(), session()
    first, second = open_practice(one), open_practice(two)
    play_round(first, PuzzleOutcome.SKIPPED)
    one.store.flush()
    play_round(second, SOLVED)
    assert [answer.outcome for answer in stored_answers(two)] == ["skipped", "solved"]


@pytest.mark.parametrize(
    "disturb", [hazards.replace_with_a_copy, lambda home: (home / FILE_NAME).unlink()]
)
def test_this_runs_practice_is_stored_once_in_a_replaced_file(session, home, disturb):
    copy = session()
    play_round(open_practice(copy), SOLVED, FAILED)
    before = stored_answers(copy)
    disturb(home)
    assert stored_answers(copy) == before
    assert sql(home, "SELECT attempts, passes FROM practice") == [(1, 0)]


# Other readers that must not take an unreadable file for an empty one


def test_the_streak_is_unknown_until_the_file_has_been_read(session, home):
    copy = session()
    copy.store.flush()
    with hazards.locked(home):
        wait_until(lambda: copy.days.calendar and copy.days.is_unreadable)
    wait_until(lambda: copy.days.calendar and not copy.days.is_unreadable)


def test_a_folder_that_may_not_be_searched_is_not_taken_for_an_empty_one(home, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", refuse)
        patch.setattr(Path, "exists", lambda path: False)  # As it answers from Python 3.14 on.
        with pytest.raises(StorageError), reading(home / FILE_NAME):
            pass


def test_a_damaged_file_that_is_locked_is_not_salvaged_as_empty(home, tmp_path):
    shutil.copytree(DATA / "format-4", home)
    with hazards.locked(home), pytest.raises(StorageError), writing(tmp_path / FILE_NAME) as new:
        salvage(home / FILE_NAME, new)
    with writing(tmp_path / FILE_NAME) as new:
        assert salvage(home / FILE_NAME, new) == len(sql(home, "SELECT id FROM games"))
        assert len(new.query("SELECT * FROM answers")) == len(sql(home, "SELECT * FROM answers"))


# Fresh starts


def lose_games(copy, seeds):
    for seed in seeds:
        copy.new_deal(MCCLELLAN, seed)
        copy.play(DRAW)
        copy.store.flush()
    copy.new_deal(MCCLELLAN, 999)
    copy.store.flush()


def games_counted(copy):
    return ask(copy.store, lambda file: read_totals(file, "mcclellan")).overall.played


def test_games_after_a_fresh_start_count_though_another_copy_has_moved(session):
    one = session(Record(MCCLELLAN, 1))
    lose_games(one, range(10, 30))
    two = session()
    two.switch_to(two.next_variant)
    two.play(DRAW)
    two.store.flush()
    one.past.start_afresh(MCCLELLAN)
    assert games_counted(one) == 0
    lose_games(one, range(30, 33))
    assert games_counted(one) == 3


def test_the_migration_mends_a_fresh_start_that_lies_beyond_every_game(home):
    shutil.copytree(DATA / "format-4", home)
    sql(home, "UPDATE games SET dated = place")
    sql(home, "UPDATE fresh_starts SET dated = 2.5, place = 80")
    with reading(home / FILE_NAME) as file:
        assert file.fresh_start("cornelius").place == 2


# Older and later releases


@pytest.mark.parametrize(("games_format", "settings_format"), [(1, 1), (2, 2), (3, 2), (4, 2)])
def test_a_copy_of_each_migrated_file_is_kept(session, home, games_format, settings_format):
    old = DATA / f"format-{games_format}"
    shutil.copytree(old, home)
    games = sql(home, "SELECT * FROM games")
    for theme in ("felt", "contrast"):
        copy = session()
        copy.play(DRAW)
        copy.change_settings(theme=theme)
        copy.store.close()
    kept_settings = home / f"settings.json.format-{settings_format}"
    assert kept_settings.read_bytes() == (old / "settings.json").read_bytes()
    (home / f"{FILE_NAME}.format-{games_format}").replace(home / FILE_NAME)
    assert sql(home, "PRAGMA user_version") == [(games_format,)]
    assert sql(home, "SELECT * FROM games") == games


@pytest.mark.parametrize(("theme", "is_damaged"), [("dark", False), ("pink", True)])
def test_an_unknown_setting_is_ignored_and_kept(session, home, theme, is_damaged):
    home.mkdir()
    path, later = home / "settings.json", {"music": {"volume": [1, 2]}}
    path.write_text(json.dumps({"format": 3, "theme": theme, "odds": True, **later}))
    copy = session()
    copy.change_settings(sound=False)
    assert copy.store.flush()
    assert (bool(copy.store.damage), copy.settings.odds) == (is_damaged, True)
    assert json.loads(path.read_text()).items() >= {"sound": False, **later}.items()


def test_two_copies_both_remember_the_lesson_that_they_offered(session):
    one, two = session(), session()
    for copy, key in ((one, "mcclellan"), (two, "cornelius")):
        copy.change_settings(tips_seen={**copy.settings.tips_seen, key: 1})
        copy.store.flush()
    assert session().settings.tips_seen == {"mcclellan": 1, "cornelius": 1}
