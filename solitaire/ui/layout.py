"""Where every card belongs in a window of a given size, and what lies under a point."""

from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, STOCK, WASTE
from solitaire.engine.position import Position
from solitaire.engine.variants import Variant
from solitaire.ui.geometry import Box, Point

WASTE_FAN = 3
_GAP = 0.1  # The least room between cards, in card widths.
_FANNED_AROUND_FOCUS = 2


def card_height(width: int) -> int:
    return round(width * 1.4)


def strip_height(width: int, large_print: bool) -> int:
    """How much of a card must show for its rank and suit to be read."""
    return round(width * (0.38 if large_print else 0.29))


class Spot(NamedTuple):
    """A place on the table: a card of a pile, counted from the bottom, or a foundation's number.

    In an empty pile, and on the stock, `depth` is 0.
    """

    place: int
    depth: int = 0


class Pose(NamedTuple):
    x: int
    y: int
    z: int
    face_up: bool
    place: int


class Layout:
    def __init__(
        self, variant: Variant, area: Box, left_handed: bool = False, large_print: bool = False
    ) -> None:
        self.variant, self.area, self.left_handed = variant, area, left_handed
        self.covered = 0  # Pixels at the bottom that a notice takes, and piles keep out of.
        homes = len(variant.foundation_suits)
        fan_step = 0.7 if large_print else 0.57
        fan_room = (WASTE_FAN - 1) * fan_step + 0.25  # A little more parts waste from home.
        columns = max(variant.piles, homes + 2 + fan_room)
        # Two decks make longer piles, which need more of the height.
        by_height = area.h / (3.75 + 0.65 * variant.decks) / 1.4
        self.width = width = max(16, int(min(area.w / (columns * (1 + _GAP) + 0.2), by_height)))
        self.height = card_height(width)
        self.strip = strip_height(width, large_print)
        span = min(area.w - 0.3 * width, columns * width * 1.26)
        pitch = (span - width) / (variant.piles - 1)
        left = area.x + (area.w - span) / 2
        top = area.y + round(width * 0.16)
        self.caption_height = max(20, round(width * 0.3))
        below = top + self.height + self.caption_height
        self.piles = [self._card(left + pile * pitch, below) for pile in range(variant.piles)]

        def in_top_row(offset: float) -> Box:
            return self._card(left + (span - width - offset if left_handed else offset), top)

        top_pitch = min(pitch, (span - width * (1 + fan_room)) / (homes + 1))
        self.stock, self.waste = in_top_row(0), in_top_row(top_pitch)
        homes_at = [in_top_row(span - width - slot * top_pitch) for slot in range(homes)]
        self.foundations = sorted(homes_at)
        self.home_row = self.foundations[0].joined(self.foundations[-1])
        self._fan_step = round(width * fan_step)

    def _card(self, x: float, y: int) -> Box:
        return Box(round(x), y, self.width, self.height)

    def poses(self, position: Position, focus: Spot | None = None) -> dict[Card, Pose]:
        poses = {}
        for depth, card in enumerate(reversed(position.stock)):
            rise = depth // 16 * max(2, self.width // 32)  # A thick stock looks thick.
            poses[card] = Pose(self.stock.x, self.stock.y - rise, depth, False, STOCK)
        for depth, card in enumerate(position.waste):
            poses[card] = Pose(self._waste_x(position, depth), self.waste.y, depth, True, WASTE)
        for box, pile in zip(self.foundations, position.foundations, strict=True):
            for depth, card in enumerate(pile):
                poses[card] = Pose(box.x, box.y, depth, True, HOME)
        for place, pile in enumerate(position.tableau):
            x, hidden = self.piles[place].x, position.face_down[place]
            for depth, y in enumerate(self.card_tops(position, place, focus)[: len(pile)]):
                poses[pile[depth]] = Pose(x, y, depth, depth >= hidden, place)
        return poses

    def _waste_x(self, position: Position, depth: int) -> int:
        """The fan always opens to the right, so that each card's corner stays in view."""
        shown = min(WASTE_FAN, len(position.waste))
        step = max(0, depth - (len(position.waste) - shown))
        return self.waste.x + self._fan_step * (step - (max(1, shown) - 1) * self.left_handed)

    def card_tops(self, position: Position, place: int, focus: Spot | None = None) -> list[int]:
        """The y of each card of a pile, or of the empty pile itself."""
        count, hidden = len(position.tableau[place]), position.face_down[place]
        top = self.piles[place].y
        room = self.area.bottom - self.covered - top - self.height - self.width * 0.08
        wanted = [self.width * 0.12 if d < hidden else self.strip * 1.08 for d in range(count - 1)]
        squeeze = min(1.0, room / sum(wanted)) if wanted else 1.0
        gaps = [gap * squeeze for gap in wanted]
        if focus and focus.place == place and squeeze * 1.08 < 0.9:
            self._fan_out(gaps, focus.depth, hidden)
        tops, y = [top], float(top)
        for gap in gaps:
            y += gap
            tops.append(round(y))
        return tops

    def _fan_out(self, gaps: list[float], focus: int, hidden: int) -> None:
        """Opens the cards around the focus. That card stays put, so the pointer stays on it."""
        least = min(gaps, default=0) * 0.4
        above = range(max(hidden, focus - _FANNED_AROUND_FOCUS), min(focus, len(gaps)))
        below = range(max(hidden, focus), min(len(gaps), focus + _FANNED_AROUND_FOCUS + 1))
        for opened, givers in ((above, range(above.start)), (below, range(below.stop, len(gaps)))):
            need = sum(self.strip - gaps[depth] for depth in opened)
            spare = sum(gaps[depth] - least for depth in givers)
            if need <= 0:
                continue
            for depth in givers:
                gaps[depth] -= (gaps[depth] - least) * min(1.0, need / spare)
            # Below the focus, the last card's lower half may slide off the table instead.
            share = min(1.0, spare / need) if opened is above else 1.0
            for depth in opened:
                gaps[depth] += (self.strip - gaps[depth]) * share

    def box_of(self, position: Position, spot: Spot, focus: Spot | None = None) -> Box:
        if spot.place == STOCK:
            return self.stock
        if spot.place == HOME:
            return self.foundations[spot.depth]
        if spot.place == WASTE:
            return self.waste._replace(x=self._waste_x(position, spot.depth))
        return self.piles[spot.place]._replace(
            y=self.card_tops(position, spot.place, focus)[spot.depth]
        )

    def spot_at(self, position: Position, point: Point) -> Spot | None:
        if self.stock.holds(point):
            return Spot(STOCK)
        for slot, box in enumerate(self.foundations):
            if box.holds(point):
                return Spot(HOME, slot)
        for depth in reversed(range(max(1, len(position.waste)))[-WASTE_FAN:]):
            if self.box_of(position, Spot(WASTE, depth)).holds(point):
                return Spot(WASTE, depth)
        for place, box in enumerate(self.piles):
            if box.x <= point[0] < box.right:
                tops = self.card_tops(position, place)
                if tops[0] <= point[1] < tops[-1] + self.height:
                    return Spot(place, sum(top <= point[1] for top in tops) - 1)
        return None

    def places_under(self, position: Position, card: Box) -> list[int]:
        """The piles, and HOME, that a dropped card overlaps, the most overlapped first."""
        zones = {HOME: self.home_row}
        for place, box in enumerate(self.piles):
            last = self.card_tops(position, place)[-1]
            zones[place] = box._replace(h=last - box.y + self.height * 3 // 2)
        overlaps = {place: zone.overlap(card) for place, zone in zones.items()}
        return sorted((p for p in overlaps if overlaps[p]), key=overlaps.__getitem__, reverse=True)


def top_spot(position: Position, place: int) -> Spot:
    """The uncovered card of a pile or of the waste."""
    return Spot(place, max(0, len(position.pile(place)) - 1))


def card_at(position: Position, spot: Spot) -> Card | None:
    """The face-up card there, if there is one."""
    if spot.place == STOCK:
        return None
    if spot.place == HOME:
        return next(reversed(position.foundations[spot.depth]), None)
    hidden = 0 if spot.place == WASTE else position.face_down[spot.place]
    pile = position.pile(spot.place)
    return pile[spot.depth] if hidden <= spot.depth < len(pile) else None
