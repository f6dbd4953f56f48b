"""Where every card belongs in a window of a given size, and what lies under a point.

The stock, the waste and the foundations form the top row, and the tableau piles lie below. Lengths
are in window pixels, and most are worked out as shares of a card's width. The terms are:

- *place*: the number of a tableau pile, or STOCK, WASTE or HOME (the foundations), which are
  negative;
- *spot*: one card's place and its depth there, which is 0 for the most deeply buried card; with
  HOME, the depth is the foundation's number instead;
- *strip*: the top of a card, with its *index* (rank and suit), which is all that shows of a covered
  card;
- *gap*: the distance from the top of one card of a pile to the top of the next;
- *focus*: the spot that the player points at, or else an arrow's tail; a pile that is too tight to
  read fans out around it;
- *notice*: a message that lies over the lower part of the table while play goes on;
- *named* cards: those that a text speaks of or that the player looks for, and so should be in view.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant
from solitaire.ui.geometry import Box, Point
from solitaire.ui.table.spots import Spot

# In pixels.
# An index shrinks no further. A tighter pile fans out around the focus instead.
MIN_LEGIBLE_STRIP_PIXELS = 12
_MIN_CARD_WIDTH = 16
_SMALL_CARD_WIDTH = 58  # Narrower cards always have large print.
_NARROW_AREA_WIDTH = 640  # On a narrower table, the cards lie closer together.
_MIN_ROW_GAP = 22

# In card widths.
_CARD_HEIGHT = 1.4
_STRIP_HEIGHT = 0.29
_LARGE_PRINT_STRIP_HEIGHT = 0.38
_TOP_MARGIN = 0.14
_BOTTOM_MARGIN = 0.06
_ROW_GAP = 0.32
_MAX_COLUMN_WIDTH = 1.26  # A card and the space beside it, however wide the table is.
_BACK_GAP = 0.12  # What shows of a face-down card. In a pile that is short of room, half of it.

_CARDS_FANNED_EACH_SIDE = 2  # How many cards open up above the focus, and how many below it.
_STOCK_CARDS_PER_LAYER = 16  # The stock is drawn a little higher for each so many cards.
_TRAY_Z = 110  # The z of a tray's first card: above that of any card in a pile or the stock.


def card_height(width: int) -> int:
    return round(width * _CARD_HEIGHT)


def has_large_print(width: int, wanted: bool) -> bool:
    """Whether cards of this width have a large index. `wanted` is the player's setting."""
    return wanted or width < _SMALL_CARD_WIDTH


def strip_height(width: int, large_print: bool) -> int:
    """The height of the strip, which holds the rank and suit, on a card of this width."""
    share = _LARGE_PRINT_STRIP_HEIGHT if has_large_print(width, large_print) else _STRIP_HEIGHT
    return round(width * share)


class Tray(NamedTuple):
    """A patch of the table that shows named cards which the stock or the waste would hide."""

    place: int  # Where the cards really lie: WASTE or STOCK.
    cards: tuple[Card, ...]
    box: Box


class Pose(NamedTuple):
    """Where and how a card lies when it is at rest. `x` and `y` are its top left corner."""

    x: int
    y: int
    z: int  # The drawing order, higher on top. In a pile it is the card's depth.
    face_up: bool
    place: int
    strip: int = 0  # The height that its rank and suit must shrink to fit, or 0 for full size.


