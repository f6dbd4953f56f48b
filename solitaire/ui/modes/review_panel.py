"""The parts of the review's panel, as functions of its state."""

from functools import partial

from solitaire.coach.answers import Judgement, Label
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.ui.modes.review_remarks import INKS, is_failing
from solitaire.ui.widgets.charts import Dot, Line, OddsGraph
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.controls import Look, clickable, icon_button
from solitaire.ui.widgets.labels import Text, note, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.words import comments as words
from solitaire.words.figures import percent
from solitaire.words.language import _
from solitaire.words.moves import short_form
from solitaire.words.summary import summary as summary_text

_LISTED_MOVES = 7
_MOST_POINTS = 400  # Of the graph. A longer game is thinned.


def _dot(judgement: Judgement) -> str | None:
    if judgement.is_mistake:
        return "bad"
    if judgement.notable_luck:
        return "related" if judgement.luck > 0 else "kindred"
    return None


def graph(review: Walkthrough) -> Node:
    found, moves = review.findings, len(review.replay.moves)
    judgements, stride = found.judgements, 1 + moves // _MOST_POINTS
    odds = [(number, judgements[number].odds) for number in range(0, len(judgements), stride)]
    if found.all_checked and judgements:
        odds.append((moves, judgements[-1].odds_after))
    dots = {
        (number // stride, ink): Dot(number, each.odds, ink)
        for number, each in found.notable.items()
        if (ink := _dot(each))
    }
    flag = found.chance.last_win if found.chance else None
    checked = moves if found.all_checked else found.checked - 1
    line = Line(tuple(odds), tuple(dots.values()), moves, checked, flag)
    marks = [percent(share) for share in (0, 0.5, 1)]
    chart = OddsGraph(_("Odds over the game"), line, review.replay.cursor, review.seek, marks)
    kinds = [("bad", _("Mistake")), ("related", _("Good luck")), ("kindred", _("Bad luck"))]
    kinds += [("good", _("Last chance (peeks)"))] * (flag is not None)
    legend = (Row(swatch(ink), Text(name, 11, "muted").growing(55), gap=4) for ink, name in kinds)
    return Column(chart, Row(*legend, gap=8, across=0.5), gap=0)


def transport(review: Walkthrough) -> Node:
    cursor, at_end = review.replay.cursor, review.replay.at_end
    earlier, later = review.stop_beside(-1), review.stop_beside(1)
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


def summary(review: Walkthrough) -> Node:
    found = review.findings
    if found.finished:
        chance = found.chance if found.is_over else None
        text = summary_text(found.notable, review.won, chance, review.unanswered)
    elif is_failing(review) or not found.checked:
        text = words.thinking_text(is_failing(review))
    else:
        share = percent(min(0.99, found.checked / len(review.replay.moves)))
        text = _("Checking each move: {share}", share=share)
    return Column(
        Text(text, 13, id="summary"), None if review.won else note(words.review_is_help())
    )


def move_list(review: Walkthrough) -> Node:
    """The moves around the one shown. It follows the replay, however long the game is."""
    replay, rows = review.replay, []
    first = max(0, min(replay.cursor - _LISTED_MOVES // 2, len(replay.moves) - _LISTED_MOVES))
    for number, move in enumerate(replay.moves[first : first + _LISTED_MOVES], first):
        judgement = review.findings.checked_at(number)
        label = judgement.label if judgement else Label.GOOD
        grade = "…" if not judgement else "" if label is Label.GOOD else words.label_text(label)
        text = f"{number + 1}. {short_form(replay.position_after(number), move)}"
        line = Row(
            Text(text, 13).growing(60),
            Text(grade, 13, INKS[label] if judgement else "muted", bold=True),
        )
        name, seek = f"{text} {grade}".strip(), partial(review.seek, number)
        row = clickable(Padded(line, 6, 2), f"move/{number}", name, seek, Role.ITEM)
        row.selected, row.tab_stop = number == replay.cursor, False
        rows.append(row)
    return Column(*rows, gap=0).named("moves", Role.LIST, _("Moves"))
