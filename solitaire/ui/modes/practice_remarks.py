"""What Practice's panel says about the position on the table."""

from solitaire.coach.answers import Habit
from solitaire.play.practice.course import Course
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.rules_lesson import RulesLesson, topic_of
from solitaire.play.practice.syllabus import DRILLS, RULES
from solitaire.play.progress import yardsticks
from solitaire.play.repetition import INTERVALS
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.ui.modes.remarks import on_moment, on_story, said, thinking, titled
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.words import lessons
from solitaire.words.habits import habit_name, habit_sentence, habit_text, worth_text
from solitaire.words.language import _
from solitaire.words.manual import rule_of
from solitaire.words.moments import fault_moment
from solitaire.words.moves import instruction


def title_of(course: Course) -> str:
    if course.subject == RULES:
        return _("The rules")
    if course.subject != DRILLS:
        return habit_name(Habit(course.subject))
    if not course.tasks:
        return _("Practice")
    return _("Drill {number} of {total}", number=course.number, total=len(course.tasks))


def remarks(course: Course) -> Node:
    exercise = course.exercise
    if course.rules:
        return _on_rules(course.rules)
    if course.tasks == []:
        return titled(_("There is nothing to practise here yet."), "muted")
    if not (exercise and exercise.attempt) or exercise.attempt.stage is Stage.JUDGING:
        return thinking(course.syllabus.helper)
    if exercise.story:
        return on_story(exercise.story, exercise.helper)
    if exercise.is_over:
        return Column(_on_answer(exercise, exercise.attempt), *_afterwards(course, exercise), gap=6)
    return _on_question(exercise, exercise.attempt)


def _to_do(text: str) -> Node:
    return CardText(text, 16, "good", bold=True, id="remark/move")


def _on_rules(lesson: RulesLesson) -> Node:
    position, move = lesson.position, lesson.next_move
    if move is None:
        text = _(
            "Stuck? Hint gives a move and a reason. Afterwards, Review shows where the game turned."
        )
        return titled(_("That is the whole game"), "good", said(text))
    topic = topic_of(position, move)
    rule = rule_of(position.variant, topic)
    text = "" if topic in lesson.topics_shown else f"{rule.text} {lessons.how_to(topic)}".strip()
    return titled(rule.title, "accent", said(text), _to_do(instruction(position, move)))


def _on_question(exercise: Exercise, attempt: Attempt) -> Node:
    habit = exercise.drill.habit
    if exercise.tempts:
        move = _to_do(instruction(attempt.start, attempt.mistake.move))
        text = _("This move is tempting. Play it, and see how it ends.")
        return titled(_("First, the wrong way"), "accent", said(text), move)
    if attempt.stage is Stage.ON_THE_WAY:
        return titled(_("That costs nothing. Go on."), "good")
    if habit is None:
        return titled(_("Find a better move"), "accent", said(_("This is from a game of yours.")))
    if exercise.is_lesson:
        return titled(_("Now find a better move"), "accent", said(habit_sentence(habit)))
    beware = note(_("A few drills are exceptions."))
    return titled(_("Find the best move"), "accent", said(habit_text(habit)), beware)


def _on_answer(exercise: Exercise, attempt: Attempt) -> Node:
    title = _("Well done!") if exercise.right or exercise.is_lesson else _("That is right.")
    title = _("The answer") if attempt.stage is Stage.GIVEN_UP else title
    if attempt.mistake.reason is None:  # The judge no longer finds fault with a stored mistake.
        return titled(title, "good")
    moment = fault_moment(title, attempt.mistake, attempt.start, tempts=bool(exercise.drill.habit))
    return on_moment(moment._replace(label=None, lesson=""))


def _afterwards(course: Course, exercise: Exercise) -> list[Node]:
    drill, texts = exercise.drill, []
    marks = yardsticks(course.syllabus.variant)
    if drill.exception:
        texts.append(_("This was an exception: here it pays to break the habit."))
    if exercise.is_lesson and drill.habit and marks:
        texts.append(worth_text(marks.student_wins, marks.wins_without[drill.habit]))
    if not drill.habit and course.noted:
        if exercise.attempt and (habit := exercise.attempt.mistake.habit_to_learn):
            texts.append(habit_text(habit))
        passes = course.noted.passes
        texts.append(lessons.comes_back(INTERVALS[passes] if passes < len(INTERVALS) else None))
    if course.tasks and len(course.results) == len(course.tasks):
        right, total = sum(course.results), len(course.results)
        texts.append(_("Right at the first attempt: {right} of {total}.", right=right, total=total))
    return [Text(text, 13, "accent") for text in texts]
