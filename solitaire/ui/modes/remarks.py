"""What the panels of a review and of Practice both say: a moment, and a step of Show why."""

from functools import partial

from solitaire.coach.answers import Label, StepKind
from solitaire.coach.explain.reasons import reason_for_moves
from solitaire.coach.why import Why
from solitaire.core.view import view_of
from solitaire.engine.rules import apply_all
from solitaire.helper.client import Helper
from solitaire.play.review.attempt import Attempt
from solitaire.play.review.story import Story
from solitaire.recovery import Health
from solitaire.ui.panels.chances import chance_bars
from solitaire.ui.panels.outcomes import outcomes
from solitaire.ui.table.card_art import Deck
from solitaire.ui.table.spots import Highlight, Ink
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.words.comments import label_text, thinking_text
from solitaire.words.language import _, joined
from solitaire.words.moments import Moment
from solitaire.words.moves import brief_form
from solitaire.words.reasons import reason_text
from solitaire.words.story import caption, when_text

LABEL_INKS = {
    Label.GOOD: "good",
    Label.SLIP: "accent",
    Label.MISTAKE: "bad",
    Label.BLUNDER: "bad",
    Label.UNCLEAR: "accent",
}
MAIN_BUTTON = "main"  # The id of the button that leads on.
_TITLE_SIZE, _TEXT_SIZE = 18, 16


def titled_remarks(title: str, ink: str, *rest: Node | None) -> Node:
    return Column(CardText(title, _TITLE_SIZE, ink, bold=True, id="remark/title"), *rest, gap=5)


def body_text(text: str) -> Node | None:
    return CardText(text, _TEXT_SIZE, id="remark/text") if text else None


def waiting_remarks(helper: Helper) -> Node:
    return titled_remarks(thinking_text(helper.recovery.health is Health.FAILING), "muted")


def moment_remarks(moment: Moment) -> Node:
    title = CardText(moment.title, _TITLE_SIZE, bold=True, id="remark/title").growing(150)
    label = None
    if moment.label:
        label = Text(
            label_text(moment.label), 14, LABEL_INKS[moment.label], True, id="remark/label"
        )
    return Column(
        Row(title, label, gap=6),
        body_text(moment.text),
        chance_bars(moment.bars) if moment.bars else None,
        CardText(moment.lesson, 15, "accent", id="remark/lesson") if moment.lesson else None,
        Text(moment.outcome, 14, "muted", id="remark/outcome") if moment.outcome else None,
        gap=7,
    )


def solved_remarks(title: str, attempt: Attempt) -> Node:
    """Praise, and what the player's own moves have gained."""
    moves = (*attempt.played, *filter(None, [attempt.unplayed]))
    gain = reason_for_moves(view_of(attempt.start), moves)
    last = brief_form(apply_all(attempt.start, moves[:-1]), moves[-1])
    text = reason_text(gain, attempt.start) if gain else _("You played: {move}.", move=last)
    return titled_remarks(title, "good", body_text(text))


def story_remarks(story: Story, helper: Helper, deck: Deck) -> Node:
    step, steps = story.step, story.steps
    harm = story.mistake.reason.harm if story.mistake.reason else None
    if steps is None:
        return waiting_remarks(helper)
    if step is None:
        text = _("No one game was found that shows the difference.")
        text = reason_text(harm, story.start) if harm else text
        return titled_remarks(_("This move wins less often"), "bad", body_text(text))
    is_failing = step.scene in (StepKind.PLAYED, StepKind.STUCK)
    title, ink = (_("How it fails"), "bad") if is_failing else (_("The better plan"), "good")
    count = _("Step {number} of {total}", number=story.number + 1, total=len(steps))
    when, text = when_text(step), caption(step)
    if harm and step.scene is StepKind.PLAYED:
        names_the_move = harm.why not in (Why.COVERS, Why.KEEPS_FROM_HOME, Why.BURIES)
        text = joined("" if names_the_move else text, reason_text(harm, story.start))
    if steps[story.number - 1].scene is StepKind.STUCK and not is_failing:
        when = f"{_('Back at your choice:')} {when}".strip()
    if step.scene is StepKind.STUCK:
        lost = _("This example game is lost.") if story.is_shuffled else _("The game is lost.")
        text = joined(text, lost)
    shown = body_text(text)
    if step.scene is StepKind.FREED:
        stuck = next(each for each in steps if each.scene is StepKind.STUCK)
        title, shown = _("The difference"), outcomes(stuck, step, deck)
    shuffle = _("This is an example: the unseen cards are shuffled, so it is not your real deal.")
    return titled_remarks(
        title,
        ink,
        Row(note(count, "remark/step"), Bar((story.number + 1) / len(steps), ink).growing(60)),
        Text(when, 14, id="remark/when") if when else None,
        shown,
        Text(shuffle, 13, "accent", id="shuffle") if story.is_shuffled else None,
    )


def story_buttons(story: Story, leave_label: str, leave: Action) -> list[Button]:
    back = Button("previous", _("Back"), partial(story.go, -1) if story.number else None)
    if story.steps is None or story.is_at_end:
        return [back, Button(MAIN_BUTTON, leave_label, leave, Look.PRIMARY)]
    onward = Button(MAIN_BUTTON, _("Next step"), partial(story.go, 1), Look.PRIMARY)
    return [back, Button("leave", leave_label, leave), onward]


def story_highlights(story: Story) -> tuple[Highlight, ...]:
    """The card that the step is about."""
    step = story.step
    if step is None:
        return ()
    ink: Ink = "bad" if step.scene in (StepKind.PLAYED, StepKind.STUCK) else "good"
    if step.scene is StepKind.STUCK:
        return (Highlight(step.card, ink),)
    return () if step.move.uses_stock else (Highlight(step.before.lifted(step.move)[0], ink),)
