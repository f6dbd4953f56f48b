"""A game's review as plain text, for the command line and the Python API.

The text says what the window's review shows. A `Judgement` grades one move, and a `Conclusion` sums
up the game. The conclusion's `key_index` is the index of the move with most to teach, or the number
of moves if there is no such move.
"""

from collections.abc import Sequence

from solitaire.coach.answers import Conclusion, Ending, Judgement
from solitaire.engine.position import Position
from solitaire.words.comments import move_comment, odds_comparison_text
from solitaire.words.language import _, join_with_full_stops
from solitaire.words.moments import moment_of_last_position, moment_of_move


def move_summary(
    conclusion: Conclusion, index: int, judgement: Judgement, position: Position
) -> str:
    """The comment on the move with this index, which was played in `position`.

    If a better move is known, the odds of both follow.
    """
    text = move_comment(judgement, position, conclusion.is_proven_lost_after(index))
    return f"{text} {odds_comparison_text(judgement, position)}" if judgement.better else str(text)


def review_summary(
    conclusion: Conclusion, judgements: Sequence[Judgement], positions: Sequence[Position]
) -> str:
    """One paragraph on the whole game: how it stands, its main lesson, and what decided it.

    `positions` has the position before each move, and then the final one.
    """
    key = conclusion.key_index
    last = moment_of_last_position(conclusion, judgements)
    texts = []
    if conclusion.ending is Ending.WON:
        texts.append(_("You won"))
    if key == len(judgements):
        main = last
    else:
        main = moment_of_move(conclusion, key, judgements[key], positions[key])
        texts.append(last.text)  # The odds of a game that is not over.
    if conclusion.ending is Ending.UNWINNABLE:  # That no play could have won is said first.
        texts += [main.outcome, main.title, main.text, main.lesson]
    else:
        texts += [main.title, main.text, main.lesson, main.outcome]
    return join_with_full_stops(texts)
