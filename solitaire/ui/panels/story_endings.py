"""The last picture of a review's "Show why": two example games' endings, side by side.

"Show why" plays a *story*: one example game after a mistake, and one after a better plan. The story
follows one card, which stays stuck in the first game and gets free in the second. An *ink* is the
name of one of the theme's colours, and `deck` is the player's card design.
"""

from solitaire.coach.answers import StoryStep
from solitaire.ui.geometry import Box
from solitaire.ui.table.card_art import DeckStyle, small_art
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Grid, Padded
from solitaire.ui.widgets.labels import Picture, Text
from solitaire.ui.widgets.node import Node, Role
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.language import _, join_with_full_stops
from solitaire.words.story import story_step_caption

# Sizes in design units, which `Paint.px` turns into pixels.
_CARD_WIDTH = 50
_FAN_STEP = 20  # How much lower each card lies than the one beneath it.


def _pile_picture(step: StoryStep, ink: str, deck: DeckStyle) -> Picture:
    """Builds the story's card, marked, with the card beneath it and the topmost that covers it."""
    # The cards among which the story's card lies. A face-down one is None.
    pile = step.pile_of_card
    depth = pile.index(step.card)
    beneath, above = pile[:depth], pile[depth + 1 :]
    cards = (*beneath[-1:], pile[depth], *above[-1:])

    def draw(canvas: Canvas, box: Box) -> None:
        art = small_art(canvas.paint.px(_CARD_WIDTH), deck)
        fan = canvas.paint.px(_FAN_STEP)
        for number, card in enumerate(cards):
            corner = box.centre[0] - art.width // 2 - art.margin, box.y + number * fan
            canvas.put(art.face(card) if card else art.back(), corner)
            if card == step.card:
                canvas.put(art.mark(ink, visible_height=0 if card is cards[-1] else fan), corner)

    return Picture(_CARD_WIDTH, 1.5 * _CARD_WIDTH + 2 * _FAN_STEP, draw)


def _outcome(step: StoryStep, title: str, result: str, ink: str, deck: DeckStyle) -> Node:
    """Builds the tile for one example game: its title, its result, and where the card ended up."""
    text = story_step_caption(step)
    column = Column(
        Text(title, 13, "muted", align=0.5),
        Text(result, 15, ink, bold=True, align=0.5),
        _pile_picture(step, ink, deck),
        CardText(text, 13),
        gap=3,
    )
    spoken = join_with_full_stops((title, result, text))
    return Padded(column.named(f"outcome/{ink}", Role.ITEM, spoken), 6, 6, tile=True)


def story_endings(stuck: StoryStep, freed: StoryStep, deck: DeckStyle) -> Node:
    """Builds both tiles.

    `stuck` is the end of the lost game. `freed` is the move of the won game in which the story's
    card gets to move.
    """
    return Grid(
        _outcome(stuck, _("The worse move"), _("Lost"), "bad", deck),
        _outcome(freed, _("The better plan"), _("Game won"), "good", deck),
        columns=2,
        gap=6,
    )
