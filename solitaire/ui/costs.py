"""The two ways in which an action can cost the player something, for its control to show."""

from solitaire.engine.variants import Variant
from solitaire.play.game import Game
from solitaire.play.session import Session
from solitaire.storage.saved_game import WON, SavedGame
from solitaire.ui.widgets.controls import Cost
from solitaire.words.comments import review_is_help
from solitaire.words.language import _


def star_cost() -> Cost:
    text = _("This counts as help, which costs the deal one of its three stars.")
    return Cost("costs_star", text, _("Counts as help"), "−1")


def of_help(game: Game | SavedGame) -> Cost | None:
    """Help marks the deal, so it also costs the star of a lost game that is played again."""
    return None if game.help or game.result == WON else star_cost()


def of_review(game: Game | SavedGame) -> Cost | None:
    cost = of_help(game)
    return cost and cost._replace(text=review_is_help())


def of_leaving(session: Session, variant: Variant) -> Cost | None:
    """For anything that puts another game of that variant on the table."""
    if not session.would_lose(variant):
        return None
    text = _("Your unfinished game of {game} will count as lost.", game=variant.title)
    return Cost("costs_game", text, _("Counts as a loss"))
