"""Reading a *record*, a game as text, however it was typed, pasted or saved."""

import contextlib
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solitaire import IllegalMoveError, MalformedError, parse_record
from solitaire.engine.deal import MAX_SEED
from tests.cases import CORNELIUS, MCCLELLAN, ROOT, random_record

CLEAN = "mcclellan 1 3-2 d w-f"
# The same record, as a person with a word processor might write it.
TYPED = "# Zoë’s game\r\n\r\nMcClellan\xa0#1;\t3–2×1,D\rW-F\n"


@given(st.sampled_from([MCCLELLAN, CORNELIUS]), st.integers(0, MAX_SEED), st.integers(0, 200))
def test_records_round_trip(variant, seed, length):
    record = random_record(variant, seed, length)
    assert parse_record(str(record)) == record


encodings = pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)


@encodings
def test_a_saved_record_reads_like_a_clean_one(encoding):
    assert str(parse_record(TYPED.encode(encoding))) == CLEAN


@encodings
@pytest.mark.parametrize("length", [0, 1, 5, 200])
@pytest.mark.parametrize("separator", [" ", ",", "\t", "\r\n", "\xa0"])
def test_a_record_full_of_an_editors_signs_reads_at_any_length(encoding, length, separator):
    record = random_record(CORNELIUS, 617, length)
    text = str(record).replace(" ", separator).replace("-", "–").replace("x", "×")
    assert parse_record(text.encode(encoding)) == record


def test_bytes_that_are_no_text_say_so():
    with pytest.raises(MalformedError, match="cannot be read as text: save it as UTF-8"):
        parse_record(b"\x89PNG\r\n\x1a\n\x81\x8d\x90")


def test_only_a_record_in_bytes_loads_the_library_for_encodings():
    script = """
import sys
from solitaire import VARIANTS, parse_record
from solitaire.play.practice.rules_lesson import rules_script_of
from solitaire.storage.settings import read_content
parse_record("mcclellan 1"), rules_script_of(VARIANTS["mcclellan"])
read_content(b'{"format": 2}')
print("charset_normalizer" in sys.modules)
parse_record(b"mcclellan 1")
print("charset_normalizer" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["False", "True"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TYPED,
        "mcclellan\n#1\n  # a note\n3-2 d w-fx1",
        '"mcclellan","1","3-2","d","w-f",,',
        "McClellan · Seed 1 3-2 d w-f",
        "mcclellan\u202f001\u20283−2\u200b d w—f",
    ],
)
def test_a_typed_record_reads_like_a_clean_one(text):
    assert str(parse_record(text)) == CLEAN


@pytest.mark.parametrize("word", ["3--5", "0-2", "3-5x0", "f-3", "3-w", "234", "٣-٥", "#note"])
def test_a_malformed_word_is_named_with_its_place(word):
    with pytest.raises(MalformedError, match=f"line 2, word 2: '{word}' is malformed"):
        parse_record(f"mcclellan 1\nd {word}")


@pytest.mark.parametrize("word", ["3-3", "3-fx2", "11-1", "w-1x2", "r"])
def test_an_illegal_word_is_named_with_its_place(word):
    with pytest.raises(IllegalMoveError, match=f"line 1, word 4: '{word}' is illegal as move 2"):
        parse_record(f"mcclellan 1 d {word}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("klondike 1", "'klondike' is not a game"),
        ("mcclellan", "needs a seed"),
        ("mcclellan d", "'d' is not a seed"),
        ("mcclellan -1", "'-1' is not a seed"),
        ("mcclellan 1.0", "'1.0' is not a seed"),
        (f"mcclellan {MAX_SEED + 1}", "too large"),
        ("mcclellan 1" + " " * 1_000_000, "over 1 MB"),
        ("mcclellan 1" + " d" * 100_001, "over 100,000 moves"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_says_why(text, message):
    with pytest.raises(MalformedError, match=message):
        parse_record(text)


# Random text that is close to a record, and so gets past the first checks.
near_records = st.text("0123456789wfdrx-# \n,–", max_size=40).map("cornelius ".__add__)


@settings(max_examples=600)
@given(st.binary() | st.text() | near_records)
@example("mcclellan " + "9" * 5000)
@example("mcclellan 1 1-2x" + "9" * 5000)
@example("mcclellan 1 \udcff")
def test_only_the_documented_errors_come_out(source):
    with contextlib.suppress(MalformedError, IllegalMoveError):
        record = parse_record(source)
        assert parse_record(str(record)) == record


def test_moves_after_the_dot_of_a_shared_line_are_never_dropped():
    assert str(parse_record("mcclellan #8 · 1-f d")) == "mcclellan 8 1-f d"
    assert str(parse_record("McClellan #8 · Easy · Won: 90 moves in 3:05.")) == "mcclellan 8"
    for text in ("mcclellan #8 · 1--f", "mcclellan #8 · then 1-f"):
        with pytest.raises(MalformedError, match="word 3"):
            parse_record(text)


@pytest.mark.parametrize(("seed", "says"), [("1x", "such as 100"), ("9" * 20, "too large")])
def test_a_bad_seeds_message_has_no_long_number(seed, says):
    with pytest.raises(MalformedError, match=says) as raised:
        parse_record(f"mcclellan {seed}")
    assert sum(map(str.isdigit, str(raised.value))) < 8
