"""The texts of the kinds of help that *peek*, which means that they use the hidden cards.

They are the indicator of whether the game can still be won, the solution, and the *last chance*:
the last position of a game that is proven winnable. No text claims more than has been proven.
"""

from solitaire.coach.answers import LastChance
from solitaire.core.verdict import Verdict
from solitaire.engine.position import Position
from solitaire.words.language import _
from solitaire.words.reasons import reason_text


def verdict_text(verdict: Verdict | None) -> str:
    """The solver's verdict on a position in a few words. None means that it is still searching."""
    if verdict is Verdict.WINNABLE:
        return _("Can still be won")
    if verdict is Verdict.UNWINNABLE:
        return _("Cannot be won")
    return _("Not decided") if verdict else _("Thinking…")


def no_solution_text(verdict: Verdict) -> tuple[str, str]:
    """The title and the text that are shown when the solver has found no win to play."""
    if verdict is Verdict.UNWINNABLE:
        return verdict_text(verdict), _("It is proven: no sequence of moves wins from here.")
    return verdict_text(verdict), _("The search found neither a win nor a proof of a loss.")


def last_chance_text(chance: LastChance, position: Position, move_count: int) -> tuple[str, str]:
    """The title and the text that report the search for a game's last winnable position.

    `position` is that last winnable position, and `move_count` is the length of the game. `chance`
    identifies a position by the number of moves played before it.
    """
    if chance.last_win == move_count:
        return _("This game can still be won"), _("There is nothing to take back.")
    if chance.first_loss == 0:
        text = _("No way of playing it wins. It was not your doing.")
        return _("This deal could never be won"), text
    if chance.last_win is None:
        text = _("No earlier position is proven winnable, though one may be.")
        return _("No last chance found"), text
    if chance.losing_move is not None:
        title = _("The last chance was move {number}", number=chance.losing_move + 1)
        return title, reason_text(chance.cause, position) if chance.cause else ""
    if chance.first_loss is None:
        text = _("The later positions are not decided, so they may not be lost.")
        return _("The last position proven winnable"), text
    first, last = chance.last_win + 1, chance.first_loss
    title = _("Lost between moves {first} and {last}", first=first, last=last)
    return title, _("Which move it was is not proven. From here the game can be won.")


def peek_question_text() -> tuple[str, str]:
    """The title and the text of the dialog that asks before any help uses the hidden cards."""
    return _("Peek at the hidden cards?"), _(
        "This help sees the hidden cards. A win of this deal will then count as won with "
        "help, and set no record."
    )
