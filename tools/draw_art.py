"""Writes the court figures, the Ace of spades and the backs: `uv run python -m tools.draw_art`."""

from solitaire.resources import resource
from tools.art.courts import FIGURES
from tools.art.figure import court
from tools.art.ornaments import BACKS, ace_of_spades


def drawings() -> dict[str, str]:
    found = {f"backs/{name}": draw() for name, draw in BACKS.items()}
    for rank, figures in FIGURES.items():
        found |= {f"courts/{rank}{suit}": court(each, suit) for suit, each in figures.items()}
    return found | {"courts/AS": ace_of_spades()}


if __name__ == "__main__":
    for name, source in drawings().items():
        resource("assets", f"{name}.svg").write_text(source, encoding="utf-8", newline="\n")
