"""What a screen reader is given. tests/packaged plays through the real adapter."""

import sys
from random import Random

import pygame
import pytest

from solitaire.ui.platform import sdl
from solitaire.ui.platform.reader import ScreenReaderRequest
from tests.cases import with_unseen_shuffled


class Ear:
    def __init__(self, w):
        self.nodes, self.focus = {}, ""
        w.window.reader._activated()
        w.window.reader.update = self.update
        w.frame()

    def update(self, nodes, focus, window_focused):
        self.nodes, self.focus = nodes, focus

    @property
    def news(self):
        return next((node.label for name, node in self.nodes.items() if "news/" in name), None)


def test_every_card_has_a_name_a_place_and_an_action(window):
    ear = Ear(window("mcclellan 1"))
    card = ear.nodes["card/1/3"]
    assert (card.label, card.hint, card.clickable) == ("10 of spades", "Pile 1, 3 face down", True)
    assert ear.nodes["pile/1"].children == ("card/1/3",)
    assert ear.nodes["toolbar/undo"].enabled is False


def test_the_tree_gives_away_no_unseen_card(window):
    w = window("mcclellan 1")
    ear = Ear(w)
    before = ear.nodes
    w.arrange(with_unseen_shuffled(w.position, Random(1)))
    assert ear.nodes == before


@pytest.mark.parametrize(
    ("keys", "news"),
    [
        ("d", "Drew the Ace of spades."),
        ("3 space", "Picked up the 10 of diamonds."),
        ("3 space 2", "10 of diamonds to pile 2. Turned up the "),
        ("1 1 f", "A foundation of spades starts with the Ace."),
        ("3 shift+p", "Pile 3: 10 of diamonds, 3 face down."),
        ("shift+t", "Waste: Empty. 1: 10 of spades. 2: Jack of spades."),
        ("d w w f shift+f", "Foundations: Ace of spades."),
        ("shift+m", "Draw. 10 of diamonds to pile 2."),
    ],
)
def test_what_happens_is_said(window, keys, news):
    w = window("mcclellan 1")
    ear = Ear(w)
    w.keys(*keys.split())
    assert ear.news.startswith(news)


def test_a_hint_and_a_reviews_comment_are_said(window):
    w = window("mcclellan 1 d")
    ear = Ear(w)
    w.hint()
    assert ear.news.startswith("Send the Ace of spades home. No card needs")
    w.keys("v", "left")
    w.wait(
        lambda: (ear.news or "").startswith("Move 1: Draw") or ". Move 1: Draw" in (ear.news or "")
    )


def test_a_reader_can_focus_a_card_and_set_the_seed(window):
    w = window("mcclellan 1")
    ear = Ear(w)

    def ask(request):
        w.window.reader.requests.put(request)
        sdl.wake()

    ask(ScreenReaderRequest("focus", "card/3/3"))
    w.frame()
    assert ear.focus == "card/3/3"
    for request in (("click", "toolbar/new"), ("set", "seed", "617"), ("click", "deal")):
        ask(ScreenReaderRequest(*request))
    w.frame()
    assert w.game.seed == 617


def test_a_reader_that_is_switched_off_and_on_gets_no_old_news(window):
    w = window("mcclellan 1")
    ear = Ear(w)
    w.keys("d")
    assert ear.news
    w.window.reader._deactivated()
    assert Ear(w).news is None


def test_redo_after_a_rewind_is_not_called_undone(window):
    w = window("mcclellan 1 d d d")
    ear = Ear(w)
    w.session.rewind_to(1)
    w.keys("y")
    assert ear.news == "Redone."


def test_with_no_reader_no_card_is_described(window):
    w = window("mcclellan 1")
    w.keys("d")
    assert not w.node("table").children


def test_if_the_adapter_fails_the_game_goes_on(window, home, monkeypatch):
    w = window("mcclellan 1")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    w.window.reader._wanted = True
    w.keys("d", "d", "d")
    assert w.played == ["d", "d", "d"]
    w.wait(
        lambda: (
            (home / "errors.log").exists() and "adapter failed" in (home / "errors.log").read_text()
        )
    )