class Layout:
    """The sizes and places of the cards of one variant, in one area of the window."""

    def __init__(
        self, variant: Variant, area: Box, left_handed: bool = False, large_print: bool = False
    ) -> None:
        """`left_handed` mirrors the top row, which puts the stock at the right."""
        self.variant, self.area, self.left_handed = variant, area, left_handed
        is_narrow = area.w < _NARROW_AREA_WIDTH
        foundation_count = len(variant.foundation_suits)
        top_row_places = foundation_count + 2  # With the stock and the waste.

        # Step 1: find how many columns the table needs. These lengths are in card widths.
        # `waste_fan_size` is how many of the waste's cards show side by side.
        self.waste_fan_size = 1 if is_narrow and top_row_places >= variant.piles else 3
        fan_step = 0.7 if large_print or is_narrow else 0.57  # From one of them to the next.
        space_after_fan = 0.1 if is_narrow else 0.25
        fan_room = (self.waste_fan_size - 1) * fan_step + space_after_fan
        columns = max(variant.piles, top_row_places + fan_room)

        # Step 2: choose the largest card that both the width and the height allow.
        min_column_width = 1.07 if is_narrow else 1.1
        card_widths_needed = columns * min_column_width + 0.2  # With the side margins.
        card_heights_needed = 3.75 + 0.65 * variant.decks  # Two decks make longer piles.
        by_width = area.w / card_widths_needed
        by_height = area.h / card_heights_needed / _CARD_HEIGHT
        self.card_width = width = max(_MIN_CARD_WIDTH, int(min(by_width, by_height)))
        self.card_height = card_height(width)
        self.strip = strip_height(width, large_print)
        self._fan_step = round(width * fan_step)

        # Step 3: spread the piles evenly over `span`, in the middle of the area.
        side_margins = 0.3 * width
        span = min(area.w - side_margins, columns * width * _MAX_COLUMN_WIDTH)
        pitch = (span - width) / (variant.piles - 1)  # From the left of one pile to the next.
        left = area.x + (area.w - span) / 2
        top = area.y + round(width * _TOP_MARGIN)
        self.row_gap = max(_MIN_ROW_GAP, round(width * _ROW_GAP))  # Between top row and piles.
        piles_top = top + self.card_height + self.row_gap
        # The box of each pile's first card.
        self.piles = [self._card_box(left + n * pitch, piles_top) for n in range(variant.piles)]

        # Step 4: put the stock and waste at one end of the top row, the foundations at the other.
        def in_top_row(offset: float) -> Box:
            """The box that lies this many pixels from the stock's end of the row."""
            return self._card_box(left + (span - width - offset if left_handed else offset), top)

        top_pitch = min(pitch, (span - width * (1 + fan_room)) / (foundation_count + 1))
        self.stock = in_top_row(0)
        self.waste = in_top_row(top_pitch)
        self.foundations = sorted(  # From left to right.
            in_top_row(span - width - slot * top_pitch) for slot in range(foundation_count)
        )
        self.home_row = self.foundations[0].union(self.foundations[-1])  # All the foundations.

        # The box of a notice that lies over the table, if any. Piles close up to stay above it.
        self.notice_box: Box | None = None

    def visible_bottom(self, x: int, width: int) -> int:
        """The y down to which the table can be seen, in the band from `x` to `x + width`.

        That is the top of a notice that lies there, or else the table's own bottom.
        """
        notice_box = self.notice_box
        if notice_box and notice_box.x < x + width and x < notice_box.right:
            return notice_box.y
        return self.area.bottom

    def index_box(self, x: int, y: int) -> Box:
        """The box around the rank and suit of a card whose top left corner is at x, y."""
        left = round(self.card_width * 0.06)
        return Box(x + left, y + self.strip // 10, round(self.strip * 1.62), self.strip * 8 // 10)

    def _card_box(self, x: float, y: int) -> Box:
        return Box(round(x), y, self.card_width, self.card_height)

    def poses(
        self, position: Position, focus: Spot | None = None, named: Collection[Card] = ()
    ) -> dict[Card, Pose]:
        """The pose of every card. Hidden `named` cards are shown on trays, as `trays` says."""
        poses: dict[Card, Pose] = {}
        trays = self.trays(position, named)
        on_trays = {card for tray in trays for card in tray.cards}
        layer_height = max(2, self.card_width // 32)
        for depth, card in enumerate(c for c in reversed(position.stock) if c not in on_trays):
            rise = depth // _STOCK_CARDS_PER_LAYER * layer_height
            poses[card] = Pose(self.stock.x, self.stock.y - rise, depth, False, STOCK)
        for depth, card in enumerate(position.waste):
            poses[card] = Pose(self._waste_x(position, depth), self.waste.y, depth, True, WASTE)
        for box, pile in zip(self.foundations, position.foundations, strict=True):
            for depth, card in enumerate(pile):
                poses[card] = Pose(box.x, box.y, depth, True, HOME)
        for place, pile in enumerate(position.tableau):
            x, face_down = self.piles[place].x, position.face_down[place]
            _, face_gap = self.gaps(position, place)
            index_room = max(MIN_LEGIBLE_STRIP_PIXELS, int(face_gap))
            tops = self.card_tops(position, place, focus)
            for depth, card in enumerate(pile):
                strip = index_room if index_room < self.strip and card is not pile[-1] else 0
                poses[card] = Pose(x, tops[depth], depth, depth >= face_down, place, strip)
        for tray in trays:
            y = tray.box.y + self.row_gap  # Below the tray's caption.
            for number, card in enumerate(tray.cards):
                x = tray.box.x + self._tray_margin + number * self._fan_step
                poses[card] = Pose(x, y, _TRAY_Z + number, True, tray.place)
        return poses

    @property
    def _tray_margin(self) -> int:
        """The space at each side of a tray's cards, and between a tray and its neighbours."""
        return self.card_width // 4

    def trays(self, position: Position, named: Collection[Card]) -> list[Tray]:
        """A tray for the named cards that the stock hides, and one for those that the waste hides.

        A tray must give nothing away. A stock card that the player has not seen is shown only if
        it can lie nowhere else, and such cards are sorted, to hide their real order.
        """
        if not named:
            return []
        stock: Sequence[Card]
        if position.stock_is_known:
            stock = position.stock
        elif any(position.face_down):
            stock = ()
        else:
            stock = sorted(position.stock)
        hidden_cards = {STOCK: stock, WASTE: position.waste[: -self.waste_fan_size]}

        # The trays are laid side by side from the origin, and then moved together.
        trays: list[Tray] = []
        left = 0
        for place, hidden in hidden_cards.items():
            if cards := tuple(card for card in hidden if card in named):
                width = self.card_width + (len(cards) - 1) * self._fan_step + 2 * self._tray_margin
                box = Box(left, 0, width, self.row_gap + self.card_height + self._tray_margin // 2)
                trays.append(Tray(place, cards, box))
                left = box.right + self._tray_margin
        if not trays:
            return []
        x, y = self._corner_for_trays(position, trays[-1].box.right)
        return [tray._replace(box=tray.box.moved(x, y)) for tray in trays]

    def _corner_for_trays(self, position: Position, width: int) -> Point:
        """The top left corner for trays of this total width: where the piles leave most room.

        If all the piles are long, the trays run off the visible table, and at last overlap the
        piles, so that the strips of their cards stay in view.
        """
        bottoms = [
            self.card_tops(position, n)[-1] + self.card_height for n in range(len(self.piles))
        ]

        def y_clear_of_piles(x: int) -> int:
            bottoms_above = (
                bottom
                for box, bottom in zip(self.piles, bottoms, strict=True)
                if x - box.w < box.x < x + width
            )
            return max(bottoms_above, default=self.piles[0].y) + self._tray_margin

        def max_y_in_view(x: int) -> int:
            """The lowest that still shows the caption, and one and a half strips of the cards."""
            return self.visible_bottom(x, width) - self.row_gap - self.strip * 3 // 2

        lefts = (min(box.x, self.area.right - width) for box in self.piles)
        x = min(lefts, key=lambda x: y_clear_of_piles(x) - max_y_in_view(x))
        return x, min(y_clear_of_piles(x), max_y_in_view(x))

    def _waste_x(self, position: Position, depth: int) -> int:
        """The x of a waste card. The top few are fanned out, and the rest lie under the first.

        The fan always opens to the right, so that each card's index stays in view. In the
        left-handed layout it therefore starts further left, and ends at the waste's own place.
        """
        fanned = min(self.waste_fan_size, len(position.waste))
        steps = max(0, depth - (len(position.waste) - fanned))
        if self.left_handed:
            steps -= max(1, fanned) - 1
        return self.waste.x + self._fan_step * steps

    def gaps(self, position: Position, place: int) -> tuple[float, float]:
        """How many pixels show of each face-down card of a pile, and of each covered face-up one.

        Above a notice, the pile closes up until the strip of its last card is in view.
        """
        box = self.piles[place]
        backs = position.face_down[place]
        faces = max(0, len(position.tableau[place]) - 1 - backs)
        back_gap, face_gap = self._gaps_without_notice(box, backs, faces)
        room = self.visible_bottom(box.x, box.w) - box.y - self.strip * 1.1
        if self.notice_box is None or backs * back_gap + faces * face_gap <= room:
            return back_gap, face_gap
        back_gap = min(back_gap, self.card_width * _BACK_GAP / 2)
        return back_gap, min(face_gap, (room - backs * back_gap) / max(1, faces))

    def _gaps_without_notice(self, box: Box, backs: int, faces: int) -> tuple[float, float]:
        """The `gaps` of a pile with that many face-down cards and covered face-up ones."""
        room = self.area.bottom - box.bottom - self.card_width * _BOTTOM_MARGIN  # For all the gaps.
        back_gap = self.card_width * _BACK_GAP
        # Small cards lie further apart if they can, so that a finger can tell them apart.
        face_gap = (
            self.card_width * 0.5 if self.card_width < _SMALL_CARD_WIDTH else self.strip * 1.08
        )
        if backs * back_gap + faces * face_gap <= room:
            return back_gap, face_gap

        # The pile is too long, so its gaps and indexes shrink. Only to keep the indexes readable
        # does the last card slide under the status line, and one and a half strips of it remain.
        back_gap /= 2
        readable_gap = max(MIN_LEGIBLE_STRIP_PIXELS + 1, self.strip * 0.65)
        missing = backs * back_gap + faces * readable_gap - room
        room += max(0, min(missing, self.card_height - 1.5 * self.strip))
        return back_gap, min(face_gap, (room - backs * back_gap) / max(1, faces))

    def card_tops(self, position: Position, place: int, focus: Spot | None = None) -> list[int]:
        """The y of each card of a pile, the most deeply buried first. An empty pile has one y."""
        count, hidden = len(position.tableau[place]), position.face_down[place]
        back_gap, face_gap = self.gaps(position, place)
        gaps = [back_gap if depth < hidden else max(1, face_gap) for depth in range(count - 1)]
        if focus and focus.place == place and face_gap < min(self.strip, MIN_LEGIBLE_STRIP_PIXELS):
            _fan_out(gaps, focus.depth, hidden)
        tops = [self.piles[place].y]
        y = float(tops[0])
        for gap in gaps:
            y += gap
            tops.append(round(y))
        return tops

    def box_of(self, position: Position, spot: Spot, focus: Spot | None = None) -> Box:
        """The box of the whole card at this spot, or of the empty place."""
        if spot.place == STOCK:
            return self.stock
        if spot.place == HOME:
            return self.foundations[spot.depth]
        if spot.place == WASTE:
            return self.waste._replace(x=self._waste_x(position, spot.depth))
        top = self.card_tops(position, spot.place, focus)[spot.depth]
        return self.piles[spot.place]._replace(y=top)

    def spot_at(self, position: Position, point: Point) -> Spot | None:
        """The topmost card or the empty place under the point, or None on the bare table."""
        if not self.area.contains(point):
            return None
        if self.stock.contains(point):
            return Spot(STOCK)
        for slot, box in enumerate(self.foundations):
            if box.contains(point):
                return Spot(HOME, slot)
        waste_depths = range(max(1, len(position.waste)))  # An empty waste has the one spot 0.
        for depth in reversed(waste_depths[-self.waste_fan_size :]):
            if self.box_of(position, Spot(WASTE, depth)).contains(point):
                return Spot(WASTE, depth)
        for place, box in enumerate(self.piles):
            if box.x <= point[0] < box.right:
                tops = self.card_tops(position, place)
                if tops[0] <= point[1] < tops[-1] + self.card_height:
                    return Spot(place, sum(top <= point[1] for top in tops) - 1)
        return None

    def places_under(self, position: Position, card: Box) -> list[int]:
        """The piles, and HOME, that a dropped card overlaps, the most overlapped first.

        The foundations count as one target. A pile's target reaches half a card below its last
        card.
        """
        zones = {HOME: self.home_row}
        for place, box in enumerate(self.piles):
            last = self.card_tops(position, place)[-1]
            zones[place] = box._replace(h=last - box.y + self.card_height * 3 // 2)
        overlaps = {place: zone.overlap_area(card) for place, zone in zones.items()}
        return sorted((p for p in overlaps if overlaps[p]), key=overlaps.__getitem__, reverse=True)


def _fan_out(gaps: list[float], focus: int, face_down: int) -> None:
    """Widens a tight pile's `gaps`, in place, so that the cards around depth `focus` are legible.

    The room is taken from the other gaps on the same side of the focus. The card at the focus
    therefore stays where it is, and the pointer stays on it.
    """
    min_gap = min(gaps, default=0) * 0.4  # No gap is squeezed below this.
    wanted = MIN_LEGIBLE_STRIP_PIXELS + 1
    above = range(max(face_down, focus - _CARDS_FANNED_EACH_SIDE), min(focus, len(gaps)))
    below = range(max(face_down, focus), min(len(gaps), focus + _CARDS_FANNED_EACH_SIDE + 1))
    for opened, squeezed in ((above, range(above.start)), (below, range(below.stop, len(gaps)))):
        need = sum(wanted - gaps[depth] for depth in opened)
        spare = sum(gaps[depth] - min_gap for depth in squeezed)
        if need <= 0:
            continue
        share_taken = min(1.0, need / spare) if spare else 0
        for depth in squeezed:
            gaps[depth] -= (gaps[depth] - min_gap) * share_taken
        # Below the focus the gaps always open fully, since the pile's end can move further down.
        share_opened = min(1.0, spare / need) if opened is above else 1.0
        for depth in opened:
            gaps[depth] += (wanted - gaps[depth]) * share_opened
