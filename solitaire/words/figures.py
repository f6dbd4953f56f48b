"""Durations, shares and results as text."""

from solitaire.storage.saved_game import LOST, Account
from solitaire.words.language import _, plural


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def percent(share: float) -> str:
    """Only all or nothing reads as 100% or 0%."""
    rounded = round(100 * share)
    return _("{number}%", number=rounded if share in (0, 1) else min(99, max(1, rounded)))


def percentage_points(share: float) -> int:
    """Rounded down, so that a cost never reads as more than its label says."""
    return int(100 * abs(share) + 1e-6)


def moves_text(count: int) -> str:
    return plural("{count} move", "{count} moves", count)


def result_text(account: Account) -> str:
    if account.won:
        return _("Won with help") if account.helped else _("Won without help")
    return _("Lost") if account.result == LOST else _("Unfinished")


def star_names() -> tuple[str, str, str]:
    """In the order of `Account.stars`."""
    return _("Game won"), _("No help"), _("No mistakes")


def stars_text(account: Account) -> str:
    earned = [name for name, has in zip(star_names(), account.stars, strict=True) if has]
    count = _("Stars: {count} of 3", count=len(earned))
    return f"{count} ({', '.join(earned)})" if earned else count


def days_text(count: int) -> str:
    return plural("{count} day in a row", "{count} days in a row", count)
