"""The Progress page of the statistics: the accuracy, and each habit over time."""

from collections.abc import Callable
from functools import partial

from solitaire.coach.answers import Habit, habits_of
from solitaire.engine.variants import Variant
from solitaire.play.progress import (
    RECENT_GAMES,
    Learning,
    Yardsticks,
    accuracy_of,
    tally,
    yardsticks,
)
from solitaire.ui.widgets.charts import Scale, SmallBars
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, Look
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Node
from solitaire.words.comments import thinking_text
from solitaire.words.figures import percent, points
from solitaire.words.habits import habit_name
from solitaire.words.language import _


def progress_page(
    variant: Variant, found: Learning | None, failed: set[str], learn: Callable[[Habit], object]
) -> Node:
    """`failed` has the ids of the games whose review keeps failing."""
    waiting = None
    if found is None or found.unreviewed:
        stuck = found is not None and all(game.id in failed for game in found.unreviewed)
        waiting = note(thinking_text(stuck))
    if found is None or not found.reviews:
        return waiting or note(_("This page fills as your games end and are reviewed."), "empty")
    habits = (_habit_row(found, habit, learn) for habit in habits_of(variant))
    return Column(_accuracy(found, yardsticks(variant)), Column(*habits, gap=4), waiting, gap=12)


def place_on_scale(figure: float, marks: Yardsticks) -> float:
    """From 0 to 1. The casual player stands at a sixth, the student at a half, the coach at 5/6."""
    casual, student = marks.casual_accuracy, marks.student_accuracy
    if figure >= student:
        return 5 / 6 - (1 - figure) / (1 - student) / 3
    return max(0, 1 / 2 - (student - figure) / (student - casual) / 3)


def _accuracy(found: Learning, marks: Yardsticks | None) -> Node:
    now, before = accuracy_of(found.recent), accuracy_of(found.earlier)
    figure = Text("–" if now is None else percent(now), 30, "accent", bold=True, id="accuracy")
    about = _("After three games, this shows how well you play.")
    if now is not None:
        about = _("It shows how near your last games, up to 20, came to the coach's play.")
    if before is not None:
        about += " " + _("Before those it was {number}.", number=percent(before))
    title = _("Accuracy")
    words = Column(Text(title, 15, bold=True), note(about, "trend"), gap=0)
    head = Row(figure, words.growing(200), gap=14)
    if marks is None:
        return head
    players = {
        _("Casual player"): marks.casual_accuracy,
        _("Student of the habits"): marks.student_accuracy,
    }
    labels = (f"{name}: {percent(value)}" for name, value in (players | {_("Coach"): 1}).items())
    scale = Scale("scale", title, 3, None if now is None else place_on_scale(now, marks))
    legend = Grid(*(Text(label, 12, "muted", align=0.5) for label in labels), columns=3, gap=4)
    return Column(head, scale, legend, gap=4)


def _habit_row(found: Learning, habit: Habit, learn: Callable[[Habit], object]) -> Node:
    total, name = tally(found.recent, habit), habit_name(habit)
    facts = _(
        "Kept: {kept}. Broken: {broken}. Points lost: {points}.",
        kept=total.kept,
        broken=total.broken,
        points=points(total.cost),
    )
    shares = [tally([review], habit).share_kept for review in found.recent]
    bars = SmallBars(f"bars/{habit}", _("How often it was kept in each game"), shares, RECENT_GAMES)
    bars.hint = ", ".join(percent(share) for share in shares if share is not None)
    look = Look.PRIMARY if habit is found.costliest_habit else Look.PLAIN
    lesson = Button(f"lesson/{habit}", _("Lesson"), partial(learn, habit), look)
    lesson.hint, lesson.least_units = name, 88
    words = Column(heading(name), note(facts, f"habit/{habit}"), gap=0)
    return Padded(Row(words.growing(220), bars, lesson, gap=14), 10, 5, tile=True)
