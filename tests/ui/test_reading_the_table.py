"""What a player must be able to read: long piles, the waste, marks and arrows."""

from itertools import combinations, pairwise

import pygame
import pytest

from solitaire import legal_moves, parse_record
from solitaire.engine.cards import SUITS, Card
from solitaire.engine.moves import DRAW, REDEAL, WASTE
from solitaire.engine.record import Record
from solitaire.storage.settings import Settings
from solitaire.ui.geometry import Box
from solitaire.ui.table import arrows
from solitaire.ui.table.card_art import CardArt, deck_of
from solitaire.ui.table.layout import strip_height
from solitaire.ui.table.spots import card_at, ends_of
from tests.cases import CORNELIUS, MCCLELLAN, casual_record, ending, long_pile_record, prefix

LONG = "cornelius 7 10-4x4 9-8x4 1-8x4 6-1x2 8-4x12"
SIZES = [(800, 600), (1366, 728), (480, 800), (800, 480), (480, 400)]


def card_boxes(w):
    layout = w.view.layout
    return [Box(*look.corner, layout.width, layout.height) for look in w.view.motion.looks.values()]


@pytest.mark.parametrize("width", [44, 62, 92, 300])
@pytest.mark.parametrize("large_print", [False, True])
def test_every_rank_and_suit_lies_whole_inside_its_strip(window, width, large_print):
    window("mcclellan 1")
    art = CardArt(width, deck_of(Settings(large_print=large_print)))
    for strip in {12, 15, strip_height(width, large_print)}:
        for rank in range(1, 14):
            paper = pygame.Surface((width, art.height), pygame.SRCALPHA)
            art._draw_index(paper, Card(rank, "S"), strip)
            assert (
                Box(1, 1, width - 2, strip - 1).overlap(ink := Box(*paper.get_bounding_rect(60)))
                == ink.w * ink.h
            )


@pytest.mark.parametrize("large_print", [False, True])
def test_a_pile_of_25_is_readable_without_pointing_and_with_a_hint(window, large_print):
    w = window(long_pile_record(), (1366, 728), large_print=large_print)
    position = parse_record(LONG).position()
    pile = position.tableau[3] + position.tableau[1]
    w.session.new_deal(CORNELIUS, 7)
    w.arrange(
        position._replace(
            tableau=(
                position.tableau[0],
                (),
                position.tableau[2],
                pile + position.tableau[4][:1],
                position.tableau[4][1:],
                *position.tableau[5:],
            )
        )
    )
    w.hint()
    w.settle()
    pile, poses = w.position.tableau[3], w.view.layout.poses(w.position)
    assert len(pile) == 25
    for card, above in pairwise(pile):
        assert poses[above].y - poses[card].y >= poses[card].strip >= 17
    assert poses[pile[-1]].y + w.view.layout.strip < w.view.layout.area.bottom
    before = dict(w.view.motion.looks)
    w.move(w.at(3, 10), held=False)
    w.settle()
    assert w.view.motion.looks == before


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "record", ["mcclellan 1", LONG, long_pile_record()], ids=["deal", "20", "36"]
)
def test_no_card_gives_way_to_a_notice_and_a_hint_leaves_its_cards_in_view(window, size, record):
    w = window(record, size)
    before = w.view.layout.poses(w.position), w.view.layout.width
    w.set(tips_seen={})
    for keys in ((), ("l",), ("s",), ("h",), ("h", "h")):
        w.answer(*keys)
        w.settle()
        assert (w.view.layout.poses(w.position), w.view.layout.width) == before
    for spot in ends_of(w.position, w.scene.arrows[0].move) if w.scene.arrows else ():
        rank = w.view.layout.box_of(w.position, spot)._replace(h=8)
        assert not w.node("notice").box.overlap(rank)


@pytest.mark.parametrize("size", [(800, 600), (1366, 728), (480, 800)])
@pytest.mark.parametrize("record", ["mcclellan 1", "cornelius 1 d"])
def test_a_notice_covers_no_card_where_there_is_room(window, size, record):
    w = window(record, size)
    w.answer("h")
    assert not any(w.node("notice").box.overlap(box) for box in card_boxes(w))


def test_the_last_move_stays_marked_through_undo_and_a_restart_of_the_program(window):
    def marked_last(w):
        return [str(card_at(w.position, m.spot)) for m in w.table.marks if m.ink == "last"]

    w = window("mcclellan 1")
    assert marked_last(w) == []
    for move in parse_record("mcclellan 1 3-2 d").moves:
        w.play(move)
    assert marked_last(w) == ["AS"]
    w.keys("u")
    w.close()
    assert marked_last(window()) == ["TD"]


