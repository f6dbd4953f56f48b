"""Practice: a game's lessons, with what each habit is worth, and the way to its drills."""

import math
from collections.abc import Callable
from functools import partial

from solitaire.coach.answers import Habit
from solitaire.engine.problems import N_
from solitaire.engine.variants import Variant
from solitaire.play.practice.syllabus import DRILLS, RULES, Syllabus
from solitaire.play.progress import yardsticks
from solitaire.ui.dialogs.base import Dialog, Dialogs
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.controls import Button, clickable
from solitaire.ui.widgets.labels import Text, heading, icon, note
from solitaire.ui.widgets.node import Node
from solitaire.ui.widgets.paint import Paint
from solitaire.words.figures import percent
from solitaire.words.habits import habit_name, habit_sentence
from solitaire.words.language import _, as_sentences, plural


class PracticeDialog(Dialog):
    id, title = "practice", N_("Practice")
    width = 680
    first_focus = "drills"

    def __init__(self, host: Dialogs, begin: Callable[[Syllabus, str], object]) -> None:
        super().__init__(host)
        self._begin = begin
        self.pick(self.variant)

    def pick(self, variant: Variant) -> None:
        self.variant, self._syllabus = variant, Syllabus(self.session, variant)
        self._due = 0

    def update(self, now: float) -> float:
        syllabus = self._syllabus
        syllabus.update()
        syllabus.catch_up()
        self._due = len(syllabus.due())
        return math.inf

    def body(self, paint: Paint) -> Node:
        lessons = Column(*map(self._lesson, self._syllabus.lessons), gap=4)
        about = _("Where two habits disagree, the earlier one counts.")
        if marks := yardsticks(self.variant):
            wins = percent(marks.student_wins)
            about += " " + _("A simulated player wins {wins} of deals by them alone.", wins=wins)
        return Column(
            self.game_choice(),
            lessons,
            note(about) if self.variant.habits else None,
            self._own_mistakes(),
        )

    def _own_mistakes(self) -> Node | None:
        if self._due:
            text = plural(
                "The next drills have {count} mistake of your own.",
                "The next drills have {count} mistakes of your own.",
                self._due,
            )
            return Text(text, 13, "accent", bold=True, id="due")
        return (
            note(_("Looking through your last games…")) if self._syllabus.is_catching_up else None
        )

    def _lesson(self, subject: str) -> Node:
        name, text, worth = _("The rules"), _("Learn them by playing a few moves."), ""
        if subject != RULES:
            name, text = habit_name(Habit(subject)), habit_sentence(Habit(subject))
            if marks := yardsticks(self.variant):
                worth = _("Without it, {wins} are won", wins=percent(marks.wins_without[subject]))
        done = self._syllabus.lesson_entry(subject).attempts > 0
        title = Row(heading(name).growing(120), Text(worth, 12, "muted") if worth else None)
        words = Column(title, Text(text, 13), gap=0).growing(150)
        mark = icon("check", "good", 18) if done else icon("play", "accent", 18)
        tile = Padded(Row(mark, words, gap=10), 10, 5, tile=True)
        tile.hint = as_sentences((text, worth, _("You have taken this lesson") if done else ""))
        begin = partial(self._begin, self._syllabus, subject)
        return clickable(tile, f"lesson/{subject}", name, begin)

    def buttons(self) -> list[Button]:
        has_drills = self.variant.habits or self._due
        drills = partial(self._begin, self._syllabus, DRILLS) if has_drills else None
        return [Button("drills", _("Five drills"), drills)]
