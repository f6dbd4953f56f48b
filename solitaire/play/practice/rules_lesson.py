"""The first lesson of a game: a few set moves, each of which shows a rule."""

from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply
from solitaire.engine.variants import Variant
from solitaire.play.events import Events, Played
from solitaire.play.game import Step
from solitaire.resources import resource
from solitaire.words.lessons import follow_the_arrow
from solitaire.words.manual import Topic


def script_of(variant: Variant) -> Record | None:
    path = resource("seeds", f"{variant.key}-rules.txt")
    return parse_record(path.read_text(encoding="utf-8")) if path.exists() else None


def topic_of(position: Position, move: Move) -> Topic:
    if move.uses_stock:
        return Topic.STOCK
    if move.source == WASTE:
        return Topic.WASTE
    if move.target == HOME:
        return Topic.HOME
    if not position.tableau[move.target]:
        return Topic.SPACE
    return Topic.GROUP if move.cards > 1 else Topic.BUILD


class RulesLesson:
    def __init__(self, script: Record, events: Events) -> None:
        self.position = script._replace(moves=()).position()
        self.moves, self.played = script.moves, 0
        self.topics_shown: set[Topic] = set()
        self._script, self._events = script, events

    @property
    def next_move(self) -> Move | None:
        return self.moves[self.played] if self.played < len(self.moves) else None

    def record(self) -> Record:
        return self._script._replace(moves=self.moves[: self.played])

    def play(self, move: Move) -> None:
        if move != self.next_move:
            self._events.say(follow_the_arrow())
            return
        before, self.position = self.position, apply(self.position, move)
        self.played += 1
        self.topics_shown.add(topic_of(before, move))
        self._events.tell(Played(before, (move,), self.position, by_player=False))

    def play_all(self, step: Step) -> None:
        self.play(step[0])
