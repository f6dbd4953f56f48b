"""What an action would cost the player, so that its button or menu item can warn of it.

A *cost* here is one of two penalties, and not the odds that a move gives away. Taking *help* (a
hint, a review and the like) forfeits the "No help" star, one of the three that a win can earn.
Replacing an unfinished game counts that game as lost, unless the player has made no move in it, or
its ending is *routine* (no card is unseen, and the fixed rule in `play.endings` wins it). A
function here returns None if the action is free.
"""

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.play.session import Session
from solitaire.storage.rows import WON, SavedGame
from solitaire.ui.widgets.controls import Cost
from solitaire.words.comments import review_counts_as_help_text
from solitaire.words.language import _


def star_cost() -> Cost:
    """Returns the cost of losing the "No help" star."""
    text = _("This counts as help, which costs the deal one of its three stars.")
    return Cost("costs_star", text, _("Counts as help"), "−1")


def of_help(game: Game | SavedGame) -> Cost | None:
    """Returns the cost of taking help in `game`: None if it has had help already, or is won.

    Help in a lost game does cost the star, because help is remembered for the deal, and so counts
    if the deal is played again.
    """
    return None if game.help or game.result == WON else star_cost()


def of_review(game: Game | SavedGame) -> Cost | None:
    """Returns the cost of reviewing `game`: that of any help, in words that name the review."""
    cost = of_help(game)
    if cost is None:
        return None
    return cost._replace(text=review_counts_as_help_text())


def of_replacing_game(session: Session, variant: Variant) -> Cost | None:
    """Returns the cost of putting another game of `variant` on the table.

    Each variant keeps one current game, and that is the one replaced, even if another variant is on
    the table. None if there is no such game, or it would not then count as lost.
    """
    if not session.would_lose(variant):
        return None
    text = _("Your unfinished game of {game} will count as lost.", game=variant.title)
    return Cost("costs_game", text, _("Counts as a loss"))
