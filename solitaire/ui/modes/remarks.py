"""Builds the *remarks*, the widgets that comment on a position, for both reviews and practice.

A *moment* here is a `ReviewMoment`: what a review says of one position of a game. An *attempt* is
the player's try at finding a better move. A *story* is the steps behind Show why: an example game
in which a mistake fails, and then one in which the better plan works. The story of a wrong attempt
has only the first. A mistake's *harm* is the damage that the coach can name, such as a buried card.
An *ink* is the name of a theme colour.

A text whose id starts with "remark/" is enlarged or shrunk to suit the panel.
"""

from functools import partial

from solitaire.coach.answers import Label, StepKind, StoryStep
from solitaire.coach.explain.reasons import reason_for_last_move
from solitaire.coach.statements import StatementKind
from solitaire.core.view import view_of
from solitaire.engine.rules import apply_all
from solitaire.helper.client import Helper
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.story import Story
from solitaire.recovery import Health
from solitaire.ui.panels.chances import chance_bars
from solitaire.ui.panels.story_endings import story_endings
from solitaire.ui.table.card_art import DeckStyle
from solitaire.ui.table.spots import Highlight, Ink
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import Button, ButtonStyle
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.words.comments import label_text, thinking_text
from solitaire.words.language import _, join_sentences
from solitaire.words.moments import ReviewMoment
from solitaire.words.moves import brief_move_label
from solitaire.words.reasons import reason_text
from solitaire.words.story import skipped_moves_text, story_step_caption

# The colour in which each of the coach's labels, or grades, for a move is shown.
LABEL_INKS = {
    Label.GOOD: "good",
    Label.SLIP: "accent",
    Label.MISTAKE: "bad",
    Label.BLUNDER: "bad",
    Label.UNCLEAR: "accent",
}
MAIN_BUTTON = "main"  # The widget id of a panel's primary button, such as Next step or Done.
_TITLE_SIZE = 18  # Font sizes, in design units.
_TEXT_SIZE = 16
# The steps of a story that belong to the game which the mistake loses.
_FAILING_STEPS = (StepKind.PLAYED, StepKind.STUCK)
# The kinds of harm whose sentence begins "That move", and so needs the move named before it.
_HARMS_NEEDING_CAPTION = (StatementKind.COVERS, StatementKind.KEEPS_FROM_HOME, StatementKind.BURIES)


def titled_remarks(title: str, ink: str, *rest: Node | None) -> Node:
    """A bold title in the colour `ink`, above the other widgets. Any None is left out."""
    return Column(CardText(title, _TITLE_SIZE, ink, bold=True, id="remark/title"), *rest, gap=5)


def body_text(text: str) -> Node | None:
    """The main paragraph of the remarks, with its cards drawn small. None if `text` is empty."""
    return CardText(text, _TEXT_SIZE, id="remark/text") if text else None


def waiting_remarks(helper: Helper) -> Node:
    """Says that the coach is thinking or, if its process keeps failing, that it does not answer."""
    is_failing = helper.recovery.health is Health.FAILING
    return titled_remarks(thinking_text(is_failing), "muted")


def moment_remarks(moment: ReviewMoment) -> Node:
    """A moment's title, and those of its label, text, odds bars, lesson and outcome that it has."""
    title = CardText(moment.title, _TITLE_SIZE, bold=True, id="remark/title").growing(150)
    label = None
    if moment.label:
        ink = LABEL_INKS[moment.label]
        label = Text(label_text(moment.label), 14, ink, bold=True, id="remark/label")
    return Column(
        Row(title, label, gap=6),
        body_text(moment.text),
        chance_bars(moment.bars) if moment.bars else None,
        CardText(moment.lesson, 15, "accent", id="remark/lesson") if moment.lesson else None,
        Text(moment.outcome, 14, "muted", id="remark/outcome") if moment.outcome else None,
        gap=7,
    )


