"""The player's choices, and their JSON form. Each is declared here, once."""

import json
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from solitaire.engine.errors import quoted
from solitaire.engine.problems import N_, Problem, problem
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import DamagedFileError, NewerFormatError
from solitaire.storage.migrations import SETTINGS_FORMAT, migrate_settings

LARGEST_NUMBER = 16_384


class SettingInfo(NamedTuple):
    """What a setting has besides its type and its default."""

    group: str = ""  # Where the Settings dialog shows it, if it does.
    label: str = ""
    options: Mapping[Any, str] = MappingProxyType({})  # The values allowed, with their labels.
    check: Callable[[Any], bool] | None = None  # If the default's type is not check enough.


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value <= LARGEST_NUMBER


def _are_counts(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_count, value.values()))


def _is_corner(value: Any) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2
    return value is None or (is_pair and all(type(n) is int and _is_count(abs(n)) for n in value))


_FINISHES = {"off": N_("Never"), "offer": N_("Ask"), "automatic": N_("Always")}
_THEMES = {"felt": N_("Felt"), "dark": N_("Dark"), "contrast": N_("High contrast")}
_OWN = {"theme": N_("Standard")}
_CLOTHS = _OWN | {"blue": N_("Blue"), "wine": N_("Wine"), "teal": N_("Teal"), "sand": N_("Sand")}
_BACKS = _OWN | {"waves": N_("Waves"), "garden": N_("Garden"), "stars": N_("Stars")}
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "none": N_("None")}
_TEXT_SIZES = dict.fromkeys((100, 125, 150, 175, 200), N_("{number}%"))
_PUZZLE_LEVELS = {"easier": N_("Easier"), "usual": N_("Normal"), "harder": N_("Harder")}
_DEALS = {
    "easy": N_("It can be won without peeking, and ordinary play usually wins it."),
    "medium": N_("It can be won without peeking, with some care."),
    "hard": N_("It can be won without peeking, but it takes skill."),
    "any": N_("An easy, medium or hard deal. It can be won without peeking."),
    "unproven": N_("A plain shuffle. It may be impossible."),
}


class Settings(NamedTuple):
    click_to_move: Annotated[bool, SettingInfo("play", N_("A single click plays a card"))] = False
    auto_home: Annotated[bool, SettingInfo("play", N_("Safe cards go home by themselves"))] = False
    find_card: Annotated[bool, SettingInfo("play", N_("Pointing shows where a card can go"))] = True
    hopeless_notice: Annotated[bool, SettingInfo("play", N_("Tell me when a game is hopeless"))] = (
        True
    )
    show_clock: Annotated[bool, SettingInfo("play", N_("Show the clock"))] = True
    sound: Annotated[bool, SettingInfo("play", N_("Sound"))] = True
    auto_finish: Annotated[str, SettingInfo("play", N_("Finish a routine ending"), _FINISHES)] = (
        "automatic"
    )
    odds: Annotated[bool, SettingInfo("help", N_("Show the odds"))] = False
    tutor: Annotated[bool, SettingInfo("help", N_("A tutor speaks up after a mistake"))] = False
    indicator: Annotated[
        bool, SettingInfo("help", N_("Look at the hidden cards to say whether it can still be won"))
    ] = False
    theme: Annotated[str, SettingInfo("table", N_("Theme"), _THEMES)] = "felt"
    cloth: Annotated[str, SettingInfo("table", N_("Cloth"), _CLOTHS)] = "theme"
    back: Annotated[str, SettingInfo("table", N_("Card backs"), _BACKS)] = "theme"
    four_colour: Annotated[bool, SettingInfo("cards", N_("Four-colour deck"))] = False
    large_print: Annotated[bool, SettingInfo("cards", N_("Large print on the cards"))] = False
    left_handed: Annotated[bool, SettingInfo("cards", N_("Left-handed: stock on the right"))] = (
        False
    )
    full_screen: Annotated[bool, SettingInfo("cards", N_("Full screen"))] = False
    animation: Annotated[str, SettingInfo("cards", N_("Animation"), _SPEEDS)] = "normal"
    # It has no list of values, since a later version may speak more languages.
    language: Annotated[str, SettingInfo("text", N_("Language"))] = "system"
    text_size: Annotated[int, SettingInfo("text", N_("Text size"), _TEXT_SIZES)] = 100
    deal: Annotated[str, SettingInfo(options=_DEALS)] = "any"
    # By game, above 0 once its first lesson has been offered. The key is older than the lessons.
    tips_seen: Annotated[Mapping[str, int], SettingInfo(check=_are_counts)] = MappingProxyType({})
    puzzle_level: Annotated[str, SettingInfo(options=_PUZZLE_LEVELS)] = "usual"
    auto_home_offered: Annotated[bool, SettingInfo()] = False
    window_width: Annotated[int, SettingInfo(check=_is_count)] = 0  # Zero fits the desktop.
    window_height: Annotated[int, SettingInfo(check=_is_count)] = 0
    window_corner: Annotated[tuple[int, int] | None, SettingInfo(check=_is_corner)] = None
    maximized: Annotated[bool, SettingInfo()] = False


