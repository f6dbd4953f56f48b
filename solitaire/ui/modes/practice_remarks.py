"""What Practice's panel says about the position on the table."""

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.goals import payoff_card
from solitaire.play.practice.course import Course, Puzzles
from solitaire.play.practice.exercise import Exercise
from solitaire.play.practice.round import Round
from solitaire.play.practice.rules_lesson import RulesLesson, topic_of
from solitaire.play.practice.syllabus import RULES
from solitaire.play.progress import yardsticks
from solitaire.play.repetition import INTERVALS
from solitaire.play.review.attempt import Attempt, Stage
from solitaire.storage.saved_game import ROUND, Answer, PuzzleOutcome
from solitaire.ui import costs
from solitaire.ui.modes.remarks import (
    body_text,
    moment_remarks,
    solved_remarks,
    story_remarks,
    titled_remarks,
    waiting_remarks,
)
from solitaire.ui.panels.habit_card import habit_card
from solitaire.ui.panels.pips import pips
from solitaire.ui.table.card_art import Deck
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.containers import Column, Row
from solitaire.ui.widgets.controls import cost_note
from solitaire.ui.widgets.labels import Text, note
from solitaire.ui.widgets.node import Node
from solitaire.words import lessons
from solitaire.words.figures import days_text
from solitaire.words.habits import habit_name, worth_text
from solitaire.words.language import _, plural
from solitaire.words.manual import rule_of
from solitaire.words.moments import fault_moment
from solitaire.words.moves import instruction, told_apart


def course_title(course: Course) -> str:
    if not isinstance(course.subject, Puzzles):
        return _("The rules") if course.subject == RULES else habit_name(Habit(course.subject))
    if course.round and course.exercise:
        number = len(course.round.answers) + (course.answer is None)
        if course.round.is_daily and course.round.day < course.syllabus.today:
            return _("Yesterday's puzzle {number} of {total}", number=number, total=ROUND)
        return _("Puzzle {number} of {total}", number=number, total=ROUND)
    return _("Today's five") if course.round and course.round.is_daily else _("Puzzles")


def round_progress(course: Course) -> Node | None:
    """The round so far, and the rating with what this puzzle has done to it."""
    if not (course.round and course.exercise):
        return None
    rating, change = note(lessons.rating_text(course.syllabus.rating), "rating"), None
    if course.answer and (points := course.round.rating_change(course.answer)):
        change = _rating_change(points, 13)
    return Row(pips(course.round.answers).growing(), rating, change, gap=5)


def _rating_change(points: int, size: float) -> Node:
    ink = "good" if points > 0 else "bad" if points else "muted"
    return Text(lessons.change_text(points), size, ink, bold=True, id="change")


def course_remarks(course: Course, deck: Deck) -> Node:
    exercise = course.exercise
    if course.rules:
        return _rules_remarks(course.rules)
    if course.round and course.shows_summary:
        return _summary(course, course.round)
    if not exercise and not course.is_loading:
        return titled_remarks(_("There is nothing to practise here yet."), "muted")
    if not (exercise and exercise.attempt) or exercise.attempt.stage is Stage.JUDGING:
        return waiting_remarks(course.syllabus.helper)
    if exercise.story:
        return story_remarks(exercise.story, exercise.helper, deck)
    if exercise.is_over:
        answer = _answer_remarks(exercise, exercise.attempt)
        return Column(answer, _habit_card(exercise, deck), _closing_note(course, exercise), gap=7)
    question, is_told = _question_remarks(course, exercise, exercise.attempt), exercise.shows_habit
    habit = _habit_card(exercise, deck) if exercise.is_lesson or is_told else None
    return Column(question, _hint_text(exercise), habit, gap=7)


def _instruction_text(text: str, ink: str = "good") -> Node:
    return CardText(text, 16, ink, bold=True, id="remark/move")


def _rules_remarks(lesson: RulesLesson) -> Node:
    position, move = lesson.position, lesson.next_move
    if move is None:
        text = _(
            "Stuck? Hint gives a move and a reason. Afterwards, Review shows where the game turned."
        )
        return titled_remarks(_("That is the whole game"), "good", body_text(text))
    topic = topic_of(position, move)
    rule = rule_of(position.variant, topic)
    text = "" if topic in lesson.topics_shown else f"{rule.text} {lessons.how_to(topic)}".strip()
    return titled_remarks(
        rule.title, "accent", body_text(text), _instruction_text(instruction(position, move))
    )


