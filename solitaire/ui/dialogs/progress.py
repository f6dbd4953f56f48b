"""The Progress page of the Statistics dialog: the player's accuracy, puzzle rating and habits.

*Accuracy*, from 0 to 1, is 1 if the player's decisions in the reviewed games gave away no odds of
winning on balance, and falls as their average loss rises. A *habit* is a rule of thumb for good
play, which a move can keep or break. The *benchmarks*, held in a `Yardsticks`, are the figures of
two simulated players, for comparison: a casual one, and a careful one who follows the habits,
called the *student*. A variant that has not been measured has none.
"""

from collections.abc import Callable, Sequence
from functools import partial

from solitaire.coach.answers import Habit, habits_of
from solitaire.engine.variants import Variant
from solitaire.play.practice.rating import ratings_over
from solitaire.play.progress import (
    RECENT_GAMES,
    LatestReviews,
    PracticeSoFar,
    Yardsticks,
    accuracy_of,
    tally,
    yardsticks,
)
from solitaire.storage.rows import Answer, PuzzleOutcome
from solitaire.ui.panels.outcome_discs import outcome_discs
from solitaire.ui.widgets.charts import MarkedScale, RatingGraph, SmallBars
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, ButtonStyle
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Node
from solitaire.words.comments import thinking_text
from solitaire.words.figures import percent
from solitaire.words.habits import habit_name
from solitaire.words.language import _, join_sentences
from solitaire.words.lessons import solved_text

_MAX_ANSWER_DISCS = 10  # How many of the latest puzzle answers are shown, as a disc each.
_MAX_GRAPHED_RATINGS = 200  # How many of the latest ratings the graph shows.


def progress_page(
    variant: Variant,
    past: PracticeSoFar | None,
    failed_reviews: set[str],
    open_lesson: Callable[[Habit], object],
) -> Node:
    """Builds the page.

    `past` is None while it is being read from the file. `failed_reviews` has the ids of the games
    whose review keeps failing. `open_lesson` starts the lesson on a habit.
    """
    if past is None:
        return note(thinking_text(False))
    learning = past.learning  # The stored reviews, and the games that still lack one.
    waiting = None
    if learning.unreviewed:
        waiting = note(
            thinking_text(all(game.id in failed_reviews for game in learning.unreviewed))
        )
    answers = [each for each in past.answers if each.outcome is not PuzzleOutcome.SKIPPED]
    if not (learning.reviews or answers):
        return waiting or note(_("This page fills as you end games and answer puzzles."), "empty")
    habits = habits_of(variant)
    benchmarks = yardsticks(variant)
    costliest = learning.costliest_of(habits)
    rows = (
        _habit_row(learning, answers, habit, habit is costliest, open_lesson) for habit in habits
    )
    figures = Grid(
        _accuracy_tile(learning, benchmarks),
        _rating_tile(answers, benchmarks),
        columns=2,
        min_cell_width=300,
    )
    about_bars = _(
        "Each bar is one game: green where you followed the habit, red where you did not."
    )
    caption = note(about_bars, "bars") if learning.reviews else None
    return Column(figures, Column(*rows, caption, gap=4), waiting)


def _solved_text(answers: Sequence[Answer]) -> str:
    return solved_text(sum(each.outcome is PuzzleOutcome.SOLVED for each in answers), len(answers))


def _figure_tile(figure: Text, title: str, about: Node, *rest: Node | None) -> Node:
    """Builds a tile with a large `figure` beside its `title`, and the other widgets below."""
    head = Row(figure, Text(title, 15, bold=True).growing(60), gap=10)
    return Padded(Column(head, about, *rest, gap=3), 10, 5, tile=True)


