"""The player's settings, and their JSON form.

Each setting is declared once, as a field of `Settings`. Its key in the file, its default, the check
of its value and its place in the Settings dialog all come from that field.
"""

import json
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from solitaire.engine.errors import quoted
from solitaire.engine.problems import N_, Problem, problem
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import DamagedFileError, NewerFormatError
from solitaire.storage.migrations import SETTINGS_FORMAT, migrate_settings

# The limit for a stored count, and for the window's width, height and coordinates.
MAX_SETTING_NUMBER = 16_384


class SettingInfo(NamedTuple):
    """What is known of a setting besides its type and its default."""

    group: str = ""  # Its section of the Settings dialog, or "" if that dialog does not show it.
    label: str = ""  # Its name in that dialog, in English.
    options: Mapping[Any, str] = MappingProxyType({})  # The values allowed, with their labels.
    check: Callable[[Any], bool] | None = None  # None accepts any value of the default's type.


def _is_count(value: Any) -> bool:
    """Return whether this is a whole number within the limit. JSON's `true` is not one."""
    return type(value) is int and 0 <= value <= MAX_SETTING_NUMBER


def _are_counts(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_count, value.values()))


def _is_corner(value: Any) -> bool:
    """Return whether this is None or a pair of coordinates, which may be negative."""
    if value is None:
        return True
    is_pair = isinstance(value, tuple) and len(value) == 2
    return is_pair and all(type(n) is int and _is_count(abs(n)) for n in value)


# The values that a setting may have, each with its label.
_FINISHES = {"off": N_("Never"), "offer": N_("Ask"), "automatic": N_("Always")}
_THEMES = {"felt": N_("Felt"), "dark": N_("Dark"), "contrast": N_("High contrast")}
_FROM_THEME = {"theme": N_("Standard")}  # Whichever goes with the chosen theme.
_CLOTHS = _FROM_THEME | {
    "blue": N_("Blue"),
    "wine": N_("Wine"),
    "teal": N_("Teal"),
    "sand": N_("Sand"),
}
_BACKS = _FROM_THEME | {"waves": N_("Waves"), "garden": N_("Garden"), "stars": N_("Stars")}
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
    """Every setting, with its default. A label says what the setting does.

    A card goes *home* when it moves to a foundation, and is *safe* to send there if no other card
    can still need it. A *routine ending* has no unseen card and is won by a fixed rule, which
    `play.endings` gives. A game is *hopeless* if it is proven lost both as dealt and with its
    unseen cards shuffled. `hopeless_notice` says so only some moves later, and gives no card away,
    while `indicator` judges the present position by the real hidden cards.
    """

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
    # A language's code, or "system". Any text is accepted: a later release may have more languages.
    language: Annotated[str, SettingInfo("text", N_("Language"))] = "system"
    # In per cent of the normal size.
    text_size: Annotated[int, SettingInfo("text", N_("Text size"), _TEXT_SIZES)] = 100
    # The level of a new deal. *Peeking*, in its labels, is looking at the hidden cards.
    deal: Annotated[str, SettingInfo(options=_DEALS)] = "any"
    # By variant's key, above 0 once the offer of that variant's rules lesson is over: the player
    # has begun to practise, or has declined or ignored it. The game writes 1, and reads any higher
    # number alike. The name has nothing to do with tips, but is stored and so must stay.
    tips_seen: Annotated[Mapping[str, int], SettingInfo(check=_are_counts)] = MappingProxyType({})
    puzzle_level: Annotated[str, SettingInfo(options=_PUZZLE_LEVELS)] = "usual"
    # Whether the game has made its one offer to turn on `auto_home`.
    auto_home_offered: Annotated[bool, SettingInfo()] = False
    # The window's size, in the desktop's coordinates. With 0, a size is chosen to suit the desktop.
    window_width: Annotated[int, SettingInfo(check=_is_count)] = 0
    window_height: Annotated[int, SettingInfo(check=_is_count)] = 0
    # The window's position on the desktop, as (x, y), or None if none is remembered.
    window_corner: Annotated[tuple[int, int] | None, SettingInfo(check=_is_corner)] = None
    maximized: Annotated[bool, SettingInfo()] = False


# The description of each setting, by its name.
SETTING_INFO: dict[str, SettingInfo] = {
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
    """Return a file's format number, and its entries as the present format has them.

    Raises DamagedFileError or NewerFormatError.
    """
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
        if key not in SETTING_INFO:
            unknown[key] = value
        elif fault := _fault(key, value):
            first_fault = first_fault or fault
        else:
            sound[key] = value
    return SettingsContent(Settings(**sound), unknown, first_fault, version)


def _fault(key: str, value: Any) -> Problem | None:
    """Return what is wrong with this value of a known setting, or None if nothing is."""
    info = SETTING_INFO[key]
    default = getattr(Settings(), key)
    is_sound = info.check(value) if info.check else type(value) is type(default)
    if info.options and not (is_sound and value in info.options):
        choices = ", ".join(map(str, info.options))
        return problem(FileCause.BAD_CHOICE, word=quoted(key), choices=choices)
    return None if is_sound else problem(FileCause.BAD_VALUE, word=quoted(key))
