"""Statistics can be exported, and can start afresh."""

import csv
import io
import re

from solitaire.engine.moves import DRAW
from solitaire.engine.record import parse_record
from solitaire.play.export import as_csv
from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, reading, writing
from solitaire.storage.salvage import salvage
from tests import hazards
from tests.cases import CORNELIUS, MCCLELLAN, sql, won_record

WIN = won_record(MCCLELLAN)
LONG_SEED = 2**64 - 1


def lose(w, seed, variant=MCCLELLAN):
    w.session.new_deal(variant, seed)
    w.session.play(DRAW)
    w.session.new_deal(variant, seed)


def win(w):
    w.session.new_deal(MCCLELLAN, WIN.seed)
    w.session.play_all(WIN.moves)


def played_and_won(w):
    w.keys("escape", "t")
    w.wait(lambda: w.node("figure/played"))
    return [int(w.label(f"figure/{name}").split()[-1]) for name in ("played", "won")]


def rows_of(data, delimiter=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def export(w):
    w.keys("t")
    w.settle()
    w.use("page/history")
    w.use("export")
    w.wait(lambda: w.node("exported"))
    said = w.label("exported")
    w.keys("escape")
    return said


def test_the_export_has_every_past_game_with_a_record_that_replays(window, home):
    w = window("mcclellan 1")
    win(w)
    lose(w, LONG_SEED, CORNELIUS)
    said = export(w)
    [path] = home.glob("*.csv")
    assert path.name in said
    won, lost = rows_of(path.read_bytes())
    assert (won["Result"], parse_record(won["Record"])) == ("Won without help", WIN)
    assert (lost["Game"], lost["Seed"], lost["Moves"]) == ("Cornelius", f"#{LONG_SEED}", "1")
    assert re.fullmatch(r"20\d\d-\d\d-\d\d \d\d:\d\d UTC[+-]\d{4}", lost["Date"])
    assert lost["Record"] == f"cornelius {LONG_SEED} d"
    export(w)
    assert len(list(home.glob("*.csv"))) == 2


def test_nothing_from_an_edited_games_file_becomes_a_formula():
    game = Game(MCCLELLAN, 3).saved()._replace(level="=1+1", steps='=A1,"\n@x', cursor=1)
    [row] = rows_of(as_csv([game]))
    assert all(cell == "" or cell[0].isalnum() or cell == "#3" for cell in row.values())


def test_where_the_comma_is_the_decimal_sign_cells_are_parted_by_semicolons(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert rows_of(as_csv([Game(MCCLELLAN, 3).saved()]), ";")[0]["Seed"] == "#3"


def test_an_export_that_fails_says_why_and_works_once_the_cause_has_gone(
    window, tmp_path, monkeypatch
):
    w, folder = window("mcclellan 1"), tmp_path / "Documents"
    lose(w, 1)
    monkeypatch.setattr("solitaire.play.export.export_folder", lambda: folder)
    folder.touch()
    assert export(w).startswith("Nothing could be written")
    folder.unlink()
    assert export(w).startswith("Your games are in")
    assert len(list(folder.iterdir())) == 1


def test_a_fresh_start_deletes_nothing_lasts_and_is_undone_step_by_step(window, home):
    w = window("mcclellan 1")
    lose(w, 5, CORNELIUS)
    win(w)
    lose(w, 1)
    assert played_and_won(w) == [2, 1]
    games = sql(home, "SELECT * FROM games WHERE result != 'fresh'")
    w.use("afresh")
    assert played_and_won(w) == [0, 0]
    assert sql(home, "SELECT * FROM games WHERE result != 'fresh'") == games
    lose(w, 4)
    assert played_and_won(w) == [1, 0]
    w.use("afresh")
    w.close()
    w = window()
    assert played_and_won(w) == [0, 0]
    w.use("game/cornelius")
    w.settle()
    assert w.label("figure/played") == "Played: 1"
    for figures in ([0, 0], [1, 0]):
        assert played_and_won(w) == figures
        w.use("undo_afresh")
    assert played_and_won(w) == [3, 1]
    assert not w.node("undo_afresh")


def test_games_after_a_fresh_start_count_though_both_were_saved_late(window, home):
    w = window("mcclellan 1")
    with hazards.being_read(home):
        lose(w, 1)
        w.session.past.start_afresh(MCCLELLAN)
        win(w)
        assert w.store.games.unsaved
    w.wait(lambda: not w.store.games.unsaved)
    assert played_and_won(w) == [1, 1]


def test_a_fresh_start_survives_the_salvage_of_a_damaged_file(window, home, tmp_path):
    w = window("mcclellan 1")
    for seed in (1, 4, 5):
        lose(w, seed)
        w.settle()
    w.session.past.start_afresh(MCCLELLAN)
    win(w)
    w.close()
    with writing(tmp_path / FILE_NAME) as new:
        salvage(home / FILE_NAME, new)
    with reading(tmp_path / FILE_NAME) as new:
        start = new.fresh_start("mcclellan")
        assert [game.result for game in new.accounts("mcclellan", since=start)] == ["won"]
