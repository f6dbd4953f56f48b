"""The faults that players meet in the saved data of other solitaires."""

import contextlib
import json
import shutil
from pathlib import PureWindowsPath
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import VARIANTS
from solitaire.engine.moves import DRAW, parse_move
from solitaire.engine.record import Record
from solitaire.play.days import read_calendar
from solitaire.play.progress import read_learning
from solitaire.play.session import Session
from solitaire.storage.connection import sqlite_uri
from solitaire.storage.database import reading, writing
from solitaire.storage.errors import DamagedFileError, ErrorLog, NewerFormatError
from solitaire.storage.settings import Settings, dump_settings
from solitaire.storage.store import Store
from tests.cases import DATA, MCCLELLAN, ask, parse_settings, sql, won_record

FORMAT_1 = DATA / "format-1"


@pytest.fixture(params=["format-1", "format-2", "format-3", "format-4", "format-5"])
def stored(home, request):
    shutil.copytree(DATA / request.param, home)
    return home


def everything(path):
    with reading(path) as games:
        pages = [(games.played(key, 0, 99), games.accounts(key)) for key in VARIANTS]
        return pages, games.latest(), games.latest("mcclellan")


def test_stored_files_of_each_format_open_whole(stored, session):
    before = everything(stored / "games.sqlite")
    s = session()
    assert not s.store.damage
    assert (s.settings.theme, s.settings.auto_home, s.settings.window_width) == ("dark", True, 1200)
    assert (str(s.game.record()), s.can_redo) == ("cornelius 617 d d", True)
    assert (s.game.clock.seconds, s.game.help) == (61.5, {"hint"})
    won = len(won_record(MCCLELLAN).moves)
    assert [game[:4] for game in before[0][0][1]] == [("won", 0, 300, won), ("lost", 0, 12, 2)]
    s.switch_to(MCCLELLAN)
    assert s.game.steps == [(DRAW, parse_move("w-f"))]
    s.store.flush()
    assert sql(stored, "PRAGMA user_version") == [(5,)]
    assert everything(stored / "games.sqlite")[0][0][1] == before[0][0][1]
    names = {path.name.partition(".format-")[0] for path in stored.iterdir()}
    assert names == {"games.sqlite", "settings.json"}


def test_no_game_of_an_older_format_replaced_one_of_the_other_variant(stored, session):
    s = session()
    s.store.flush()
    assert not s.can_take_back_deal
    s.switch_to(MCCLELLAN)
    s.store.flush()
    assert s.can_take_back_deal


def test_what_format_2_added_is_read_back(home, session):
    shutil.copytree(DATA / "format-2", home)
    s = session()
    assert (s.settings.language, s.settings.text_size, s.settings.back) == ("pl", 150, "stars")
    assert ask(s.store, lambda games: read_calendar(games, 1)).wins[MCCLELLAN, 739_975].won_unaided
    assert ask(s.store, lambda games: read_learning(games, "mcclellan")).unreviewed


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 24_575), st.integers(0, 255)), min_size=1, max_size=60))
def test_a_scrambled_games_file_still_lets_the_game_start(tmp_path_factory, changes):
    data, folder = bytearray((FORMAT_1 / "games.sqlite").read_bytes()), tmp_path_factory.mktemp("s")
    for place, value in changes:
        data[place * 4093 % len(data)] = value
    (folder / "games.sqlite").write_bytes(data)
    with contextlib.closing(Store(folder)) as store:
        s = Session(store, None)
        s.new_deal(MCCLELLAN, 1)
        s.play(DRAW)
        if store.flush() or store.flush():
            assert ask(store, lambda games: games.get(s.game.id)).steps == "d"
        else:
            assert "newer version" in str(store.games.thread.recovery.cause)


def test_files_from_a_newer_version_are_left_untouched(stored, window):
    sql(stored, "PRAGMA user_version = 6")
    (stored / "settings.json").write_text('{"format": 4, "theme": ["new"]}')
    before = {path: path.read_bytes() for path in stored.iterdir()}
    w = window("mcclellan 1")
    w.keys("d")
    for _ in before:
        w.wait(lambda: w.notice and "newer version" in w.notice.text)
        w.keys("escape")
    assert {path: path.read_bytes() for path in stored.iterdir()} == before


def test_recovery_of_a_large_cut_file_changes_no_result(home, session):
    s = session(Record(MCCLELLAN, 0))
    for seed in range(1, 300):
        s.play(DRAW)
        s.new_deal(MCCLELLAN, seed)
    s.store.close()
    path = home / "games.sqlite"
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with contextlib.closing(Store(home)) as store:
        Session(store, None).save_quietly()
        store.flush()
        assert store.damage[0].recovered > 20
    assert sql(home, "SELECT DISTINCT result FROM games WHERE steps != ''") == [("lost",)]


