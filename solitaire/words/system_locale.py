"""What the system asks for, read as gettext reads it: the environment first, then the desktop."""

import os
import re
from typing import NamedTuple


class Locale(NamedTuple):
    language: str = ""
    region: str = ""

    @property
    def name(self) -> str:
        return f"{self.language}_{self.region}"


class Desktop(NamedTuple):
    """The settings of Windows or macOS. A Linux desktop puts its own into the environment."""

    languages: tuple[str, ...] = ()
    formats: str = ""  # The locale for dates and numbers.


_desktop = Desktop()


def follow_desktop(desktop: Desktop) -> None:
    global _desktop
    _desktop = desktop


def _parsed(name: str) -> Locale:
    """From `de_AT.UTF-8@euro`, or from `zh-Hant-TW`."""
    language, *rest = re.split("[-_]", re.split("[.@]", name)[0])
    return Locale(language.lower(), next((part.upper() for part in rest if len(part) < 4), ""))


def _from_environment(category: str) -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")


def system_locale(category: str) -> Locale:
    return _parsed(_from_environment(category) or _desktop.formats)


def system_languages() -> list[str]:
    """The most wanted first. `LANGUAGE` replaces any locale but the plain C."""
    locale = _from_environment("LC_MESSAGES")
    wanted = [locale] if locale else list(_desktop.languages)
    if not wanted or locale in ("C", "POSIX"):
        return []
    listed = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    return [_parsed(name).language for name in listed or wanted]
