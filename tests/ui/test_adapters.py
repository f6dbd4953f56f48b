"""Our side of AccessKit on each system. Its nodes are real, and its adapter is a stand-in."""

import sys
from types import SimpleNamespace

import accesskit
import pygame
import pytest

from solitaire.ui.platform import descriptions, reader


class Adapter:
    made = 0

    def __init__(self, handle, activated, asked):
        Adapter.made += 1
        self.nodes, self.asked, self.broken = {}, asked, False
        activated()

    def update_if_active(self, make):
        if self.broken:
            raise BaseException("a panic")
        self.nodes |= dict(make().nodes)

    def update_view_focus_state(self, focused):
        """Only a Mac's has it."""

    def find(self, role):
        return next((number, node) for number, node in self.nodes.items() if node.role == role)

    def ask(self, action, role, data=None):
        self.asked(SimpleNamespace(action=action, target=self.find(role)[0], data=data))


@pytest.fixture
def attached(window, monkeypatch):
    def open_on(system, opening="mcclellan 1"):
        w = window(opening)
        for module in (reader, descriptions):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))
        Adapter.made, Adapter.for_window = 0, Adapter
        ours = SimpleNamespace(SubclassingAdapter=Adapter, add_focus_forwarder_to_window_class=str)
        kit = SimpleNamespace(**vars(accesskit) | {"windows": ours, "macos": ours})
        monkeypatch.setitem(sys.modules, "accesskit", kit)
        monkeypatch.setattr(pygame.display, "get_driver", lambda: system)
        monkeypatch.setattr(reader, "_ACTIVATION_SECONDS", -1)
        w.window.reader._wanted = True
        w.window.reader._window = SimpleNamespace(handle=1, position=(0, 0), size=(800, 600))
        w.post(pygame.WINDOWEXPOSED)
        return w, w.window.reader._adapter

    return open_on


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_an_adapter_that_has_failed_is_not_attached_again(attached, system):
    w, adapter = attached(system)
    adapter.broken = True
    w.keys("d", "d", "d")
    assert (Adapter.made, w.played, w.window.reader.listening) == (1, ["d"] * 3, False)


def test_a_dialogs_text_is_its_description(attached):
    w, adapter = attached("win32")
    w.keys("p")
    assert adapter.find(accesskit.Role.DIALOG)[1].description == "Press P or Esc to play on."


@pytest.mark.parametrize(
    ("system", "role"), [("win32", "LIST_ITEM"), ("darwin", "LIST_BOX_OPTION")]
)
def test_no_card_is_a_group_for_voiceover(attached, system, role):
    _, adapter = attached(system)
    cards = [node.role for node in adapter.nodes.values() if node.label == "10 of spades"]
    assert cards == [getattr(accesskit.Role, role)]


def test_the_reviews_slider_can_be_stepped(attached):
    w, adapter = attached("darwin", "mcclellan 1 d d d")
    w.keys("v")
    w.wait(lambda: w.review.findings.conclusion)
    w.keys("home")
    for action in ("INCREMENT", "INCREMENT", "DECREMENT"):
        slider = adapter.find(accesskit.Role.SLIDER)[1]
        assert slider.supports_action(getattr(accesskit.Action, action))
        adapter.ask(getattr(accesskit.Action, action), accesskit.Role.SLIDER)
        w.frame()
    assert adapter.find(accesskit.Role.SLIDER)[1].numeric_value == 1


def test_the_seed_field_has_a_caret_that_a_reader_can_move(attached):
    w, adapter = attached("darwin")
    w.keys("n", "6", "1", "7", "left")
    number, run = adapter.find(accesskit.Role.TEXT_RUN)
    caret = adapter.find(accesskit.Role.TEXT_INPUT)[1].text_selection.focus
    assert (run.value, caret.node, caret.character_index) == ("617", number, 2)
    selection = accesskit.TextSelection(*(accesskit.TextPosition(number, n) for n in (0, 2)))
    adapter.ask(accesskit.Action.SET_TEXT_SELECTION, accesskit.Role.TEXT_INPUT, (None, selection))
    w.frame()
    w.keys("4", "return")
    assert w.game.seed == 47
