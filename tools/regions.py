"""Takes from Babel's data what the game needs to write dates and numbers, as one JSON text."""

import json
from collections.abc import Callable, Iterable

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

# The font has no narrow space, and no Arabic comma.
_IN_OUR_FONT = str.maketrans({"\u202f": "\xa0", "\u060c": ","})
_DAYS, _MONTHS = range(7), range(1, 13)


def _patterns(locale: Locale) -> dict[str, str]:
    skeletons = {"date": "yMMMd", "month": "yMMMM", "hours_24": "Hm", "hours_12": "hm"}
    return {name: locale.datetime_skeletons[key].pattern for name, key in skeletons.items()}


def _language(code: str, locales: list[Locale]) -> dict[str, object]:
    # With no region known, English is written as in most of the world.
    usual = Locale.parse("en_001" if code == "en" else code)
    names, patterns = Locale.parse(code), _patterns(usual)
    own = (locale for locale in locales if locale.language == code and locale.territory)
    return {
        "MMM": [names.months["format"]["abbreviated"][month] for month in _MONTHS],
        "MMMM": [names.months["format"]["wide"][month] for month in _MONTHS],
        "LLLL": [names.months["stand-alone"]["wide"][month] for month in _MONTHS],
        "weekdays": [names.days["stand-alone"]["abbreviated"][day] for day in _DAYS],
        "a": [names.day_periods["format"]["abbreviated"][half] for half in ("am", "pm")],
        "patterns": patterns,
        "patterns_by_region": {
            locale.territory: _patterns(locale) for locale in own if _patterns(locale) != patterns
        },
    }


def regional_data(codes: Iterable[str]) -> bytes:
    names = sorted(name for name in localedata.locale_identifiers() if name != "root")
    plain = (name.split("_") for name in names)
    locales = [Locale(*parts) for parts in plain if len(parts) < 3 and parts[-1][1:].isupper()]
    languages = {name: Locale(name) for name in names if "_" not in name}
    regions = {locale.territory: locale for locale in locales}

    def symbols(symbol_of: Callable[[Locale], str]) -> dict[str, str]:
        """By language, and by locale where that differs from its language."""
        found = {name: symbol_of(locale) for name, locale in languages.items()}
        others = (each for each in locales if symbol_of(each) != found[each.language])
        return found | {str(each): symbol_of(each) for each in others}

    data = {
        "languages": {code: _language(code, locales) for code in codes},
        "first_weekday": {
            region: locale.first_week_day
            for region, locale in regions.items()
            if locale.first_week_day
        },
        "twelve_hours": [
            str(locale) for locale in locales if "%(H" not in locale.time_formats["short"].format
        ],
        "thousands": symbols(get_group_symbol),
        "decimals": symbols(get_decimal_symbol),
    }
    return (
        json.dumps(data, ensure_ascii=False, sort_keys=True).translate(_IN_OUR_FONT).encode()
        + b"\n"
    )
