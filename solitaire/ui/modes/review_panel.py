"""Builds the report in a review's panel: the result, the counts, the graph and the list of moves.

Each function takes the review's state, a `ReviewState`, and changes nothing. The coach's
`Judgement` of a move holds the odds of winning before and after it, and a *label*, which is its
grade. A move's *cost* is the odds that it gave away. A *fault* is a move with any label but good. A
mistake and a blunder are large costs that the coach has confirmed, and an *unclear* move is a very
large one that it could not confirm. Any other fault is a *slip*. A move's *luck* is the change in
the odds when the card that it reveals is seen. An *ink* is the name of a theme colour.
"""

from functools import partial

from solitaire.coach.answers import Ending, Judgement, Label
from solitaire.play.review.walkthrough import ReviewState
from solitaire.ui.modes.remarks import LABEL_INKS
from solitaire.ui.widgets.card_text import CardText
from solitaire.ui.widgets.charts import Dot, OddsCurve, OddsGraph
from solitaire.ui.widgets.containers import Column, Padded, Row
from solitaire.ui.widgets.controls import ButtonStyle, clickable, icon_button
from solitaire.ui.widgets.labels import Text, swatch
from solitaire.ui.widgets.node import Node, Role
from solitaire.words.comments import label_text
from solitaire.words.figures import percent
from solitaire.words.language import _, join_sentences, plural
from solitaire.words.moments import ending_name
from solitaire.words.moves import brief_move_label

_MAX_LISTED_MOVES = 7
_MAX_GRAPH_POINTS = 400  # From this many moves on, the graph shows only every n-th.
# The colour of the result. An ending that is not listed is a loss, and is shown as "bad".
_RESULT_INKS = {Ending.WON: "good", Ending.OPEN: "text", Ending.GIVEN_UP: "text"}
# The relative size of each label's dot, in the graph and beside its count.
_DOT_SIZES = {Label.SLIP: 0.8, Label.MISTAKE: 0.8, Label.BLUNDER: 1.2, Label.UNCLEAR: 0.8}
_SWATCH_SIZE = 10  # In design units: the diameter of a dot of size 1 beside a count.


def headline(review: ReviewState) -> Node:
    """The game's result and the player's accuracy, or just "Review" until those are known.

    Accuracy falls from 100 % as the average cost of the player's decisions rises. It is left out if
    any move is unclear.
    """
    findings = review.findings
    if findings.conclusion is None or findings.accuracy is None:
        return Text(_("Review"), 22, bold=True)
    ending = findings.conclusion.ending
    result = Text(ending_name(ending), 22, _RESULT_INKS.get(ending, "bad"), bold=True, id="result")
    if findings.counts[Label.UNCLEAR]:
        return result
    accuracy = _("Accuracy {share}", share=percent(findings.accuracy))
    return Row(result.growing(), Text(accuracy, 17, bold=True, id="accuracy"))


def fault_counts(review: ReviewState) -> Node:
    """The number of faults with each label, and its dot as a legend for the graph."""
    counts = review.findings.counts
    texts = {  # From the mildest to the worst.
        Label.SLIP: plural("{count} slip", "{count} slips", counts[Label.SLIP]),
        Label.UNCLEAR: plural(
            "{count} unclear move", "{count} unclear moves", counts[Label.UNCLEAR]
        ),
        Label.MISTAKE: plural("{count} mistake", "{count} mistakes", counts[Label.MISTAKE]),
        Label.BLUNDER: plural("{count} blunder", "{count} blunders", counts[Label.BLUNDER]),
    }
    labels = [Label.SLIP, Label.MISTAKE, Label.BLUNDER]
    if counts[Label.UNCLEAR]:
        # An unclear move may be a blunder, so "0 blunders" could be untrue. Show no zero, and keep
        # to the three worst labels, for which the row has room.
        occurring = [label for label in texts if counts[label]]
        labels = occurring[-3:]
    items = []
    for label in labels:
        dot = swatch(LABEL_INKS[label], _DOT_SIZES[label] * _SWATCH_SIZE)
        text = Text(texts[label], 14, "text" if counts[label] else "muted", id=f"count/{label}")
        items.append(Row(dot, text, gap=5))
    return Row(*items, gap=14)