def test_a_mistake_in_a_query_is_logged_and_the_file_stays(stored, session):
    s = session()
    assert ask(s.store, lambda games: games.query("SELECT colour FROM games")) is None
    assert "no such column" in (stored / "errors.log").read_text()
    assert not s.store.damage
    assert not list(stored.glob("*damaged*"))


def test_a_commit_is_synced_as_a_power_cut_needs(home):
    with writing(home / "games.sqlite") as games:
        assert games.query("PRAGMA synchronous") + games.query("PRAGMA fullfsync") == [(3,), (1,)]


def test_a_cut_games_file_gives_its_data_or_the_documented_error(stored):
    path = stored / "games.sqlite"
    whole, expected = path.read_bytes(), everything(path)
    for length in {*range(0, len(whole), 211), *range(0, len(whole), 512), len(whole) - 1}:
        path.write_bytes(whole[:length])
        with contextlib.suppress(DamagedFileError):
            assert everything(path) == expected, length


def test_a_cut_settings_file_gives_its_data_or_the_documented_error():
    whole = (FORMAT_1 / "settings.json").read_bytes()
    for length in range(len(whole)):
        with contextlib.suppress(DamagedFileError):
            assert parse_settings(whole[:length]) == parse_settings(whole)


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
values = scalars | st.lists(scalars, max_size=1)
entries = st.dictionaries(st.sampled_from(["format", "x", *Settings._fields]), values, max_size=4)


@settings(max_examples=400)
@given(st.binary() | entries.map(lambda stored: json.dumps({"format": 1} | stored).encode()))
def test_only_the_documented_errors_come_out_of_the_settings_reader(data):
    with contextlib.suppress(DamagedFileError, NewerFormatError):
        read = parse_settings(data)
        assert parse_settings(dump_settings(read)) == read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_a_windows_editor_are_read(encoding):
    text = '{"format": 3,\r\n"theme": "dark"}'
    assert parse_settings(text.encode(encoding)) == Settings(theme="dark")


