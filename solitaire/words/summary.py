"""A review as plain text, for the command line and for programs. It says what the window shows."""

from collections.abc import Sequence

from solitaire.coach.answers import Conclusion, Ending, Judgement
from solitaire.engine.position import Position
from solitaire.words.comments import comment, odds_comparison_text
from solitaire.words.language import _, as_sentences
from solitaire.words.moments import last_moment, moment_of_move


def move_summary(
    conclusion: Conclusion, index: int, judgement: Judgement, position: Position
) -> str:
    text = comment(judgement, position, conclusion.is_lost_at(index))
    return f"{text} {odds_comparison_text(judgement, position)}" if judgement.better else str(text)


def review_summary(
    conclusion: Conclusion, judgements: Sequence[Judgement], positions: Sequence[Position]
) -> str:
    """`positions` has the one before each move, and the last."""
    key, last = conclusion.key, last_moment(conclusion, judgements)
    result = _("You won") if conclusion.ending is Ending.WON else ""
    if key == len(judgements):
        lead, standing = last, ""
    else:
        lead, standing = moment_of_move(conclusion, key, judgements[key], positions[key]), last.text
    said = [lead.title, lead.text, lead.lesson]
    said.insert(0 if conclusion.ending is Ending.UNWINNABLE else len(said), lead.outcome)
    return as_sentences([result, standing, *said])
