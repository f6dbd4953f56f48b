"""Writes dates and numbers in the game's language, and in the form of the player's region.

The facts come from `assets/languages/regions.json`, which `tools/regions.py` takes from Babel.
Babel itself is 30 MB, and so is not shipped.
"""

import datetime
import json
import re
from functools import cache
from typing import Any

from solitaire.resources import resource
from solitaire.words.language import current_language
from solitaire.words.system_locale import desktop_list_separator, system_locale

# In a date pattern: literal text in quotes, or a field, which is one letter once or repeated.
_FIELD_OR_QUOTED = re.compile(r"'([^']*)'|([A-Za-z])\2*")


@cache
def _regional_data() -> Any:
    return json.loads(resource("assets", "languages", "regions.json").read_bytes())


def _language_data() -> Any:
    """Returns the names of months and days in the game's language, and its date patterns."""
    return _regional_data()["languages"][current_language()]


def _format_date(kind: str, date: datetime.date, hour: int = 0, minute: int = 0) -> str:
    """Fills in a Unicode date pattern, such as `MMM d, y`.

    `kind` says which pattern: "date", "month", "hours_12" or "hours_24".
    """
    names = _language_data()
    patterns = names["patterns_by_region"].get(system_locale("LC_TIME").region, names["patterns"])
    numbers = {"y": date.year, "M": date.month, "d": date.day}
    numbers |= {"H": hour, "h": hour % 12 or 12, "m": minute}

    def text_of(match: re.Match[str]) -> str:
        field, quoted, letter = match[0], match[1], match[2]
        if quoted is not None:
            return quoted
        if field == "a":  # Such as "AM" or "PM".
            return str(names["a"][hour // 12])
        if field in names:  # One of the forms of a month's name.
            return str(names[field][date.month - 1])
        return f"{numbers[letter]:0{len(field)}}"  # "dd" is the day in two digits.

    return _FIELD_OR_QUOTED.sub(text_of, patterns[kind])


def date_text(date: datetime.date) -> str:
    return _format_date("date", date)


def day_text(ordinal: int) -> str:
    """Writes the date that has that number, as from `datetime.date.toordinal`."""
    return date_text(datetime.date.fromordinal(ordinal))


def month_text(date: datetime.date) -> str:
    """Writes the month and year as a heading, with a capital even where months have none."""
    text = _format_date("month", date)
    return text[0].upper() + text[1:]


def moment_text(timestamp: float) -> str:
    """Writes the local date and time of a Unix timestamp."""
    moment = datetime.datetime.fromtimestamp(timestamp)
    kind = (
        "hours_12"
        if system_locale("LC_TIME").name in _regional_data()["twelve_hours"]
        else "hours_24"
    )
    return f"{date_text(moment)}, {_format_date(kind, moment, moment.hour, moment.minute)}"


def first_weekday() -> int:
    """Returns the day with which the region begins a week. Monday is 0."""
    return int(_regional_data()["first_weekday"].get(system_locale("LC_TIME").region, 0))


def weekday_names() -> list[str]:
    """Returns the short names of the days, from the region's first day of the week on."""
    names: list[str] = _language_data()["weekdays"]
    return names[first_weekday() :] + names[: first_weekday()]


def _number_symbol(kind: str) -> str:
    """Returns the region's sign for "thousands" or "decimals", or else that of its language."""
    locale, symbols = system_locale("LC_NUMERIC"), _regional_data()[kind]
    candidates = (locale.name, locale.language, current_language())
    return str(next(symbols[name] for name in candidates if name in symbols))


def grouped(number: int) -> str:
    """Writes a whole number with its thousands set apart, as `12,345` or `12.345`."""
    return f"{number:,}".replace(",", _number_symbol("thousands"))


def list_separator() -> str:
    """Returns what the player's spreadsheet expects between the cells of a CSV file.

    Linux has no such setting. Its spreadsheets take a semicolon where the comma marks decimals.
    """
    chosen = desktop_list_separator()
    if len(chosen) == 1 and chosen not in '"\r\n':  # Windows lets the player type anything.
        return chosen
    return ";" if _number_symbol("decimals") == "," else ","
