"""A row of discs that shows how a round of puzzles is going, with one disc for each puzzle."""

from collections.abc import Sequence

from solitaire.storage.rows import PUZZLES_PER_ROUND, Answer, PuzzleOutcome
from solitaire.ui.geometry import Box
from solitaire.ui.widgets.labels import Picture
from solitaire.ui.widgets.paint import Canvas
from solitaire.words.lessons import puzzle_outcome_text

# By outcome, the name of the disc's colour in the theme, and the name of the icon on it.
_INKS = {PuzzleOutcome.SOLVED: "good", PuzzleOutcome.HELPED: "accent", PuzzleOutcome.FAILED: "bad"}
_ICONS = {
    PuzzleOutcome.SOLVED: "check",
    PuzzleOutcome.HELPED: "hint",
    PuzzleOutcome.FAILED: "close",
}


def outcome_discs(
    answers: Sequence[Answer], size: float = 18, places: int = PUZZLES_PER_ROUND
) -> Picture:
    """Builds a row of `places` discs: one for each answer's outcome, and then empty ones.

    `size` is a disc's diameter in design units, which `Paint.px` turns into pixels. `answers` must
    hold no skipped puzzle.
    """
    outcomes = [answer.outcome for answer in answers[:places]]
    spacing = size * 1.25  # From one disc's centre to the next.

    def draw(canvas: Canvas, box: Box) -> None:
        theme, paint = canvas.theme, canvas.paint
        for number in range(places):
            disc = Box(box.x + paint.px(number * spacing), box.y, box.h, box.h)
            if number >= len(outcomes):
                canvas.box(disc, theme.bar, theme.muted, size / 2)
                continue
            canvas.box(disc, getattr(theme, _INKS[outcomes[number]]), None, size / 2)
            sign = paint.icon(_ICONS[outcomes[number]], paint.px(size * 0.72), theme.on_accent)
            canvas.centre(sign, disc)

    return Picture(
        spacing * (places - 1) + size, size, draw, ", ".join(map(puzzle_outcome_text, outcomes))
    )