@pytest.mark.parametrize("name", ["games.sqlite", "settings.json"])
@pytest.mark.parametrize(
    "spoil", [lambda d: b"", lambda d: d[: len(d) * 2 // 3], lambda d: b"hello"]
)
def test_a_damaged_file_is_kept_aside_and_the_game_says_so(stored, window, name, spoil):
    damaged = spoil((stored / name).read_bytes())
    (stored / name).write_bytes(damaged)
    w = window("mcclellan 1")
    assert f"{name} could not be used" in w.notice.text
    assert (stored / f"{name}.damaged-1").read_bytes() == damaged
    w.keys("d")
    w.close()
    again = window()
    assert (again.notice, again.position) == (None, w.position)


def test_what_can_be_read_of_a_cut_file_is_recovered(stored, session):
    path = stored / "games.sqlite"
    path.write_bytes(path.read_bytes()[:-100])
    assert str(session().game.record()) == "cornelius 617 d d"


@pytest.mark.parametrize(
    ("edit", "record"),
    [
        ("steps = 'd;9-9;d'", "cornelius 617 d"),
        ("cursor = 99", "cornelius 617 d d d"),
        ("seed = 'x'", None),
        ("clock = 'noon'", None),
    ],
)
def test_a_hand_edited_game_is_reported_and_its_sound_part_kept(stored, session, edit, record):
    sql(stored, f"UPDATE games SET {edit} WHERE variant = 'cornelius'")
    edited = (stored / "games.sqlite").read_bytes()
    s = session()
    s.store.flush()
    assert s.store.damage[0].name == "games.sqlite"
    assert (stored / "games.sqlite.damaged-1").read_bytes() == edited
    assert record in (None, str(s.game.record()))
    assert len(ask(s.store, lambda games: games.accounts("mcclellan"))) == 2
    again = session()
    assert again.store.flush()
    assert not again.store.damage


@pytest.mark.parametrize(
    "edit",
    [
        "clock = 29999999999",
        "revision = 30000000000",
        "sequence = 'first'",
        "sequence = 9223372036854775807",
        "place = 'last'",
        "seed = 'x' || seed",
        "variant = 'whist'",
    ],
)
def test_an_odd_value_is_set_aside_at_most_once_and_saving_goes_on(home, session, edit):
    shutil.copytree(DATA / "format-3", home)
    sql(home, f"UPDATE games SET {edit} WHERE variant = 'cornelius'")
    for _ in range(3):
        s = session()
        for _ in range(3):
            s.game.clock.seconds += 5
            s.play(DRAW)
            assert s.store.flush()
    assert len(list(home.glob("*damaged*"))) <= 1
    assert session().game.record() == s.game.record()


def test_an_earlier_judges_reviews_do_not_survive_the_migration(home, session):
    shutil.copytree(DATA / "format-2", home)
    sql(home, "INSERT OR REPLACE INTO reviews SELECT id, 1, result FROM games")
    session().play(DRAW)
    session()
    assert sql(home, "SELECT * FROM reviews WHERE given_away = 1") == []


def test_one_bad_setting_does_not_cost_the_others(stored, session):
    (stored / "settings.json").write_text('{"format": 3, "theme": "pink", "sound": false}')
    s = session()
    assert "'theme' must be one of felt, dark, contrast" in str(s.store.damage[0].fault)
    assert s.settings == Settings(sound=False)


@pytest.mark.parametrize(("second_wins", "first_wins"), [(1, 1), (1, 0), (0, 1), (0, 0)])
def test_a_game_that_two_copies_end_counts_once(session, home, first_wins, second_wins):
    record = won_record(MCCLELLAN)
    one = session(Record(MCCLELLAN, record.seed))
    one.play(record.moves[0])
    two = session()
    for copy, wins, size in ((one, first_wins, 2), (two, second_wins, 3)):
        copy.play_all(record.moves[1:size])
        if wins:
            copy.play_all(record.moves[size:])
        copy.new_deal(MCCLELLAN)
        copy.store.flush()
    assert len(sql(home, "SELECT id FROM games WHERE steps != ''")) == 2
    [account] = ask(one.store, lambda games: games.accounts("mcclellan"))
    assert account.won == (first_wins or second_wins)


def test_both_lines_of_a_game_that_two_copies_continue_are_kept(session, home):
    one = session(Record(MCCLELLAN, 1))
    one.play(DRAW)
    two = session()
    two.store.flush()
    for copy, word in ((one, "w-f"), (two, "3-2"), (one, "d"), (two, "d")):
        copy.play(parse_move(word))
        copy.store.flush()
    assert sorted(sql(home, "SELECT steps FROM games")) == [("d;3-2;d",), ("d;w-f;d",)]


def test_a_copy_that_only_looked_on_does_not_spoil_the_others_win(session, home):
    record = won_record(MCCLELLAN)
    player = session(Record(MCCLELLAN, record.seed))
    player.play(record.moves[0])
    onlooker = session()
    onlooker.store.flush()
    player.play_all(record.moves[1:])
    player.store.flush()
    onlooker.new_deal(MCCLELLAN)
    onlooker.store.flush()
    assert sql(home, "SELECT result FROM games WHERE result != 'fresh'") == [("won",)]


def test_format_4s_fresh_start_is_read_back():
    with reading(DATA / "format-4" / "games.sqlite") as games:
        assert games.fresh_start("cornelius") == ("cornelius", 1_798_000_000, 1)
        assert games.fresh_start("mcclellan") is None


def test_format_5s_count_of_mistakes_is_read_back():
    with reading(DATA / "format-5" / "games.sqlite") as games:
        assert games.review_of("5395785f4690e01d").mistakes == 0
        assert games.answers("cornelius")[-1].ends_round
    settings = parse_settings((DATA / "format-5" / "settings.json").read_bytes())
    assert (settings.hopeless_notice, settings.auto_home_offered) == (False, True)


@pytest.mark.parametrize(
    ("path", "uri"),
    [("C:/a b/#1?", "file:///C:/a%20b/%231%3F"), ("//server/share/a", "file:////server/share/a")],
)
def test_a_windows_path_becomes_a_uri_without_a_host(path, uri):
    assert sqlite_uri(PureWindowsPath(path)) == uri


def test_the_error_log_keeps_two_files_at_most_and_says_when_it_cannot_write(home):
    log = ErrorLog(home, "1.0")
    assert all(log.write(f"{number} at 100%s \udc80" + "x" * 600_000) for number in range(4))
    assert sorted(path.name for path in home.iterdir()) == ["errors.log", "errors.log.1"]
    assert "version 1.0" in log.path.read_text() and "3 at 100%s" in log.path.read_text()
    with patch("os.rename", side_effect=PermissionError(13, "In use")):
        assert not log.write("x" * 600_000)
    assert not ErrorLog(log.path).write("A file is in the way of the folder.")