ABOUT: dict[str, SettingInfo] = {
    name: annotation.__metadata__[0] for name, annotation in Settings.__annotations__.items()
}


class SettingsContent(NamedTuple):
    """Everything that a settings file holds."""

    settings: Settings  # A missing or wrong entry has its default here.
    unknown: dict[str, Any]  # The entries with keys that this release does not know.
    fault: Problem | None  # What is wrong with the first wrong entry, if there is one.
    version: int  # The file's format.


def dump_settings(settings: Settings, unknown: Mapping[str, Any] = MappingProxyType({})) -> bytes:
    """Return the bytes of a settings file, with the `unknown` entries as they were read."""
    stored = {"format": SETTINGS_FORMAT, **settings._asdict(), **unknown}
    stored["tips_seen"] = dict(settings.tips_seen)
    return (json.dumps(stored, indent=2) + "\n").encode()


def _entries(data: bytes) -> tuple[int, dict[str, Any]]:
    """Raises DamagedFileError or NewerFormatError."""
    try:
        stored = json.loads(data)
    except json.JSONDecodeError as error:
        raise DamagedFileError(problem(FileCause.BAD_JSON, line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise DamagedFileError(problem(FileCause.CORRUPT)) from None
    version = stored.pop("format", None) if isinstance(stored, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedFileError(problem(FileCause.BAD_VALUE, word="'format'"))
    if version > SETTINGS_FORMAT:
        raise NewerFormatError
    return version, migrate_settings(stored, version)


def read_content(data: bytes) -> SettingsContent:
    """Parse a settings file as far as it is sound.

    Raises DamagedFileError if none of it can be used, or NewerFormatError.
    """
    version, stored = _entries(data)
    if isinstance(stored.get("window_corner"), list):
        stored["window_corner"] = tuple(stored["window_corner"])
    sound: dict[str, Any] = {}
    unknown: dict[str, Any] = {}
    first_fault = None
    for key, value in stored.items():
        if key not in ABOUT:
            unknown[key] = value
        elif fault := _fault(key, value):
            first_fault = first_fault or fault
        else:
            sound[key] = value
    return SettingsContent(Settings(**sound), unknown, first_fault, version)


def parse_settings(data: bytes) -> Settings:
    """Return the settings in a wholly sound file. Raises DamagedFileError or NewerFormatError."""
    content = read_content(data)
    if content.fault:
        raise DamagedFileError(content.fault)
    return content.settings


def _fault(key: str, value: Any) -> Problem | None:
    about = ABOUT[key]
    sound = about.check(value) if about.check else type(value) is type(getattr(Settings(), key))
    if about.options and not (sound and value in about.options):
        choices = ", ".join(map(str, about.options))
        return problem(FileCause.BAD_CHOICE, word=quoted(key), choices=choices)
    return None if sound else problem(FileCause.BAD_VALUE, word=quoted(key))
