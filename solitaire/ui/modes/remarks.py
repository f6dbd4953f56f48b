"""What the panels of a review and of Practice both say: a moment, and a step of Show why."""

from functools import partial

from solitaire.coach.answers import Label, Sight
from solitaire.engine.rules import turns_a_card
from solitaire.helper.client import Helper
from solitaire.play.review.story import Story
from solitaire.recovery import Health
from solitaire.ui.panels.chances import chance_bars
from solitaire.ui.table.spots import Highlight, Ink
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Bar
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Action, Node
from solitaire.words.comments import label_text, thinking_text
from solitaire.words.language import _
from solitaire.words.moments import Moment
from solitaire.words.story import caption, when_text

INKS = {
    Label.GOOD: "good",
    Label.SLIP: "accent",
    Label.MISTAKE: "bad",
    Label.BLUNDER: "bad",
    Label.UNCLEAR: "accent",
}
MAIN = "main"  # The id of the button that leads on.
_TITLE_SIZE, _TEXT_SIZE = 18, 16


def titled(title: str, ink: str, *rest: Node | None) -> Node:
    return Column(CardText(title, _TITLE_SIZE, ink, bold=True, id="remark/title"), *rest, gap=5)


def said(text: str) -> Node | None:
    return CardText(text, _TEXT_SIZE, id="remark/text") if text else None


def thinking(helper: Helper) -> Node:
    return titled(thinking_text(helper.recovery.health is Health.FAILING), "muted")


def on_moment(moment: Moment, *before_text: Node | None) -> Node:
    title = CardText(moment.title, _TITLE_SIZE, bold=True, id="remark/title").growing(150)
    label = None
    if moment.label:
        label = Text(label_text(moment.label), 14, INKS[moment.label], True, id="remark/label")
    return Column(
        Row(title, label, gap=6),
        *before_text,
        said(moment.text),
        chance_bars(moment.bars) if moment.bars else None,
        Text(moment.lesson, 15, "accent", id="remark/lesson") if moment.lesson else None,
        gap=7,
    )


def on_story(story: Story, helper: Helper, reason: str = "") -> Node:
    """A `reason` takes the place of the first step's own words."""
    step, steps = story.step, story.steps
    if steps is None:
        return thinking(helper)
    if step is None:
        text = reason or _("No one game was found that shows the difference.")
        return titled(_("This move wins less often"), "bad", said(text))
    is_better = step.sight is Sight.BETTER
    title, ink = (_("The better plan"), "good") if is_better else (_("How it fails"), "bad")
    count = _("Step {number} of {total}", number=story.number + 1, total=len(steps))
    when, footnote = when_text(step), ""
    if is_better and steps[story.number - 1].sight is not Sight.BETTER:
        when = _("Back at your choice:")
    if story.number == 0 and story.is_shuffled:
        footnote = _("For this example, the unseen cards are shuffled.")
    elif is_better and story.is_at_end:
        footnote = _("From here, the coach wins this game.")
    return titled(
        title,
        ink,
        Row(note(count, "remark/step"), Bar((story.number + 1) / len(steps), ink).growing(60)),
        Text(when, _TEXT_SIZE, "muted", id="remark/when") if when else None,
        said(reason if reason and not story.number else caption(step)),
        note(footnote, "remark/footnote") if footnote else None,
    )


def story_buttons(story: Story, leave_label: str, leave: Action) -> list[Button]:
    back = Button("previous", _("Back"), partial(story.go, -1) if story.number else None)
    if story.steps is None or story.is_at_end:
        return [back, Button(MAIN, leave_label, leave, Look.PRIMARY)]
    onward = Button(MAIN, _("Next step"), partial(story.go, 1), Look.PRIMARY)
    return [back, Button("leave", leave_label, leave), onward]


def story_highlights(story: Story) -> tuple[Highlight, ...]:
    """The card that the step is about, and any that its move turns up."""
    step = story.step
    if step is None:
        return ()
    moved = None if step.move.uses_stock else step.before.lifted(step.move)[0]
    ink: Ink = "good" if step.sight is Sight.BETTER else "bad"
    cards = [step.card or moved]
    if step.sight is Sight.BETTER and turns_a_card(step.before, step.move):
        cards.append(story.position.tableau[step.move.source][-1])
    return tuple(Highlight(card, ink) for card in cards if card)
