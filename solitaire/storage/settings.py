"""The player's choices, and their JSON file."""

import json
from typing import Any, NamedTuple

from solitaire.engine.errors import quoted
from solitaire.engine.text import decode
from solitaire.storage.errors import DamagedFileError, NewerFormatError

FORMAT = 1


class Settings(NamedTuple):
    click_to_move: bool = False
    auto_home: bool = False
    auto_finish: str = "offer"
    find_card: bool = True
    indicator: bool = False
    theme: str = "felt"
    four_colour: bool = False
    large_print: bool = False
    left_handed: bool = False
    animation: str = "normal"
    show_clock: bool = True
    sound: bool = True
    deal: str = "any"
    tips_seen: int = 0
    window_width: int = 0  # Zero until a window has been open: fit the desktop.
    window_height: int = 0
    maximized: bool = False
    full_screen: bool = False


CHOICES = {
    "auto_finish": ("off", "offer", "automatic"),
    "theme": ("felt", "dark", "contrast"),
    "animation": ("slow", "normal", "fast", "none"),
    "deal": ("easy", "medium", "hard", "any", "unproven"),
}
_LARGEST_NUMBER = 16_384


class BadSettingError(DamagedFileError):
    """Some entries are wrong. `rest` holds the others."""

    def __init__(self, message: str, rest: Settings) -> None:
        super().__init__(message)
        self.rest = rest


def dump_settings(settings: Settings) -> bytes:
    return (json.dumps({"format": FORMAT, **settings._asdict()}, indent=2) + "\n").encode()


def parse_settings(data: bytes) -> Settings:
    """Raises DamagedFileError or NewerFormatError. A missing key takes its default."""
    try:
        stored = json.loads(decode(data).replace("\xa0", " "))
    except json.JSONDecodeError as error:
        raise DamagedFileError(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise DamagedFileError("it is not valid JSON") from None
    version = stored.pop("format", None) if isinstance(stored, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedFileError("it has no format number")
    if version > FORMAT:
        raise NewerFormatError(f"it is in format {version}")
    faults = {key: fault for key, value in stored.items() if (fault := _fault(key, value))}
    settings = Settings(**{key: value for key, value in stored.items() if key not in faults})
    if faults:
        key, fault = next(iter(faults.items()))
        raise BadSettingError(f"{quoted(key)} {fault}", settings)
    return settings


def _fault(key: str, value: Any) -> str | None:
    if key not in Settings._fields:
        return "is not a setting"
    if key in CHOICES:
        return None if value in CHOICES[key] else f"must be one of {', '.join(CHOICES[key])}"
    if isinstance(Settings._field_defaults[key], bool):
        return None if isinstance(value, bool) else "must be true or false"
    if type(value) is int and 0 <= value <= _LARGEST_NUMBER:
        return None
    return f"must be a whole number from 0 to {_LARGEST_NUMBER}"
