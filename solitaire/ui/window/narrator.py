"""Connects the window to a screen reader, in both directions.

The reader is given a description of every widget and card, and the *news*: sentences about what has
just happened, which it speaks at once. Its requests, such as to click a button, are carried out.
"""

import math
import sys

from solitaire.play.events import Dealt, Event, Played, Refused, Said, Undone
from solitaire.ui.platform.descriptions import ROOT, Description
from solitaire.ui.platform.reader import ScreenReader, ScreenReaderRequest
from solitaire.ui.table.nodes import CardNode, TableNode, card_id
from solitaire.ui.table.spots import Spot, card_at, top_spot
from solitaire.ui.widgets.controls import Choice
from solitaire.ui.widgets.node import Role
from solitaire.ui.widgets.text_field import TextField
from solitaire.ui.widgets.tree import TABLE_ID, Tree, describe
from solitaire.ui.window.scene import Scene
from solitaire.words.language import _, problem_text
from solitaire.words.moves import step_announcement
from solitaire.words.table import game_title

# A *live* label is spoken when it changes, wherever the focus is. Orca, the reader on Linux, does
# not do that. There the news takes the reader's focus instead, until the real focus next moves.
_NEWS_TAKES_FOCUS = sys.platform == "linux"
_STARTUP_POLL_SECONDS = 0.1  # How soon to update again while a reader awaits its first tree.


