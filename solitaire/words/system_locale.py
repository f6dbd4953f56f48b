"""Finds the player's languages and region: first in the environment, then from the desktop."""

import os
import re
from typing import NamedTuple


class Locale(NamedTuple):
    """A language and a region by their ISO codes, such as `de` and `AT`. Either may be empty."""

    language: str = ""
    region: str = ""

    @property
    def name(self) -> str:
        return f"{self.language}_{self.region}"


class DesktopLocale(NamedTuple):
    """The settings of Windows or macOS. A Linux desktop puts its own into the environment."""

    languages: tuple[str, ...] = ()  # The most wanted comes first.
    formats: str = ""  # The name of the locale for dates and numbers.
    list_separator: str = ""  # What spreadsheets expect between the cells of a CSV file.


_desktop = DesktopLocale()


def follow_desktop(desktop: DesktopLocale) -> None:
    """Makes the functions here use these settings wherever the environment has none."""
    global _desktop
    _desktop = desktop


def _parse_locale(name: str) -> Locale:
    """Reads a name such as `de_AT.UTF-8@euro` or `zh-Hant-TW`."""
    without_encoding = re.split("[.@]", name)[0]
    language, *others = re.split("[-_]", without_encoding)
    regions = [part for part in others if len(part) < 4]  # Four letters name a script, as `Hant`.
    return Locale(language.lower(), regions[0].upper() if regions else "")


def _from_environment(category: str) -> str:
    """Returns the locale's name that the environment gives for that category, or an empty text."""
    return os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG") or ""


def system_locale(category: str) -> Locale:
    """Returns the locale for one kind of format. `category` is such as `LC_TIME`."""
    return _parse_locale(_from_environment(category) or _desktop.formats)


def desktop_list_separator() -> str:
    """Returns the desktop's own separator for CSV files, or an empty text if it has none."""
    return _desktop.list_separator


def system_languages() -> list[str]:
    """Returns the codes of the player's languages, the most wanted first.

    As in gettext, the list in `LANGUAGE` overrules the locale. The result is empty if the locale is
    the plain `C` or `POSIX`, or if neither the environment nor the desktop has one.
    """
    locale = _from_environment("LC_MESSAGES")
    wanted = [locale] if locale else list(_desktop.languages)
    if not wanted or locale in ("C", "POSIX"):
        return []
    listed = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    return [_parse_locale(name).language for name in listed or wanted]
