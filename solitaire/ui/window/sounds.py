"""The sound of each event."""

from solitaire.engine.moves import HOME
from solitaire.play.events import Dealt, Event, Jumped, Played, Refused, Undone, Won


def sound_of(event: Event) -> str | None:
    """The name of a file of `assets/sounds`."""
    if isinstance(event, Played):
        first = event.step[0]
        return "draw" if first.uses_stock else "home" if first.target == HOME else "place"
    return {Undone: "undo", Jumped: "undo", Dealt: "deal", Refused: "refuse", Won: "win"}.get(
        type(event)
    )