class Narrator:
    """Describes the scene to `reader`, the adapter for the system's accessibility interface."""

    def __init__(self, reader: ScreenReader, scene: Scene) -> None:
        self._reader = reader
        self._scene = scene
        self._table = scene.table
        self._focus = scene.modes.focus
        self._is_first_frame = True
        self._pending_news: list[str] = []  # Sentences gathered since the last update.
        self._news = ""  # The news that the reader has now. Empty if there is none.
        self._news_number = 0  # Gives each piece of news a new id, so that a repeat is spoken too.
        self._focus_at_news = ""  # The id that had the focus when the news came.
        # The next three are as they were at the last update, so that a change can be noticed.
        self._reader_started_at: float | None = None
        self._held: Spot | None = None  # Where the pressed, dragged or selected card lay.
        self._tree: Tree | None = None
        self._descriptions: dict[str, Description] = {}  # Of the nodes of `_tree`, by id.

    def hear(self, event: Event) -> None:
        """Turns an event at the table into news for the next update, if a reader is running."""
        if not self._reader.listening:
            return
        if isinstance(event, Played) and event.spoken:
            self._pending_news.append(step_announcement(event.before, event.step))
        elif isinstance(event, Undone):
            self._pending_news.append(_("Undone."))
        elif isinstance(event, Dealt):
            self._pending_news.append(f"{_('New deal')}: {game_title(*event.game.deal)}.")
        elif isinstance(event, Refused):
            self._pending_news.append(f"{problem_text(event.problem)}.")
        elif isinstance(event, Said):
            self._pending_news.append(event.text)

    def carry_out_requests(self, now: float) -> None:
        """Carries out every request that the reader has queued since the last frame."""
        while not self._reader.requests.empty():
            self._scene.refresh(now)
            self._carry_out(self._reader.requests.get())
            self._scene.invalidate()

    def _carry_out(self, request: ScreenReaderRequest) -> None:
        tree = self._tree_with_cards()
        path = tree.path_to(request.node)  # The node, and then its ancestors.
        if not path:
            return  # The node has gone since the reader saw it.
        node = path[0]

        # Any request about a card takes the keyboard's cursor there.
        if isinstance(node, CardNode):
            self._table.keys.cursor = node.spot
            self._focus.move(TABLE_ID)
        elif request.action == "focus":
            focusable = next((each for each in path if each.tab_stop), node)
            tree.focus_on(self._focus, focusable.id)

        if request.action == "click" and node.action:
            node.action()
        elif request.action == "set" and isinstance(request.value, str | float):
            node.set_value(request.value)
        elif request.action == "step" and node.number and isinstance(request.value, int):
            slider_value, _maximum = node.number
            node.set_value(float(slider_value + request.value))
        elif isinstance(node, TextField) and isinstance(request.value, tuple):
            node.select(*request.value)

    def _tree_with_cards(self) -> Tree:
        """The scene's tree of widgets, with the cards' nodes added. Only a reader needs those."""
        tree, table = self._scene.tree, self._table
        node = tree.find(TABLE_ID)
        if isinstance(node, TableNode) and not node.children:
            node.add_cards(
                table.view.layout, table.board.position, table.gestures.held, table.keys.activate
            )
        return tree

    def _focused_id(self, tree: Tree) -> str:
        """The id that the reader should take as focused: a single card or option, not its group."""
        node = tree.find(self._focus.id)
        if isinstance(node, TableNode):
            return card_id(self._table.keys.cursor or top_spot(self._table.board.position, 0))
        if isinstance(node, Choice):
            chosen = next((option for option in node.options if option.checked), node.options[0])
            return chosen.id
        return self._focus.id

    def update(self, window_focused: bool) -> float:
        """Sends this frame's state to the reader. Returns the seconds until the next is due.

        That is infinity, unless this is the first frame or a reader awaits its first tree.
        """
        if self._is_first_frame:  # Starting the adapter must not delay the first frame.
            self._is_first_frame = False
            return 0
        self._reader.attach()
        if self._reader.listening:
            self._publish(window_focused)
        else:
            self._tree = None
            self._descriptions = {}
        return _STARTUP_POLL_SECONDS if self._reader.starting else math.inf

    def _publish(self, window_focused: bool) -> None:
        """Gives the reader the descriptions, the focus and the news."""
        tree = self._tree_with_cards()
        if tree is not self._tree:
            self._tree = tree
            self._descriptions = describe(tree.root, tree.active)
        focus = self._focused_id(tree)
        self._note_picked_up_card()
        self._refresh_news(focus)
        descriptions = self._descriptions
        if self._news:
            news_id = f"news/{self._news_number}"
            descriptions = self._descriptions_with_news(news_id, focus)
            if _NEWS_TAKES_FOCUS:
                focus = news_id
        self._reader.update(descriptions, focus if focus in descriptions else ROOT, window_focused)

    def _note_picked_up_card(self) -> None:
        """Adds news if a face-up card has just been pressed or selected, which sends no event.

        A mere press is announced as "Picked up" too, even on a card that cannot be lifted.
        """
        held = self._table.gestures.held
        if held and held != self._held:
            card = card_at(self._table.board.position, held)
            if card:
                self._pending_news.append(_("Picked up {card:the}.", card=card))
        self._held = held

    def _refresh_news(self, focus: str) -> None:
        """Makes the pending sentences the news. Old news ends with a new focus or a new reader."""
        has_reader_restarted = self._reader.active_since != self._reader_started_at
        self._reader_started_at = self._reader.active_since
        if self._pending_news:
            self._news = " ".join(self._pending_news)
            self._pending_news = []
            self._news_number += 1
            self._focus_at_news = focus
        elif focus != self._focus_at_news or has_reader_restarted:
            self._news = ""

    def _descriptions_with_news(self, news_id: str, focus: str) -> dict[str, Description]:
        """A copy of the descriptions, with the news as a child of the open dialog or the table."""
        nodes = self._descriptions
        dialog_ids = (id for id in nodes[ROOT].children if nodes[id].role == Role.DIALOG)
        parent_id = next(dialog_ids, TABLE_ID if TABLE_ID in nodes else ROOT)
        box = nodes.get(focus, nodes[ROOT]).box  # The news lies where the focus is.
        # After reading a label, Orca would add the word "label". After a list item it adds nothing.
        role = Role.ITEM if _NEWS_TAKES_FOCUS else Role.TEXT
        news = Description(role, self._news, box, focusable=True, live=not _NEWS_TAKES_FOCUS)
        parent = nodes[parent_id]._replace(children=(*nodes[parent_id].children, news_id))
        return nodes | {news_id: news, parent_id: parent}
