"""How a result looks, wherever it is shown."""

from solitaire.storage.saved_game import LOST, Account


def result_ink(account: Account) -> str:
    """Gold always means a win without help, and green one with help."""
    if account.won:
        return "good" if account.helped else "accent"
    return "bad" if account.result == LOST else "muted"


def win_icon(win: Account) -> str:
    return "check" if win.helped else "star"
