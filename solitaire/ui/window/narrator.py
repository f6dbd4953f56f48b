"""What a screen reader gets: the tree with every card in it, and the news of what happened."""

import math
import sys

from solitaire.play.events import Dealt, Event, Played, Refused, Said, Undone
from solitaire.ui.platform.descriptions import ROOT, Description
from solitaire.ui.platform.reader import Reader, Request
from solitaire.ui.table.nodes import CardNode, TableNode, card_id
from solitaire.ui.table.spots import Spot, card_at, top_spot
from solitaire.ui.widgets.controls import Choice
from solitaire.ui.widgets.node import Role
from solitaire.ui.widgets.text_field import TextField
from solitaire.ui.widgets.tree import TABLE, Tree, describe
from solitaire.ui.window.scene import Scene
from solitaire.words.language import _, problem_text
from solitaire.words.moves import account
from solitaire.words.table import game_title

# Orca does not speak a live label, so on Linux the news takes the focus until that next moves.
_NEWS_TAKES_FOCUS = sys.platform == "linux"
_STARTUP_POLL_SECONDS = 0.1


class Narrator:
    def __init__(self, reader: Reader, scene: Scene) -> None:
        self._reader, self._scene = reader, scene
        self._table, self._focus = scene.table, scene.modes.focus
        self._is_first_frame = True
        self._pending_news: list[str] = []
        self._news, self._news_number = "", 0
        self._focus_at_news = ""
        self._reader_started_at: float | None = (
            None  # A reader that has started anew gets no old news.
        )
        self._held: Spot | None = None
        self._tree: Tree | None = None
        self._descriptions: dict[str, Description] = {}

    def hear(self, event: Event) -> None:
        if not self._reader.listening:
            return
        if isinstance(event, Played) and event.spoken:
            self._pending_news.append(account(event.before, event.step))
        elif isinstance(event, Undone):
            self._pending_news.append(_("Undone."))
        elif isinstance(event, Dealt):
            self._pending_news.append(f"{_('New deal')}: {game_title(*event.game.deal)}.")
        elif isinstance(event, Refused):
            self._pending_news.append(f"{problem_text(event.problem)}.")
        elif isinstance(event, Said):
            self._pending_news.append(event.text)

    def take_requests(self, now: float) -> None:
        while not self._reader.requests.empty():
            self._scene.refresh(now)
            self._carry_out(self._reader.requests.get())
            self._scene.invalidate()

    def _carry_out(self, request: Request) -> None:
        tree = self._tree_with_cards()
        path = tree.path_to(request.node)
        if not path:
            return
        node = path[0]
        if isinstance(node, CardNode):
            self._table.keys.cursor = node.spot
            self._focus.move(TABLE)
        elif request.action == "focus":
            tree.focus_on(self._focus, next((n.id for n in path if n.tab_stop), node.id))
        if request.action == "click" and node.action:
            node.action()
        elif request.action == "set" and isinstance(request.value, str | float):
            node.set_value(request.value)
        elif request.action == "step" and node.number and isinstance(request.value, int):
            node.set_value(float(node.number[0] + request.value))
        elif isinstance(node, TextField) and isinstance(request.value, tuple):
            node.select(*request.value)

    def _tree_with_cards(self) -> Tree:
        tree, table = self._scene.tree, self._table
        node = tree.find(TABLE)
        if isinstance(node, TableNode) and not node.children:
            node.add_cards(
                table.view.layout, table.board.position, table.gestures.held, table.keys.activate
            )
        return tree

    def _focused_id(self, tree: Tree) -> str:
        node = tree.find(self._focus.id)
        if isinstance(node, TableNode):
            return card_id(self._table.keys.cursor or top_spot(self._table.board.position, 0))
        if isinstance(node, Choice):
            return next((option for option in node.options if option.checked), node.options[0]).id
        return self._focus.id

    def update(self, window_focused: bool) -> float:
        if self._is_first_frame:  # The first picture does not wait for the adapter.
            self._is_first_frame = False
            return 0
        self._reader.attach()
        if self._reader.listening:
            self._publish(window_focused)
        else:
            self._tree, self._descriptions = None, {}
        return _STARTUP_POLL_SECONDS if self._reader.starting else math.inf

    def _publish(self, window_focused: bool) -> None:
        tree, held = self._tree_with_cards(), self._table.gestures.held
        if held and held != self._held and (card := card_at(self._table.board.position, held)):
            self._pending_news.append(_("Picked up {card:the}.", card=card))
        if tree is not self._tree:
            self._descriptions = describe(tree.root, tree.active)
        self._tree, self._held, focus = tree, held, self._focused_id(tree)
        if self._pending_news:
            self._news, self._pending_news = " ".join(self._pending_news), []
            self._news_number, self._focus_at_news = self._news_number + 1, focus
        elif focus != self._focus_at_news or self._reader.active_since != self._reader_started_at:
            self._news = ""
        nodes, self._reader_started_at = self._descriptions, self._reader.active_since
        if self._news:
            nodes, name = self._with_news(focus)
            focus = name if _NEWS_TAKES_FOCUS else focus
        self._reader.update(nodes, focus if focus in nodes else ROOT, window_focused)

    def _with_news(self, focus: str) -> tuple[dict[str, Description], str]:
        """Gives the nodes with the news among them, and the name of the news."""
        name, nodes = f"news/{self._news_number}", self._descriptions
        beside = nodes.get(focus, nodes[ROOT])
        tops = (top for top in nodes[ROOT].children if nodes[top].role == Role.DIALOG)
        parent = next(tops, TABLE if TABLE in nodes else ROOT)
        # After a label, Orca would say "label"; after an item it says nothing.
        role = Role.ITEM if _NEWS_TAKES_FOCUS else Role.TEXT
        news = Description(role, self._news, beside.box, focusable=True, live=not _NEWS_TAKES_FOCUS)
        holder = nodes[parent]._replace(children=(*nodes[parent].children, name))
        return nodes | {name: news, parent: holder}, name
