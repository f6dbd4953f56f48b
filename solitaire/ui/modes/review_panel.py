"""The parts of the review's panel, as functions of its state."""

from functools import partial

from solitaire.coach.answers import Ending, Judgement, Label
from solitaire.play.review.walkthrough import Walkthrough
from solitaire.ui.modes.remarks import LABEL_INKS
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Dot, OddsCurve, OddsGraph
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.controls import Look, clickable, icon_button
from solitaire.ui.widgets.labels import Text, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.comments import label_text
from solitaire.words.figures import percent
from solitaire.words.language import _, joined, plural
from solitaire.words.moments import result_name
from solitaire.words.moves import brief_form

_MAX_LISTED_MOVES = 7
_MAX_GRAPH_POINTS = 400  # Of the graph. A longer game is thinned.
_RESULT_INKS = {Ending.WON: "good", Ending.OPEN: "text", Ending.GIVEN_UP: "text"}


def headline(review: Walkthrough) -> Node:
    """The result, and the accuracy unless it rests on costs that the coach could not tell."""
    found = review.findings
    if found.conclusion is None or found.accuracy is None:
        return Text(_("Review"), 22, bold=True)
    ending = found.conclusion.ending
    result = Text(result_name(ending), 22, _RESULT_INKS.get(ending, "bad"), True, id="result")
    if found.counts[Label.UNCLEAR]:
        return result
    figure = _("Accuracy {share}", share=percent(found.accuracy))
    return Row(result.growing(), Text(figure, 17, bold=True, id="accuracy"))


def fault_counts(review: Walkthrough) -> Node:
    """Their marks are also the key to the graph's dots."""
    found = review.findings.counts
    texts = {
        Label.SLIP: plural("{count} slip", "{count} slips", found[Label.SLIP]),
        Label.UNCLEAR: plural(
            "{count} unclear move", "{count} unclear moves", found[Label.UNCLEAR]
        ),
        Label.MISTAKE: plural("{count} mistake", "{count} mistakes", found[Label.MISTAKE]),
        Label.BLUNDER: plural("{count} blunder", "{count} blunders", found[Label.BLUNDER]),
    }
    shown = [Label.SLIP, Label.MISTAKE, Label.BLUNDER]
    if found[Label.UNCLEAR]:  # Any of those may be a blunder, so "0 blunders" could be untrue.
        shown = [label for label in texts if found[label]][-len(shown) :]
    parts = []
    for label in shown:
        words = Text(texts[label], 14, "text" if found[label] else "muted", id=f"count/{label}")
        parts.append(Row(swatch(LABEL_INKS[label], _DOT_SIZES[label] * 10), words, gap=5))
    return Row(*parts, gap=14)


_DOT_SIZES = {Label.SLIP: 0.8, Label.MISTAKE: 0.8, Label.BLUNDER: 1.2, Label.UNCLEAR: 0.8}


def _dot(number: int, judgement: Judgement) -> Dot:
    return Dot(number, judgement.odds, LABEL_INKS[judgement.label], _DOT_SIZES[judgement.label])


def odds_graph(review: Walkthrough) -> Node:
    found, moves = review.findings, len(review.replay.moves)
    judgements, stride = found.judgements, 1 + moves // _MAX_GRAPH_POINTS
    odds = [(number, judgements[number].odds) for number in range(0, len(judgements), stride)]
    if found.all_checked and judgements:
        odds.append((moves, judgements[-1].odds_after))
    dots = {n // stride: _dot(n, each) for n, each in found.notable.items() if each.better}
    line = OddsCurve(tuple(odds), tuple(dots.values()), moves)
    marks = [percent(share) for share in (0, 0.5, 1)]
    return OddsGraph(
        _("Odds of winning, move by move"), line, review.replay.cursor, review.seek, marks
    )


def replay_buttons(review: Walkthrough) -> Node:
    replay = review.replay
    back = partial(review.seek, replay.cursor - 1) if replay.cursor else None
    onward = None if replay.at_end else partial(review.seek, replay.cursor + 1)
    label, icon = (_("Stop"), "stop") if replay.playing else (_("Replay"), "play")
    buttons = (
        icon_button("previous", _("Previous move"), "left", back, Look.PLAIN),
        icon_button("play", label, icon, review.toggle_playing, Look.PLAIN),
        icon_button("next", _("Next move"), "right", onward, Look.PLAIN),
    )
    return Row(*(button.growing() for button in buttons), gap=4)


def _label_or_luck(judgement: Judgement | None) -> Text:
    if judgement is None:
        return Text("…", 13, "muted")
    if judgement.better:
        return Text(label_text(judgement.label), 13, LABEL_INKS[judgement.label], bold=True)
    luck = judgement.notable_luck
    return Text(_("Good luck") if luck > 0 else _("Bad luck") if luck else "", 13, "muted")


def move_list(review: Walkthrough) -> Node:
    """The moves around the one shown. It follows the replay, however long the game is."""
    replay, rows = review.replay, []
    first = max(
        0, min(replay.cursor - _MAX_LISTED_MOVES // 2, len(replay.moves) - _MAX_LISTED_MOVES)
    )
    for number, move in enumerate(replay.moves[first : first + _MAX_LISTED_MOVES], first):
        text = joined(f"{number + 1}.", brief_form(replay.position_after(number), move))
        grade = _label_or_luck(review.findings.checked_at(number))
        line = Row(CardText(text, 13).growing(60), grade)
        name, seek = f"{text} {grade.label}".strip(), partial(review.seek, number)
        row = clickable(Padded(line, 6, 2), f"move/{number}", name, seek, Role.ITEM)
        row.selected, row.tab_stop = number == replay.cursor, False
        rows.append(row)
    return Column(*rows, gap=0).named("moves", Role.LIST, _("Moves"))