def solved_remarks(title: str, attempt: Attempt) -> Node:
    """Says what the attempt's moves have gained or, if no gain is found, names the last of them."""
    moves = tuple(attempt.played)
    # A right move that stays off the table, since it would reveal a card.
    if attempt.withheld_move:
        moves += (attempt.withheld_move,)
    gain = reason_for_last_move(view_of(attempt.start), moves)
    if gain:
        text = reason_text(gain, attempt.start)
    else:
        last_move = brief_move_label(apply_all(attempt.start, moves[:-1]), moves[-1])
        text = _("You played: {move}.", move=last_move)
    return titled_remarks(title, "good", body_text(text))


def story_remarks(story: Story, helper: Helper, deck: DeckStyle) -> Node:
    """The remarks for the step that a story is on. `deck` is the look of the cards."""
    step, steps = story.step, story.steps
    if steps is None:
        return waiting_remarks(helper)
    if step is None:  # The story has no steps: the coach found no example game.
        text = _harm_text(story) or _("No one game was found that shows the difference.")
        return titled_remarks(_("This move wins less often"), "bad", body_text(text))

    is_failing = step.kind in _FAILING_STEPS
    ink = "bad" if is_failing else "good"
    if step.kind is StepKind.FREED:  # The last step sets the two games side by side.
        stuck_step = next(each for each in steps if each.kind is StepKind.STUCK)
        title = _("The difference")
        content: Node | None = story_endings(stuck_step, step, deck)
    else:
        title = _("How it fails") if is_failing else _("The better plan")
        content = body_text(_step_text(story, step))

    # Says how many moves were skipped before this step, if any were.
    when = skipped_moves_text(step)
    follows_failure = steps[story.step_index - 1].kind is StepKind.STUCK
    if follows_failure and not is_failing:
        when = f"{_('Back at your choice:')} {when}".strip()

    count = _("Step {number} of {total}", number=story.step_index + 1, total=len(steps))
    progress_bar = Bar((story.step_index + 1) / len(steps), ink).growing(60)
    caveat = _("This is an example: the unseen cards are shuffled, so it is not your real deal.")
    return titled_remarks(
        title,
        ink,
        Row(note(count, "remark/step"), progress_bar),
        Text(when, 14, id="remark/when") if when else None,
        content,
        Text(caveat, 13, "accent", id="shuffle") if story.is_shuffled else None,
    )


def _harm_text(story: Story) -> str:
    """Says what harm the story's mistake does. Empty if the coach cannot name any."""
    harm = story.mistake.reason.harm if story.mistake.reason else None
    return reason_text(harm, story.start) if harm else ""


def _step_text(story: Story, step: StoryStep) -> str:
    """A step's caption, with the harm added at the mistake, and the loss where play is stuck."""
    harm = story.mistake.reason.harm if story.mistake.reason else None
    if harm and step.kind is StepKind.PLAYED:
        needs_caption = harm.kind in _HARMS_NEEDING_CAPTION
        return join_sentences(story_step_caption(step) if needs_caption else "", _harm_text(story))
    if step.kind is StepKind.STUCK:
        lost = _("This example game is lost.") if story.is_shuffled else _("The game is lost.")
        return join_sentences(story_step_caption(step), lost)
    return story_step_caption(step)


def main_button(label: str, action: Action | None) -> Button:
    """A panel's primary button. It is greyed out if `action` is None."""
    return Button(MAIN_BUTTON, label, action, ButtonStyle.PRIMARY)


def story_buttons(story: Story, leave_label: str, leave: Action) -> list[Button]:
    """Back, a button that leaves the story, and Next step if there is one. The last is primary."""
    back = Button("previous", _("Back"), partial(story.step_by, -1) if story.step_index else None)
    if story.steps is None or story.is_at_end:
        return [back, main_button(leave_label, leave)]
    next_step = main_button(_("Next step"), partial(story.step_by, 1))
    return [back, Button("leave", leave_label, leave), next_step]


def story_highlights(story: Story) -> tuple[Highlight, ...]:
    """Highlights the card that the current step moves, or that is stuck. A draw has none."""
    step = story.step
    if step is None:
        return ()
    ink: Ink = "bad" if step.kind in _FAILING_STEPS else "good"
    if step.kind is StepKind.STUCK:
        return (Highlight(step.card, ink),)
    if step.move.uses_stock:
        return ()
    moved_card = step.before.lifted(step.move)[0]
    return (Highlight(moved_card, ink),)
