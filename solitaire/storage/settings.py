"""The player's choices, and their JSON form."""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from solitaire.engine.errors import quoted
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.record import decode
from solitaire.engine.variants import VARIANTS
from solitaire.storage.errors import DamagedFileError, NewerFormatError

FORMAT = 2


class Settings(NamedTuple):
    click_to_move: bool = False
    auto_home: bool = False
    auto_finish: str = "offer"
    find_card: bool = True
    indicator: bool = False  # Whether the game can still be won, which peeks.
    odds: bool = False
    tutor: bool = False
    theme: str = "felt"
    cloth: str = "theme"
    back: str = "theme"
    four_colour: bool = False
    large_print: bool = False
    text_size: int = 100
    language: str = "system"
    left_handed: bool = False
    animation: str = "normal"
    show_clock: bool = True
    sound: bool = True
    deal: str = "any"
    tips_seen: Mapping[str, int] = MappingProxyType({})  # By variant.
    window_width: int = 0  # Zero until a window has been open: fit the desktop.
    window_height: int = 0
    window_corner: tuple[int, int] | None = None
    maximized: bool = False
    full_screen: bool = False


CHOICES: dict[str, tuple[str | int, ...]] = {
    "auto_finish": ("off", "offer", "automatic"),
    "theme": ("felt", "dark", "contrast"),
    "cloth": ("theme", "blue", "wine", "teal", "sand"),
    "back": ("theme", "waves", "garden", "stars"),
    "text_size": (100, 125, 150, 175, 200),
    "animation": ("slow", "normal", "fast", "none"),
    "deal": ("easy", "medium", "hard", "any", "unproven"),
}
LARGEST_NUMBER = 16_384


class BadSettingError(DamagedFileError):
    """Some entries are wrong. `rest` holds the others."""

    def __init__(self, fault: Problem, rest: Settings) -> None:
        super().__init__(fault)
        self.rest = rest


def dump_settings(settings: Settings) -> bytes:
    stored = {"format": FORMAT, **settings._asdict(), "tips_seen": dict(settings.tips_seen)}
    return (json.dumps(stored, indent=2) + "\n").encode()


def parse_settings(data: bytes) -> Settings:
    """Raises DamagedFileError or NewerFormatError. A missing key takes its default."""
    try:
        stored = json.loads(decode(data).replace("\xa0", " "))
    except json.JSONDecodeError as error:
        raise DamagedFileError(problem(Cause.BAD_JSON, line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise DamagedFileError(problem(Cause.CORRUPT)) from None
    version = stored.pop("format", None) if isinstance(stored, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedFileError(problem(Cause.BAD_VALUE, word="'format'"))
    if version > FORMAT:
        raise NewerFormatError
    if _is_count(stored.get("tips_seen")):  # Format 1 had one count for all the games.
        stored["tips_seen"] = dict.fromkeys(VARIANTS, stored["tips_seen"])
    if isinstance(stored.get("window_corner"), list):
        stored["window_corner"] = tuple(stored["window_corner"])
    faults = {key: fault for key, value in stored.items() if (fault := _fault(key, value))}
    settings = Settings(**{key: value for key, value in stored.items() if key not in faults})
    if faults:
        raise BadSettingError(next(iter(faults.values())), settings)
    return settings


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value <= LARGEST_NUMBER


def _is_corner(value: Any) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2
    return is_pair and all(type(number) is int and _is_count(abs(number)) for number in value)


def _fault(key: str, value: Any) -> Problem | None:
    if key not in Settings._fields:
        return problem(Cause.BAD_SETTING, word=quoted(key))
    kind = type(Settings._field_defaults[key])
    if key in CHOICES:
        if type(value) is kind and value in CHOICES[key]:
            return None
        return problem(
            Cause.BAD_CHOICE, word=quoted(key), choices=", ".join(map(str, CHOICES[key]))
        )
    if key == "tips_seen":
        sound = isinstance(value, dict) and all(map(_is_count, value.values()))
    elif key == "window_corner":
        sound = value is None or _is_corner(value)
    else:
        sound = _is_count(value) if kind is int else type(value) is kind
    return None if sound else problem(Cause.BAD_VALUE, word=quoted(key))
