"""Dates and numbers. Their words are the game's language's, and their form is the system's."""

import datetime
import json
import re
from functools import cache
from typing import Any

from solitaire.resources import resource
from solitaire.words.language import current_language
from solitaire.words.system_locale import system_locale

_FIELD_OR_QUOTED = re.compile(r"'([^']*)'|([A-Za-z])\2*")


@cache
def _data() -> Any:
    """tools/regions.py takes it from Babel."""
    return json.loads(resource("assets", "languages", "regions.json").read_bytes())


def _names() -> Any:
    return _data()["languages"][current_language()]


def _written(kind: str, date: datetime.date, hour: int = 0, minute: int = 0) -> str:
    """Fills in one of Unicode's date patterns, such as `MMM d, y`."""
    names = _names()
    patterns = names["patterns_by_region"].get(system_locale("LC_TIME").region, names["patterns"])
    numbers = {"y": date.year, "M": date.month, "d": date.day}
    numbers |= {"H": hour, "h": hour % 12 or 12, "m": minute}

    def part(match: re.Match[str]) -> str:
        field, quoted, letter = match[0], match[1], match[2]
        if quoted is not None:
            return quoted
        if field in names:
            return str(names[field][hour // 12 if field == "a" else date.month - 1])
        return f"{numbers[letter]:0{len(field)}}"

    return _FIELD_OR_QUOTED.sub(part, patterns[kind])


def date_text(date: datetime.date) -> str:
    return _written("date", date)


def day_text(ordinal: int) -> str:
    return date_text(datetime.date.fromordinal(ordinal))


def month_text(date: datetime.date) -> str:
    text = _written("month", date)
    return text[0].upper() + text[1:]  # It is a heading.


def moment_text(timestamp: float) -> str:
    moment = datetime.datetime.fromtimestamp(timestamp)
    kind = "hours_12" if system_locale("LC_TIME").name in _data()["twelve_hours"] else "hours_24"
    return f"{date_text(moment)}, {_written(kind, moment, moment.hour, moment.minute)}"


def first_weekday() -> int:
    """Monday is 0."""
    return int(_data()["first_weekday"].get(system_locale("LC_TIME").region, 0))


def weekday_names() -> list[str]:
    """From the first day of the week on."""
    names: list[str] = _names()["weekdays"]
    return names[first_weekday() :] + names[: first_weekday()]


def grouped(number: int) -> str:
    locale, separators = system_locale("LC_NUMERIC"), _data()["thousands"]
    known = (
        name for name in (locale.name, locale.language, current_language()) if name in separators
    )
    return f"{number:,}".replace(",", separators[next(known)])


def list_separator() -> str:
    """What a spreadsheet expects between cells. Where commas do not group digits, it is `;`."""
    return "," if "," in grouped(1000) else ";"
