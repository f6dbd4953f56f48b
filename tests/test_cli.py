"""Tests of the command line, and of the public Python functions behind its commands.

A *record* is a game as text: its variant, its seed and its moves. The `home` fixture is the
temporary folder in which the game stores its files.
"""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import solitaire
from solitaire import analysis, parse_record
from solitaire.cli.main import main
from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record
from tests.cases import CORNELIUS, ROOT, RULES


def test_show_prints_the_specified_json(capsys):
    case = RULES[20]  # Any reference case will do. Each has a record and its expected position.
    assert main(["show", "--json", *case["record"].upper().split()]) == 0
    assert json.loads(capsys.readouterr().out) == {"record": case["record"], **case["position"]}


def test_show_as_text_hides_face_down_cards(capsys):
    main(["show", "mcclellan 1"])
    assert "Pile 1   ## ## ## TS" in capsys.readouterr().out


def test_a_file_or_standard_input_stands_in_for_a_record(capsys, tmp_path, monkeypatch):
    data = "mcclellan #1\r\n3–2".encode("utf-16")
    (tmp_path / "game.txt").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for name in (str(tmp_path / "game.txt"), "-"):
        main(["show", "--file", name, "--json"])
        assert json.loads(capsys.readouterr().out)["record"] == "mcclellan 1 3-2"


def test_show_with_no_record_prints_the_game_last_played(capsys, session):
    playing = session(Record(CORNELIUS, 617))
    playing.play(DRAW)
    playing.store.flush()
    main(["show", "--json"])
    assert json.loads(capsys.readouterr().out)["record"] == "cornelius 617 d"


