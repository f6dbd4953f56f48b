"""Durations, percentages, counts and a game's result as text.

An `Account` is the summary of one game: its result, whether the player had *help* (such as a hint
or the odds of winning), and its stars.
"""

from solitaire.storage.rows import LOST, Account
from solitaire.words.language import _, plural


def clock_text(seconds: float) -> str:
    """A duration as `m:ss`, or from one hour on as `h:mm:ss`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def percent(share: float) -> str:
    """A share from 0 to 1 as a whole percentage, such as "42%".

    Only exactly 0 and exactly 1 read as 0% and 100%, so that rounding never suggests certainty.
    """
    rounded = round(100 * share)
    if share not in (0, 1):
        rounded = min(99, max(1, rounded))
    return _("{number}%", number=rounded)


def percentage_points(share: float) -> int:
    """The size of a change in odds (where 1 is 100%) in whole percentage points, without sign.

    It is rounded down. A sum of several changes can give more than 100.
    """
    return int(100 * abs(share) + 1e-6)  # The 1e-6 keeps float error from turning 0.29 into 28.


def move_count_text(count: int) -> str:
    return plural("{count} move", "{count} moves", count)


def result_text(account: Account) -> str:
    if account.won:
        return _("Won with help") if account.helped else _("Won without help")
    return _("Lost") if account.result == LOST else _("Unfinished")


def star_names() -> tuple[str, str, str]:
    """The names of the three stars that a game can earn, in the order of `Account.stars`."""
    return _("Game won"), _("No help"), _("No mistakes")


def stars_text(account: Account) -> str:
    """How many stars a game has earned, followed by their names in brackets."""
    earned = [name for name, has in zip(star_names(), account.stars, strict=True) if has]
    count = _("Stars: {count} of 3", count=len(earned))
    return f"{count} ({', '.join(earned)})" if earned else count


def streak_text(count: int) -> str:
    """The length of a streak of days, such as "3 days in a row"."""
    return plural("{count} day in a row", "{count} days in a row", count)
