"""Random events through the real loop. SOLITAIRE_MONKEY_EVENTS=100000 makes it a long run."""

import os
import random

import pygame

from solitaire import deal, legal_moves
from solitaire.engine.moves import STOCK
from solitaire.ui.commands import COMMAND_NAME_BY_CHORD
from solitaire.ui.table.spots import ends_of
from tests.cases import CORNELIUS, MCCLELLAN, all_cards, ask, long_pile_record, prefix, won_record
from tests.window import key_event

EVENTS = int(os.environ.get("SOLITAIRE_MONKEY_EVENTS", "3000"))
KEYS = [chord for chord, name in COMMAND_NAME_BY_CHORD.items() if name != "quit"]
KEYS += [*"1234567890wf", "backspace", "home", "end"]
KEYS += ["left", "right", "up", "down", "space", "return", "tab", "escape", "escape", "d"] * 5
PASTES = [str(long_pile_record()), "cornelius 1 3--5", "9" * 40, "王\n\t"]
PASTES += [str(prefix(won_record(variant), -4)) for variant in (MCCLELLAN, CORNELIUS)]


def events(w, chance):
    """Mostly aimed at something, since pure noise seldom makes a move."""
    width, height = w.window.screen.size
    point = chance.randint(-20, width + 20), chance.randint(-20, height + 20)
    roll, moves = chance.random(), legal_moves(w.position)
    if roll < 0.3 and moves and (not w.dialog or w.table.board.playable):
        move = chance.choice(moves)
        start, end = (w.at(*spot) for spot in ends_of(w.position, move))
        yield (
            pygame.MOUSEBUTTONDOWN,
            {"pos": w.at(STOCK, 0) if move.uses_stock else start, "button": 1},
        )
        yield pygame.MOUSEMOTION, {"pos": end, "buttons": (1, 0, 0)}
        if chance.random() < 0.9:
            yield pygame.MOUSEBUTTONUP, {"pos": end, "button": 1}
    elif roll < 0.42:
        controls = [node for node in w.scene.tree.active.walk() if node.action]
        target = chance.choice(controls).box.centre if roll < 0.38 and controls else point
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * chance.randint(1, 2):
            yield kind, {"pos": target, "button": 1}
    elif roll < 0.6:
        yield pygame.MOUSEMOTION, {"pos": point, "buttons": (chance.random() < 0.5, 0, 0)}
    elif roll < 0.68:
        kind = chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        yield kind, {"pos": point, "button": chance.randint(1, 5)}
    elif roll < 0.95:
        details = key_event(chance.choice(KEYS))
        yield from [(pygame.KEYDOWN, details)] * chance.choice([1, 1, 1, 3])
        yield pygame.KEYUP, details
    elif roll < 0.96:
        pygame.scrap.put_text(chance.choice(PASTES))
        yield pygame.MOUSEWHEEL, {"y": chance.randint(-3, 3)}
    elif roll < 0.97:
        w.window.screen.window.size = chance.randint(480, 1400), chance.randint(400, 900)
        yield pygame.WINDOWSIZECHANGED, {}
    else:
        yield (
            chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]),
            {},
        )


def test_no_exception_no_lost_card_and_a_true_picture(window):
    w, chance, sent, furthest = window("cornelius 1"), random.Random(617), 0, 0
    while sent < EVENTS:
        for kind, details in events(w, chance):
            pygame.event.post(pygame.event.Event(kind, details))
            sent += 1
            if chance.random() < 0.7:  # Otherwise several events share a frame.
                w.frame(chance.choice([0.005, 0.02, 0.1, 0.5]))
        w.window.running = True
        assert all_cards(w.position) == all_cards(deal(w.position.variant, 0))
        furthest = max(furthest, w.game.moves)
        if chance.random() < 0.01:
            w.frame()
            w.assert_no_stale_pixel()
    w.frame()
    w.window.dialogs.close()
    w.assert_picture_is_true()
    assert furthest > 5
    assert ask(w.store, lambda database: database.get(w.game.id)).steps == w.game.saved().steps
    assert not (w.store.folder / "errors.log").exists()