def odds_graph(review: ReviewState) -> Node:
    """The odds before each judged move, with a dot on each fault. A click goes to a move.

    In a game of `_MAX_GRAPH_POINTS` moves or more, several moves share one point and one dot.
    """
    findings, judgements = review.findings, review.findings.judgements
    move_count = len(review.replay.moves)
    stride = 1 + move_count // _MAX_GRAPH_POINTS  # Moves from one point to the next.
    points = [(index, judgements[index].odds) for index in range(0, len(judgements), stride)]
    if findings.is_fully_judged and judgements:
        points.append((move_count, judgements[-1].odds_after_reveal))
    dots: dict[int, Dot] = {}  # At most one for each point: the last fault in its stride.
    for index, judgement in findings.notable.items():
        if judgement.better:  # Only a fault has a better plan.
            label = judgement.label
            dots[index // stride] = Dot(index, judgement.odds, LABEL_INKS[label], _DOT_SIZES[label])
    curve = OddsCurve(tuple(points), tuple(dots.values()), move_count)
    axis_labels = [percent(share) for share in (0, 0.5, 1)]
    return OddsGraph(
        _("Odds of winning, move by move"), curve, review.replay.cursor, review.seek, axis_labels
    )


def replay_buttons(review: ReviewState) -> Node:
    """A row of three buttons: Previous move, Replay or Stop, and Next move."""
    replay = review.replay
    back = partial(review.seek, replay.cursor - 1) if replay.cursor else None
    forward = None if replay.is_at_end else partial(review.seek, replay.cursor + 1)
    label = _("Stop") if replay.is_playing else _("Replay")
    icon = "stop" if replay.is_playing else "play"
    buttons = (
        icon_button("previous", _("Previous move"), "left", back, ButtonStyle.PLAIN),
        icon_button("play", label, icon, review.toggle_playing, ButtonStyle.PLAIN),
        icon_button("next", _("Next move"), "right", forward, ButtonStyle.PLAIN),
    )
    return Row(*(button.growing() for button in buttons), gap=4)


def _label_or_luck(judgement: Judgement | None) -> Text:
    """The word beside a listed move: its fault, any great luck, or nothing. "…" until judged."""
    if judgement is None:
        return Text("…", 13, "muted")
    if judgement.better:
        return Text(label_text(judgement.label), 13, LABEL_INKS[judgement.label], bold=True)
    if judgement.notable_luck > 0:
        return Text(_("Good luck"), 13, "muted")
    if judgement.notable_luck < 0:
        return Text(_("Bad luck"), 13, "muted")
    return Text("", 13, "muted")


def move_list(review: ReviewState) -> Node:
    """A clickable list of the few moves around the one shown, however long the game is."""
    replay = review.replay
    centred_start = replay.cursor - _MAX_LISTED_MOVES // 2
    start = max(0, min(centred_start, len(replay.moves) - _MAX_LISTED_MOVES))
    rows = []
    for index, move in enumerate(replay.moves[start : start + _MAX_LISTED_MOVES], start):
        text = join_sentences(f"{index + 1}.", brief_move_label(replay.position_after(index), move))
        verdict = _label_or_luck(review.findings.judgement_at(index))
        content = Padded(Row(CardText(text, 13).growing(60), verdict), 6, 2)
        spoken = f"{text} {verdict.label}".strip()
        row = clickable(content, f"move/{index}", spoken, partial(review.seek, index), Role.ITEM)
        row.selected = index == replay.cursor
        row.tab_stop = False  # The arrow keys step through the moves.
        rows.append(row)
    return Column(*rows, gap=0).named("moves", Role.LIST, _("Moves"))