def _rating_tile(answers: Sequence[Answer], benchmarks: Yardsticks | None) -> Node:
    """Builds the puzzle rating, with its graph and the outcomes of the latest puzzles."""
    ratings = ratings_over(answers)
    rating = ratings[-1]
    figure = Text(str(rating.points) if rating.answers else "–", 28, "accent", True, id="rating")
    if not answers:
        about = note(_("Answer a few puzzles to get a rating."))
        return _figure_tile(figure, _("Puzzle rating"), about)
    players = None
    if benchmarks:
        text = _(
            "A casual player reaches about {casual}, and a careful one {student}.",
            casual=benchmarks.casual_rating,
            student=benchmarks.student_rating,
        )
        players = note(text)
    graph = RatingGraph(
        _("Your rating, puzzle by puzzle"),
        [each.points for each in ratings[-_MAX_GRAPHED_RATINGS:]],
    )
    last = answers[-_MAX_ANSWER_DISCS:]
    solved = Row(note(_solved_text(answers), "solved"), outcome_discs(last, 14, len(last)))
    return _figure_tile(figure, _("Puzzle rating"), graph, solved, players)


def _place_on_scale(figure: float, benchmarks: Yardsticks) -> float:
    """Returns where the accuracy `figure` lies on the scale, from 0 (left) to 1 (right).

    The scale has three equal columns, with the casual player, the student and the coach (whose
    accuracy is 1) in their middles: at 1/6, 1/2 and 5/6. It is linear between two of them.
    """
    casual, student = benchmarks.casual_accuracy, benchmarks.student_accuracy
    if figure >= student:
        return 5 / 6 - (1 - figure) / (1 - student) / 3
    return max(0, 1 / 2 - (student - figure) / (student - casual) / 3)


def _accuracy_tile(learning: LatestReviews, benchmarks: Yardsticks | None) -> Node:
    """Builds the accuracy of the recent games, with a scale that compares it with other players."""
    now, before = accuracy_of(learning.recent), accuracy_of(learning.earlier)
    figure = Text("–" if now is None else percent(now), 28, "accent", bold=True, id="accuracy")
    about = _("After three games, this shows how well you play.")
    if now is not None:
        about = _("It shows how near your last games, up to 20, came to the coach's play.")
    if before is not None:
        about += " " + _("Before those it was {number}.", number=percent(before))
    title = _("Accuracy")
    if benchmarks is None:
        return _figure_tile(figure, title, note(about, "trend"))
    players = {
        _("Casual player"): benchmarks.casual_accuracy,
        _("Careful player"): benchmarks.student_accuracy,
    }
    labels = (f"{name}: {percent(value)}" for name, value in (players | {_("Coach"): 1}).items())
    scale = MarkedScale(
        "scale", title, 3, None if now is None else _place_on_scale(now, benchmarks)
    )
    legend = Grid(*(Text(label, 12, "muted", align=0.5) for label in labels), columns=3, gap=4)
    return _figure_tile(figure, title, note(about, "trend"), scale, legend)


def _habit_row(
    learning: LatestReviews,
    answers: Sequence[Answer],
    habit: Habit,
    is_costliest: bool,
    open_lesson: Callable[[Habit], object],
) -> Node:
    """Builds a habit's row: how often it was kept, a bar for each recent game, and its lesson.

    `is_costliest` marks the habit whose breaking has given away most odds in the recent games,
    which are the last `RECENT_GAMES` that have a review.
    """
    total = tally(learning.recent, habit)
    name = habit_name(habit)
    chances = total.kept + total.broken
    facts = _("Followed: {kept} of {chances}.", kept=total.kept, chances=chances) if chances else ""
    if is_costliest:
        facts = join_sentences(facts, _("This is where you can gain most."))
    shares = [tally([review], habit).share_kept for review in learning.recent]
    bars = SmallBars(f"bars/{habit}", _("How often it was kept in each game"), shares, RECENT_GAMES)
    bars.hint = ", ".join(percent(share) for share in shares if share is not None)
    style = ButtonStyle.PRIMARY if is_costliest else ButtonStyle.PLAIN
    lesson = Button(f"lesson/{habit}", _("Lesson"), partial(open_lesson, habit), style)
    lesson.hint = name
    lesson.min_width_units = 88
    habit_answers = [each for each in answers if each.habit == habit]
    facts = join_sentences(
        facts if learning.reviews else "", _solved_text(habit_answers) if habit_answers else ""
    )
    words = Column(heading(name), note(facts, f"habit/{habit}") if facts else None, gap=0)
    return Padded(
        Row(words.growing(220), bars if learning.reviews else None, lesson, gap=14),
        10,
        5,
        tile=True,
    )