def test_piles_are_numbered_while_a_text_may_name_one(window):
    w = window("cornelius 1 d")
    assert w.node("number/10") is None
    for opens, closes in (("h", "escape"), ("shift+t", "d")):
        w.keys(opens)
        w.wait(lambda: w.node("number/10"))
        w.keys(closes)
        assert w.node("number/10") is None


def test_no_tooltip_covers_a_card_that_is_pointed_out(window):
    def shows_tooltip():
        bare = len(w.scene.sprites())
        w.frame(1)
        return len(w.scene.sprites()) > bare

    w = window("mcclellan 1")
    w.move(w.node("toolbar/new").box.centre, held=False)
    assert shows_tooltip()
    w.keys("d")
    w.hint()
    w.settle()
    w.move(w.node("toolbar/new").box.grown(-8).corner, held=False)
    assert not shows_tooltip()
    w.keys("escape")
    w.click(w.node("toolbar/hint").box.centre)
    w.answer()
    assert not shows_tooltip()


def test_the_waste_and_a_known_stock_can_be_looked_through(window):
    def listed(name):
        return [chip.label for chip in w.node(f"notice/{name}").children]

    w = window(Record(CORNELIUS, 1, (DRAW,) * 30))
    assert w.node("look/waste").hint == "30 cards"
    w.use("look/waste")
    assert listed("waste") == [card.name for card in reversed(w.position.waste)]
    assert (w.node("look/stock"), w.node("notice/stock")) == (None, None)
    w.session.play_all((DRAW,) * 34 + (REDEAL, DRAW))
    w.keys("escape", "l")
    assert listed("stock") == [card.name for card in w.position.stock]
    assert w.game.help == {"record", "head_start"}


def marked(w, place, depth=None):
    w.move(w.at(place, depth), held=False)
    return {(str(card_at(w.position, mark.spot)), mark.ink) for mark in w.table.marks}


def test_only_real_places_are_marked_as_places(window):
    w = window("mcclellan 1")
    w.arrange(ending(MCCLELLAN, "KH QS JH", "KS QH", "KD JD", waste="QC KC QD"))
    assert marked(w, 0) == {("JH", "accent"), ("QH", "kindred")}
    assert marked(w, WASTE) == {("QD", "accent"), ("KD", "kindred")}
    w.arrange(ending(MCCLELLAN, "KH JH", "KS QS", "KC QC QH"))
    assert ("QS", "related") in marked(w, 0)
    assert ("QC", "related") not in marked(w, 0)


def test_pointing_never_gives_away_a_face_down_card(window):
    assert marked(window("mcclellan 1"), 2) == {("TD", "accent"), ("JS", "related")}


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
@pytest.mark.parametrize("left_handed", [False, True])
def test_no_arrow_crosses_a_rank(window, variant, left_handed):
    record = casual_record(variant, 2)
    layout = window(prefix(record, 0), (1366, 728), left_handed=left_handed).view.layout
    for length in range(0, len(record.moves), 3):
        position = prefix(record, length).position()
        poses = [pose for pose in layout.poses(position).values() if pose.face_up]
        ranks = [
            Box(p.x + 4, p.y + 3, layout.width // 2, (p.strip or layout.strip) - 4) for p in poses
        ]
        for move in legal_moves(position):
            points = arrows.route(layout, position, move)
            assert layout.box_of(position, ends_of(position, move)[1]).holds(points[-1])
            for a, b in pairwise(points):
                stretch = Box(*a, 1, 1).joined(Box(*b, 1, 1))
                assert not any(stretch.overlap(rank) for rank in ranks), (length, move)


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def lab(colour, vision):
    def times(matrix, vector):
        return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]

    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in pygame.Color(colour)[:3]]
    x, y, z = (part ** (1 / 3) for part in times(_XYZ, times(VISIONS[vision], linear)))
    return pygame.Vector3(116 * y - 16, 500 * (x - y), 200 * (y - z))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", ["felt", "dark", "contrast"])
def test_the_four_colours_are_far_apart_for_every_kind_of_colour_vision(theme, vision):
    art = CardArt(80, deck_of(Settings(theme=theme, four_colour=True)))
    colours = [lab(art.ink(suit), vision) for suit in SUITS]
    assert min(a.distance_to(b) for a, b in combinations(colours, 2)) > 25