def _question_remarks(course: Course, exercise: Exercise, attempt: Attempt) -> Node:
    if exercise.tempts:
        move = _instruction_text(instruction(attempt.start, attempt.mistake.move), "accent")
        text = _("This move is tempting. Play it, and see how it ends.")
        return titled_remarks(_("First, the wrong way"), "accent", body_text(text), move)
    if attempt.stage is Stage.ON_THE_WAY:
        return _unfinished_remarks(attempt)
    if course.syllabus.is_from_own_game(exercise.puzzle):
        source, cost = body_text(_("This is from a game of yours.")), cost_note(costs.star_cost())
        return titled_remarks(_("Find a better move"), "accent", source, cost)
    if exercise.is_lesson or exercise.puzzle.is_own or exercise.outcome is PuzzleOutcome.FAILED:
        return titled_remarks(_("Now find a better move"), "accent")
    text = plural(
        "A plan of {count} move gains something here that a careless move would lose.",
        "A plan of {count} moves gains something here that a careless move would lose.",
        len(exercise.line),
    )
    footnote = ""
    if not exercise.outcome and course.syllabus.entry_of(exercise.puzzle):
        footnote = _("You have had this one before, with other suits. Your rating stays as it is.")
    elif not exercise.outcome:
        footnote = _("Your first try is rated. With a hint it is not, and the puzzle comes back.")
    return titled_remarks(
        _("Play the best plan"), "accent", body_text(text), note(footnote) if footnote else None
    )


def _unfinished_remarks(attempt: Attempt) -> Node:
    """A player who has left the line is told where it leads."""
    if left := attempt.line_moves_left:
        text = plural("{count} move to go.", "{count} moves to go.", left)
        return titled_remarks(_("Right so far"), "good", body_text(text))
    goal = payoff_card(attempt.start, attempt.line) if attempt.line else None
    text = ""
    if goal:
        card = told_apart(attempt.position, goal)
        text = _("The aim here is to get {card:the} moving.", card=card)
    return titled_remarks(_("That costs nothing. Go on."), "good", body_text(text))


def _hint_text(exercise: Exercise) -> Node | None:
    move, position = exercise.hinted_move, exercise.position
    if move is None:
        return None
    if move.uses_stock:
        return _instruction_text(_("No card has to move now"))
    return _instruction_text(
        _("Look at {card:the}", card=told_apart(position, position.lifted(move)[0]))
    )


def _answer_remarks(exercise: Exercise, attempt: Attempt) -> Node:
    if attempt.stage is Stage.SOLVED:
        is_first_try = exercise.outcome is PuzzleOutcome.SOLVED
        return solved_remarks(_("Well done!") if is_first_try else _("That is right."), attempt)
    if move := exercise.answers_next_move:
        return titled_remarks(
            _("The answer"), "good", _instruction_text(instruction(attempt.position, move))
        )
    if attempt.played:
        return solved_remarks(_("The answer"), attempt)
    return moment_remarks(
        fault_moment(_("The answer"), attempt.mistake, attempt.start)._replace(label=None)
    )


def _habit_card(exercise: Exercise, deck: Deck) -> Node | None:
    return habit_card(exercise.habit, deck) if exercise.habit else None


def _closing_note(course: Course, exercise: Exercise) -> Node | None:
    marks, entry = yardsticks(course.syllabus.variant), course.syllabus.entry_of(exercise.puzzle)
    if exercise.is_lesson and exercise.habit and marks:
        worth = f"{_('What this habit is worth')}: {worth_text(marks.worth[exercise.habit])}"
        return Text(worth, 14, "good", bold=True)
    if entry and course.answer:
        days = INTERVALS[entry.passes] if entry.passes < len(INTERVALS) else None
        return note(lessons.comes_back(days))
    return None


def _summary(course: Course, round: Round) -> Node:
    answers = round.answers
    solved = sum(each.outcome is PuzzleOutcome.SOLVED for each in answers)
    title = _("{solved} of {total} solved", solved=solved, total=len(answers))
    rating = Text(lessons.rating_text(course.syllabus.rating), 22, bold=True, id="rating")
    days, streak = course.syllabus.days_in_a_row, None
    if round.is_daily and days > 1:
        streak = Text(days_text(days), 15, "accent")
    is_todays = round.is_daily and round.day == course.syllabus.today
    outlook = _("Done for today. Five new ones come tomorrow.") if is_todays else ""
    if solved < len(answers):
        outlook = _("What you missed comes back tomorrow.")
    return titled_remarks(
        title,
        "good" if 2 * solved > len(answers) else "text",
        Row(rating, _rating_change(round.rating_change(answers[0]), 22)),
        *map(_summary_row, answers),
        streak,
        note(outlook) if outlook else None,
    )


def _summary_row(answer: Answer) -> Node:
    name = _("A plan of several moves") if answer.rating else _("A game of yours")
    if answer.habit in set(Habit):
        name = habit_name(Habit(answer.habit))
    return Row(pips([answer], places=1), Text(name).growing(60))
