"""The Practice dialog, from which the player starts puzzles and lessons.

*Today's five* are the first five puzzles that the player answers in a variant on one day. A *habit*
is a rule of thumb for good play, and has a lesson and puzzles of its own. A variant's *syllabus*
holds what there is to practise and what the player has done. A puzzle is *due* when it was missed
or needed a hint, or was a mistake in one of the player's games, and its day to come back has come.
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import islice

from solitaire.coach.answers import Habit
from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.practice.course import PuzzleRoundSubject, Subject
from solitaire.play.practice.syllabus import RULES, Syllabus
from solitaire.play.progress import yardsticks
from solitaire.storage.rows import PUZZLES_PER_ROUND
from solitaire.storage.settings import SETTING_INFO
from solitaire.ui.dialogs.base import Dialog, DialogHost
from solitaire.ui.panels.habit_card import habit_picture
from solitaire.ui.panels.outcome_discs import outcome_discs
from solitaire.ui.table.card_art import deck_style_of
from solitaire.ui.widgets.containers import Column, Grid, Padded, Row
from solitaire.ui.widgets.controls import Button, ButtonStyle, Choice
from solitaire.ui.widgets.labels import Text, heading, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.habits import habit_name, habit_sentence, habit_worth_text
from solitaire.words.language import _, join_with_full_stops, plural
from solitaire.words.lessons import rating_text


class PracticeDialog(Dialog):
    id, title = "practice", N_("Practice")
    width = 770
    first_focus = "five"

    def __init__(self, host: DialogHost, begin: Callable[[Syllabus, Subject], object]) -> None:
        """`begin` starts practice on a subject: a lesson's name, or a round of puzzles."""
        super().__init__(host)
        self._begin = begin
        self.choose_variant(self.variant)

    def choose_variant(self, variant: Variant) -> None:
        """Makes the dialog about `variant`, and starts to read what the player has done in it."""
        self.variant = variant
        self._syllabus = Syllabus(self.session, variant)
        self._due_count = 0  # How many puzzles are due, counted up to one round of five.

    def update(self, now: float) -> float:
        """Takes in the stored answers, and counts the puzzles that are due. Returns infinity.

        It also has the last ended game reviewed, since its mistakes may become puzzles.
        """
        syllabus = self._syllabus
        syllabus.update()
        syllabus.catch_up()
        self._due_count = len(list(islice(syllabus.due(), PUZZLES_PER_ROUND)))
        return math.inf

    def body(self, paint: Paint) -> Node:
        habits = (self._habit_row(Habit(each)) for each in self._syllabus.lessons if each != RULES)
        choices = Row(self.game_choice().growing(220), self._level_choice().growing(260), gap=30)
        return Column(choices, self._todays_five(), Column(*habits, gap=4), self._footer())

    def _level_choice(self) -> Node:
        """Builds the choice between easier, normal and harder puzzles."""
        options = {
            level: (_(name), level) for level, name in SETTING_INFO["puzzle_level"].options.items()
        }
        level = self.session.settings.puzzle_level
        return Choice(
            "level",
            _("Puzzles"),
            options,
            level,
            lambda new: self.session.change_settings(puzzle_level=new),
        )

    def _todays_five(self) -> Node:
        """Builds the top tile: the answers to Today's five, the rating and a button to start.

        The answers are yesterday's if those five were left unfinished, and today has none yet.
        """
        syllabus = self._syllabus
        answers = syllabus.answers_on(syllabus.day_in_progress)
        label = _("Play on") if answers else _("Start")
        text = _("Five puzzles in about three minutes.")
        if len(answers) >= PUZZLES_PER_ROUND:
            label, text = _("Five more"), _("Done for today. Five new ones come tomorrow.")
        has_puzzles = syllabus.collection.puzzles or self._due_count
        start = Button(
            "five",
            label,
            self._start_action(PuzzleRoundSubject()) if has_puzzles else None,
            ButtonStyle.PRIMARY,
        )
        start.hint = join_with_full_stops((_("Today's five"), text))
        start.size = 16
        start.min_width_units = 150
        due = plural(
            "{count} earlier puzzle is back.", "{count} earlier puzzles are back.", self._due_count
        )
        words = Column(
            Row(Text(_("Today's five"), 19, bold=True), outcome_discs(answers), gap=14),
            Row(note(text), Text(due, 13, "accent", id="due") if self._due_count else None, gap=5),
            gap=1,
        )
        rating = Text(rating_text(syllabus.known_rating), 15, "accent", bold=True, id="rating")
        shown_rating = rating if syllabus.answers else None
        return Padded(Row(words.growing(230), shown_rating, start, gap=14), 12, 9, tile=True)

    def _start_action(self, subject: Subject) -> Callable[[], object]:
        """Returns a button's action that starts practice on `subject`."""
        return partial(self._begin, self._syllabus, subject)

    def _lesson_button(self, subject: str, label: str, about: str) -> Button:
        """Builds a button that starts a lesson, with a tick if the player has taken it.

        `about` is added to what a screen reader says, since several buttons have the same label.
        """
        is_taken = self._syllabus.has_taken(subject)
        icon = "check" if is_taken else ""
        button = Button(f"lesson/{subject}", label, self._start_action(subject), icon=icon)
        button.hint = join_with_full_stops(
            (about, _("You have taken this lesson") if is_taken else "")
        )
        return button

    def _habit_row(self, habit: Habit) -> Node:
        """Builds a habit's picture and words, the wins that it is worth, and its two buttons."""
        benchmarks = yardsticks(self.variant)  # Measured on simulated players, or None.
        name = habit_name(habit)
        worth = (
            Text(habit_worth_text(benchmarks.worth[habit]), 13, "good", bold=True)
            if benchmarks
            else None
        )
        title = Row(heading(name), worth, gap=10)
        words = Column(title, Text(habit_sentence(habit), 13), gap=1).growing(170)
        lesson = self._lesson_button(habit, _("Lesson"), name)
        puzzles = Button(
            f"puzzles/{habit}", _("Puzzles"), self._start_action(PuzzleRoundSubject(habit))
        )
        puzzles.hint = name
        for button in (lesson, puzzles):
            button.size, button.padding = 13, 6
        picture = habit_picture(habit, deck_style_of(self.session.settings))
        return Padded(
            Row(picture, words, Grid(lesson, puzzles, columns=2, min_cell_width=88, gap=5), gap=10),
            8,
            5,
            tile=True,
        )

    def _footer(self) -> Node:
        """Builds the note on how the habits' worth was measured, and the Learn the rules button."""
        about = ""
        rules = None
        if benchmarks := yardsticks(self.variant):
            about = _(
                "A simulated player wins {wins} deals in 100 by these habits. "
                "Each figure is what it loses without that one, so they do not add up. "
                "Where two habits disagree, follow the upper one.",
                wins=round(100 * benchmarks.student_wins),
            )
        if self._syllabus.script:  # The set moves of the rules lesson, if the variant has one.
            rules = self._lesson_button(RULES, _("Learn the rules"), "")
            rules.size = 13
        return Row(note(about).growing(200), rules)

    def buttons(self) -> list[Button]:
        return []
