"""The parts of the review's panel, as functions of its state."""

from functools import partial

from solitaire.coach.judgement import NOTABLE_LUCK, Judgement, Label
from solitaire.play.review.replay import Puzzle, Stage
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.recovery import Health
from solitaire.ui.widgets.charts import Dot, Line, OddsGraph
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.controls import Look, clickable, icon_button
from solitaire.ui.widgets.labels import Text, note, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.words import judgements as words
from solitaire.words.figures import percent
from solitaire.words.hindsight import no_solution
from solitaire.words.language import _
from solitaire.words.moves import instruction, later_steps, short_form

_INKS = {Label.GOOD: "good", Label.SLIP: "accent", Label.MISTAKE: "bad", Label.BLUNDER: "bad"}
_LISTED_MOVES = 7
_MOST_POINTS = 400  # Of the graph. A longer game is thinned.


def _dot(judgement: Judgement) -> str | None:
    if judgement.is_mistake:
        return "bad"
    if abs(judgement.luck) >= NOTABLE_LUCK:
        return "related" if judgement.luck > 0 else "kindred"
    return None


def graph(review: Walkthrough) -> Node:
    judgements, moves = review.judgements, len(review.replay.moves)
    stride = 1 + moves // _MOST_POINTS
    odds = [(number, judgements[number].odds) for number in range(0, len(judgements), stride)]
    if review.finished and judgements:
        last = judgements[-1]
        odds.append((moves, 1.0 if review.won else max(0.0, last.odds - last.cost + last.luck)))
    dots = {
        (number // stride, ink): Dot(number, each.odds, ink)
        for number, each in review.notable.items()
        if (ink := _dot(each))
    }
    line, cursor = Line(tuple(odds), tuple(dots.values()), moves), review.replay.cursor
    marks = [percent(share) for share in (0, 0.5, 1)]
    chart = OddsGraph(_("Odds over the game"), line, cursor, review.seek, marks)
    kinds = ("bad", _("Mistake")), ("related", _("Good luck")), ("kindred", _("Bad luck"))
    legend = (Row(swatch(ink), Text(name, 11, "muted").growing(30), gap=4) for ink, name in kinds)
    return Column(chart, Row(*legend, gap=10, across=0.5), gap=0)


def transport(review: Walkthrough) -> Node:
    cursor, at_end = review.replay.cursor, review.replay.at_end
    earlier, later = review.mistake_beside(-1), review.mistake_beside(1)
    goals = (
        ("previous_mistake", _("Previous mistake"), "first", earlier),
        ("previous", _("Previous move"), "left", cursor - 1 if cursor else None),
        ("next", _("Next move"), "right", None if at_end else cursor + 1),
        ("next_mistake", _("Next mistake"), "last", later),
    )
    buttons = [
        icon_button(
            id, label, icon, None if goal is None else partial(review.seek, goal), Look.PLAIN
        )
        for id, label, icon, goal in goals
    ]
    label, icon = (_("Stop"), "stop") if review.playing else (_("Replay"), "play")
    buttons.insert(2, icon_button("play", label, icon, review.toggle_playing, Look.PLAIN))
    return Row(*(button.growing() for button in buttons), gap=4)


def _thinking(review: Walkthrough) -> str:
    return words.thinking_text(review.helper.recovery.health is Health.FAILING)


def _titled(title: str, ink: str, *rest: Node | None) -> Node:
    return Column(Text(title, 15, ink, bold=True, id="remark/title"), *rest, gap=2)


def _better(review: Walkthrough, judgement: Judgement) -> list[Node]:
    position = review.replay.position
    first = _("Better: {move}.", move=instruction(position, judgement.better[0]))
    return [
        Text(first, 13, "good", id="remark/better"),
        *map(note, later_steps(position, judgement.better[:3])),
    ]


def remarks(review: Walkthrough) -> Node:
    """On the move that was played from the position on the table."""
    judgement, replay = review.judgement, review.replay
    if review.puzzle:
        return _puzzle_remarks(review, review.puzzle)
    if review.solution:
        return _titled(
            _("Playing the solution"), "accent", note(_("This help sees the hidden cards."))
        )
    if review.no_solution:
        title, text = no_solution(review.no_solution)
        return _titled(title, "accent", Text(text, 13))
    if review.solving or not (judgement or replay.at_end):
        return _titled(_thinking(review), "muted")
    if judgement is None:
        return _titled(
            _("The game is won.") if review.position.won else _("The last position"), "accent"
        )
    title = f"{replay.cursor + 1}. {short_form(replay.position, judgement.move)}"
    odds = _("Odds {odds}", odds=percent(judgement.odds))
    grade = f"{words.label_text(judgement.label)} · {odds}"
    label = Text(grade, 13, _INKS[judgement.label], bold=True, id="remark/label")
    comment = Text(words.comment(judgement), 13, id="remark/text")
    better = _better(review, judgement) if judgement.better else []
    return _titled(title, "text", label, comment, *better)


def _puzzle_remarks(review: Walkthrough, puzzle: Puzzle) -> Node:
    if puzzle.stage is Stage.WRONG and puzzle.attempt:
        cost = Text(words.cost_text(puzzle.attempt.cost), 13)
        return _titled(_("Not that one. Try another move."), "bad", cost)
    if puzzle.stage is Stage.JUDGING:
        return _titled(_thinking(review), "muted")
    if puzzle.stage is Stage.ON_THE_WAY:
        return _titled(_("That costs nothing. Go on."), "good")
    played = short_form(puzzle.start, puzzle.mistake.move)
    question = Text(_("You played: {move}.", move=played), 13)
    if puzzle.stage is Stage.ASKING:
        return _titled(_("Find a better move"), "accent", question)
    reason = Text(words.comment(puzzle.mistake), 13, id="remark/text")
    if puzzle.stage is Stage.SOLVED:
        return _titled(_("Well done!"), "good", question, reason)
    return _titled(_("The answer"), "accent", question, reason, *_better(review, puzzle.mistake))


def summary(review: Walkthrough) -> Node:
    text = words.summary(review.notable, review.won) if review.finished else _thinking(review)
    return Column(note(text, "summary"), None if review.won else note(words.review_is_help()))


def move_list(review: Walkthrough) -> Node:
    """The moves around the one shown. It follows the replay, however long the game is."""
    replay, rows = review.replay, []
    first = max(0, min(replay.cursor - _LISTED_MOVES // 2, len(replay.moves) - _LISTED_MOVES))
    for number, move in enumerate(replay.moves[first : first + _LISTED_MOVES], first):
        label = review.judgements[number].label if number < len(review.judgements) else Label.GOOD
        grade = "" if label is Label.GOOD else words.label_text(label)
        text = f"{number + 1}. {short_form(replay.position_after(number), move)}"
        line = Row(Text(text, 13).growing(60), Text(grade, 13, _INKS[label], bold=True))
        name, seek = f"{text} {grade}".strip(), partial(review.seek, number)
        row = clickable(Padded(line, 6, 2), f"move/{number}", name, seek, Role.ITEM)
        row.selected, row.tab_stop = number == replay.cursor, False
        rows.append(row)
    return Column(*rows, gap=0).named("moves", Role.LIST, _("Moves"))
