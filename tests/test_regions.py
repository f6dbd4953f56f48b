"""The language, dates and numbers follow the system as they do in other gettext programs."""

import datetime
import json

import pytest
from babel import Locale
from babel.dates import format_skeleton

from solitaire.words import region, system_locale
from solitaire.words.language import LANGUAGES, system_language, use_language
from solitaire.words.system_locale import DesktopLocale
from tools import translations
from tools.regions import regional_data

EVENING = datetime.datetime(2027, 3, 1, 18, 5)


@pytest.fixture
def system(monkeypatch):
    def set_up(variables="", desktop=None):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_TIME", "LC_NUMERIC", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for pair in variables.split():
            monkeypatch.setenv(*pair.split("="))
        monkeypatch.setattr(system_locale, "_desktop", desktop or DesktopLocale())
        use_language(system_language())

    yield set_up
    use_language("en")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=de_DE.UTF-8", "de"),
        ("LANG=de_DE@euro", "de"),
        ("LANG=de_DE.UTF-8 LANGUAGE=ja:pl", "pl"),
        ("LANG=de_DE.UTF-8 LANGUAGE=ja", "en"),
        ("LANG=de_DE.UTF-8 LANGUAGE=en_GB:de", "en"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=es_MX", "es"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=es_MX LC_ALL=fr_CA", "fr"),
        ("LANG=de_DE.UTF-8 LC_ALL=C LANGUAGE=pl", "en"),
        ("LANGUAGE=pl", "en"),
        ("LANG=ja_JP.UTF-8", "en"),
    ],
)
def test_the_language(system, variables, code):
    system(variables)
    assert system_language() == code


@pytest.mark.parametrize(
    ("variables", "first_day", "moment", "number"),
    [
        ("LANG=en_US.UTF-8", "Sun", "Mar 1, 2027, 6:05 PM", "12,345"),
        ("LANG=en_GB.UTF-8", "Mon", "1 Mar 2027, 18:05", "12,345"),
        ("LANG=en_US.UTF-8 LC_TIME=de_DE.UTF-8", "Mon", "1 Mar 2027, 18:05", "12,345"),
        ("LANG=en_GB.UTF-8 LC_NUMERIC=de_DE.UTF-8", "Mon", "1 Mar 2027, 18:05", "12.345"),
        ("LANG=es_MX.UTF-8", "dom", "1 mar 2027, 6:05\xa0p.\xa0m.", "12,345"),
        ("LANG=fr_CA.UTF-8", "dim.", "1 mars 2027, 18 h 05", "12\xa0345"),
        ("LANG=ar_EG.UTF-8", "Sat", "1 Mar 2027, 6:05 PM", "12,345"),
        ("LANG=nonsense", "Mon", "1 Mar 2027, 18:05", "12,345"),
    ],
)
def test_the_week_dates_and_numbers(system, variables, first_day, moment, number):
    system(variables)
    assert region.weekday_names()[0] == first_day
    assert (region.moment_text(EVENING.timestamp()), region.grouped(12345)) == (moment, number)


def test_windows_and_macos_are_asked_where_the_environment_is_silent(system):
    desktop = DesktopLocale(("ja_JP", "de_DE"), formats="en-US")
    system("", desktop)
    assert (system_language(), region.weekday_names()[0]) == ("de", "So")
    system("LANG=fr_FR", desktop)
    assert (system_language(), region.weekday_names()[0]) == ("fr", "lun.")


@pytest.mark.parametrize(
    ("variables", "desktop", "separator"),
    [
        ("", DesktopLocale(("ar",), "ar-SA", ";"), ";"),
        ("", DesktopLocale(("de",), "de-US", ","), ","),
        ("", DesktopLocale(("en",), "en-BR", ";"), ";"),
        ("", DesktopLocale(("en",), "en-US", "and"), ","),
        ("LANG=de_DE.UTF-8", None, ";"),
        ("LANG=de_CH.UTF-8", None, ","),
        ("LANG=en_US.UTF-8", None, ","),
    ],
)
def test_a_csv_file_gets_the_systems_separator(system, variables, desktop, separator):
    system(variables, desktop)
    assert region.list_separator() == separator


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_regions_patterns_can_be_filled_in(system, code):
    for name in json.loads(translations.REGIONS.read_bytes())["languages"][code][
        "patterns_by_region"
    ] or ["US"]:
        system(f"LANG={code}_{name}")
        assert "2027" in region.month_text(EVENING)
        assert "05" in region.moment_text(EVENING.timestamp())


@pytest.mark.parametrize("name", ["en_US", "de_DE", "es_ES", "fr_FR", "pl_PL", "ru_RU"])
def test_a_date_is_written_as_babel_writes_it(system, name):
    system(f"LANG={name}")
    for date in (EVENING.replace(month=month) for month in range(1, 13)):
        for ours, skeleton in ((region.date_text, "yMMMd"), (region.month_text, "yMMMM")):
            theirs = format_skeleton(skeleton, date, locale=Locale.parse(name))
            assert ours(date).lower().split() == theirs.lower().split()


def test_the_data_can_be_taken_from_babel_again():
    """Not byte for byte, since a later Babel brings later data."""
    fresh, shipped = map(json.loads, (regional_data(LANGUAGES), translations.REGIONS.read_bytes()))
    assert fresh["languages"].keys() == shipped["languages"].keys()
    assert fresh["first_weekday"]["US"] == shipped["first_weekday"]["US"] == 6


def test_the_calendars_days_lie_under_their_names(system, window):
    w = window("mcclellan 1")
    system("LANG=en_US.UTF-8")
    w.keys("c")
    names = {node.box.x: node.label for node in w.scene.tree.active.walk() if len(node.label) == 3}
    assert names[min(names)] == "Sun"
    for node in (node for node in w.scene.tree.active.walk() if node.id.startswith("day/")):
        assert names[node.box.x] == f"{datetime.date.fromordinal(int(node.id[4:])):%a}"