@pytest.mark.parametrize(
    ("record", "seconds", "verdict"),
    [
        ("mcclellan 3", "1", "winnable"),
        ("mcclellan 54", "5", "unwinnable"),
        ("cornelius 1", "0", "unknown"),
    ],
)
def test_solve_exits_0_for_every_verdict(capsys, record, seconds, verdict):
    assert main(["solve", record, "--json", "--seconds", seconds]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["verdict"] == verdict
    final_position = parse_record(" ".join([record, *answer["moves"]])).position()
    assert final_position.won == bool(answer["moves"])


def test_a_survey_writes_the_catalogue_and_resumes(capsys, home):
    assert main(["survey", "mcclellan", "3-5"]) == 0
    assert "3 of 3" in capsys.readouterr().err
    catalogue = home / "seeds" / "mcclellan.csv"
    first = catalogue.read_text()
    assert [line.split(",")[0] for line in first.split()] == ["seed", "3", "4", "5"]
    assert first.startswith("seed,grade")
    # With no time to solve, only the new seed is left unknown: the others are not solved again.
    main(["survey", "mcclellan", "3-6", "--seconds", "0"])
    assert "3 winnable, 0 unwinnable, 1 unknown" in capsys.readouterr().out
    assert catalogue.read_text() == first


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"seed,grade,wins\n3,easy,12\n", "line 2 of"),
        (b"seed,grade,wins,fair\n3,easy,12,1\n4,easy\n", "line 3 of"),
        ("seed,grade,wins,fair\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_survey_leaves_a_catalogue_that_it_cannot_read(capsys, tmp_path, data, cause):
    (tmp_path / "mcclellan.csv").write_bytes(data)
    assert main(["survey", "mcclellan", "3-3", "--folder", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / "mcclellan.csv").read_bytes() == data


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "'dance' is not a command"),
        ("show", "no game has been played"),
        ("show mcclellan", "needs a seed"),
        ("show mcclellan -5", "'-5' is not a seed"),
        ("show mcclellan 1 --colour", "--colour"),
        ("show --file nowhere.txt", "nowhere.txt"),
        ("show mcclellan 1 --file x", "not both"),
        ("play mcclellan 1 3-3", "'3-3' is illegal"),
        ("solve", "empty"),
        ("advise mcclellan 1 3-3", "'3-3' is illegal"),
        ("review mcclellan x", "'x' is not a seed"),
        ("solve mcclellan 1 --seconds nan", "'nan' is not a number of seconds"),
        ("survey mcclellan", "FIRST-LAST"),
        ("survey mcclellan 9-1", "ends before it starts"),
        ("survey klondike 1-2", "not a game"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    assert main(words.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_only_play_imports_pygame():
    script = (
        "import sys; from solitaire.cli.main import main; main(['show', 'mcclellan 1']);"
        "main(['solve', 'mcclellan 54']); sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_play_without_a_display_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "solitaire"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=20)
    assert done.returncode == 2
    assert "cannot open a window" in done.stderr.splitlines()[-1]


def test_advise_and_review_print_what_their_functions_give(capsys):
    record = "mcclellan 4216 d d w-8 1-8"
    assert main(["advise", record, "--json"]) == 0
    advice = solitaire.advise(parse_record(record).position())
    expected = {"moves": list(map(str, advice.moves)), "odds": advice.odds, "text": advice.text}
    assert json.loads(capsys.readouterr().out) == expected | {"steps": list(advice.steps)}
    assert main(["review", record, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    review = solitaire.review(parse_record(record))
    assert (printed["text"], printed["lost_at"]) == (review.text, None)
    assert [each["move"] for each in printed["moves"]] == record.split()[2:]
    assert list(printed["moves"][0]) == ["move", "odds", "cost", "luck", "label", "better", "text"]


def run_program(*words, **options):
    """Runs the command line in a process of its own, and captures its standard error."""
    command = [sys.executable, "-m", "solitaire", *words]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", ["show mcclellan 1", "--help", "--version", "advise mcclellan 1"])
def test_output_that_cannot_be_written_gets_one_line_and_a_closed_pipe_none(words):
    with Path("/dev/full").open("w") as full:
        done = run_program(*words.split(), stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr
    reader, writer = os.pipe()
    os.close(reader)
    assert run_program(*words.split(), stdout=writer).stderr == ""
    os.close(writer)


def test_a_folder_name_that_the_output_cannot_encode_is_escaped():
    # The survey prints its folder, and the path of the tests' home folder contains "Zoë".
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = run_program("survey", "mcclellan", "54-54", env=environment, stdout=subprocess.PIPE)
    assert (done.returncode, "Zo\\xeb" in done.stdout) == (0, True)


def test_running_out_of_memory_gets_one_line(capsys, monkeypatch):
    monkeypatch.setattr(analysis, "solve", lambda *arguments: bytearray(2**60))
    assert main(["solve", "mcclellan 1"]) == 1
    assert capsys.readouterr().err == "solitaire: out of memory\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("victim", ["helper", "survey"])
def test_a_survey_outlives_a_helper_and_ends_quietly_when_told_to(victim):
    # The survey that loses a helper runs to its end. The other must be long enough to interrupt.
    last_seed = 8 if victim == "helper" else 999
    command = [sys.executable, "-m", "solitaire", "survey", "mcclellan", f"3-{last_seed}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as survey:
        survey.stderr.read(1)  # Wait for the progress bar, by when the helpers are running.
        helpers = psutil.Process(survey.pid).children()
        if victim == "helper":
            helpers[0].kill()
        else:
            survey.terminate()
        errors = survey.communicate(timeout=90)[1]
    assert "Traceback" not in errors
    if victim == "helper":
        assert (survey.returncode, "6 of 6" in errors) == (0, True)
    else:
        assert (survey.returncode, "6 of 6" in errors) == (130, False)
    _ended, still_running = psutil.wait_procs(helpers, timeout=5)
    assert not still_running


def test_the_functions_take_names_and_text_and_say_what_they_cannot_take():
    position = solitaire.deal("mcclellan", 1)
    assert solitaire.apply(position, "d") == parse_record("mcclellan 1 d").position()
    with pytest.raises(solitaire.MalformedError, match="not a number of seconds"):
        solitaire.solve(position, float("nan"))
    for function in (solitaire.advise, solitaire.review, solitaire.legal_moves, solitaire.solve):
        with pytest.raises(TypeError, match="must be"):
            function(5)


@pytest.mark.parametrize(("words", "box_count"), [([], 1), (["play", "mcclellan 1"], 0)])
def test_an_error_before_the_window_is_put_in_a_box_if_a_desktop_started_it(
    monkeypatch, capsys, home, words, box_count
):
    shown = []
    monkeypatch.setattr("solitaire.app.run", lambda opening: 1 / 0)
    monkeypatch.setattr("solitaire.ui.platform.message_box.show_error", shown.append)
    assert main(words) == 1
    assert "cannot start: ZeroDivisionError" in capsys.readouterr().err
    assert len(shown) == box_count
    assert all(str(home / "errors.log") in message for message in shown)
    assert "Traceback" in (home / "errors.log").read_text(encoding="utf-8")
