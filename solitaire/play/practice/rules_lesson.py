"""A variant's first lesson: a few set moves for the player to make, each of which shows a rule.

The lesson's *script* is a record: a deal and its moves.
"""

from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.play.events import Events, Played
from solitaire.play.game import Step
from solitaire.resources import resource
from solitaire.words.lessons import follow_the_arrow_text
from solitaire.words.manual import RuleTopic


def rules_script_of(variant: Variant) -> Record | None:
    """Return the script of the variant's lesson, or None if it has none."""
    path = resource("seeds", f"{variant.key}-rules.txt")
    return parse_record(path.read_text(encoding="utf-8")) if path.exists() else None


def topic_of(position: Position, move: Move) -> RuleTopic:
    """Return the topic of the rules that this move is an example of."""
    if move.uses_stock:
        return RuleTopic.STOCK
    if move.source == WASTE:
        return RuleTopic.WASTE
    if move.target == HOME:
        return RuleTopic.HOME
    if not position.tableau[move.target]:
        return RuleTopic.SPACE
    return RuleTopic.GROUP if move.cards > 1 else RuleTopic.BUILD


class RulesLesson:
    """The lesson in progress. It accepts only the script's next move."""

    def __init__(self, script: Record, events: Events) -> None:
        self.position = script._replace(moves=()).position()
        self.moves = script.moves
        self.played = 0  # How many of them the player has made.
        self.topics_shown: set[RuleTopic] = set()  # The rules that those moves have shown.
        self._script, self._events = script, events

    @property
    def next_move(self) -> Move | None:
        """The move that the player must make next, or None once the lesson is over."""
        return self.moves[self.played] if self.played < len(self.moves) else None

    def record(self) -> Record:
        """Return the deal and the moves that have been made so far."""
        return self._script._replace(moves=self.moves[: self.played])

    def play(self, move: Move) -> None:
        """Play the move if it is the script's next, or else say to follow the arrow."""
        if move != self.next_move:
            self._events.say(follow_the_arrow_text())
            return
        before = self.position
        self.position = apply(before, move)
        self.played += 1
        self.topics_shown.add(topic_of(before, move))
        self._events.tell(Played(before, (move,), self.position, by_player=False))

    def play_all(self, step: Step) -> None:
        """Play only the first of these moves, since a lesson goes one move at a time."""
        self.play(step[0])
