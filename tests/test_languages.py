"""The translations are complete, and words, dates and numbers take each language's forms."""

import datetime
import subprocess
import sys

import pytest

import solitaire
from solitaire.engine.cards import Card
from solitaire.engine.problems import Cause, problem
from solitaire.words.figures import move_count_text, percent
from solitaire.words.language import problem_text, use_language
from solitaire.words.region import date_text, grouped
from tests.cases import ROOT
from tools import translations


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en")


@pytest.fixture(scope="module")
def wanted():
    return translations.template()


@pytest.mark.parametrize("code", translations.CODES)
def test_each_translation_is_complete_and_compiled(wanted, code):
    catalogue = translations.read(code)
    assert translations.faults(catalogue, wanted) == []
    assert translations.compiled(catalogue) == translations.compiled_of(code).read_bytes()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "not translated"),
        ("Stapel {nummer}", "other placeholders"),
        ("{pile:gen}", "form"),
        ("{pile", "brace"),
    ],
)
def test_a_bad_translation_is_found(wanted, text, fault):
    catalogue = translations.read("de")
    catalogue["Pile {pile}"].string = text
    del catalogue["Undo"]
    catalogue.add("An old text", "Ein alter Text")
    missing, bad, stale = translations.faults(catalogue, wanted)
    assert ("missing" in missing, fault in bad, "no longer" in stale) == (True, True, True)


@pytest.mark.parametrize(
    ("code", "refusal", "counts", "date", "number"),
    [
        (
            "de",
            "Die Herz-10 passt nur auf einen schwarzen Buben",
            "1 Zug, 2 Züge, 5 Züge",
            "1. März 2027",
            "12.345",
        ),
        (
            "es",
            "El 10 de corazones solo puede ir sobre una jota negra",
            "1 jugada, 2 jugadas, 5 jugadas",
            "1 mar 2027",
            "12.345",
        ),
        (
            "fr",
            "Le 10 de cœur ne peut aller que sur un valet noir",
            "1 coup, 2 coups, 5 coups",
            "1 mars 2027",
            "12\xa0345",
        ),
        (
            "pl",
            "Dziesiątka kier potrzebuje czarnego waleta",
            "1 ruch, 2 ruchy, 5 ruchów",
            "1 mar 2027",
            "12\xa0345",
        ),
        (
            "ru",
            "Десятку червей можно положить только на чёрного валета",
            "1 ход, 2 хода, 5 ходов",
            "1 мар. 2027\xa0г.",
            "12\xa0345",
        ),
    ],
)
def test_cases_plurals_dates_and_numbers(code, refusal, counts, date, number):
    use_language(code)
    assert (
        problem_text(problem(Cause.NEEDS_BLACK, card=Card(10, "H"), wanted=Card(11, "H")))
        == refusal
    )
    assert ", ".join(map(move_count_text, (1, 2, 5))) == counts
    assert (date_text(datetime.date(2027, 3, 1)), grouped(12345)) == (date, number)


def test_the_language_changes_at_once_and_exceptions_stay_english(window):
    w = window("mcclellan 1")
    w.keys("o")
    w.use("page/text")
    w.use("language/fr")
    assert w.label("toolbar/hint") == "Indice"
    assert str(solitaire.parse_record(w.window.screen.window.title)) == "mcclellan 1"
    with pytest.raises(solitaire.IllegalMoveError, match="The waste is empty"):
        solitaire.apply(w.position, "w-f")


def test_the_command_line_is_english_everywhere(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    command = [sys.executable, "-m", "solitaire", "advise", "mcclellan 1 d"]
    assert b"Send the Ace of spades home" in subprocess.check_output(command, cwd=ROOT)


def test_a_share_is_never_rounded_to_all_or_nothing():
    assert [percent(n / 201) for n in (0, 1, 100, 200, 201)] == ["0%", "1%", "50%", "99%", "100%"]
