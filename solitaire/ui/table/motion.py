"""Animates the cards: eases each from where it is drawn to where it belongs.

A card's *pose* is where it belongs, and its *appearance* is how it is drawn at this moment. The
game never depends on anything here, so an animation can be cut short at any time. Coordinates are
window pixels, and `z` is the drawing order: a card with a higher `z` lies on top.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.ui.geometry import Point
from solitaire.ui.table.layout import Pose

# How long one card's flight lasts, for each value of the animation setting.
FLIGHT_SECONDS = {"slow": 0.32, "normal": 0.17, "fast": 0.09, "none": 0.0}
AIRBORNE_Z = 1000  # Added to the z of a card that is changing piles, to pass over the others.
CARRIED_Z = 2 * AIRBORNE_Z  # Added to the z of a card that is being dragged.


class Appearance(NamedTuple):
    """How a card is drawn at one moment."""

    x: int
    y: int
    z: int
    turn: float  # How far the card has been turned over: from 0, face down, to 1, face up.

    @property
    def top_left(self) -> Point:
        return self.x, self.y

    @property
    def is_turning(self) -> bool:
        return 0 < self.turn < 1


class _Flight(NamedTuple):
    """One card's way to its pose."""

    start: Appearance
    begins_at: float  # The time at which the card sets off, which may lie in the future.
    seconds: float
    is_airborne: bool  # Whether it passes over the other cards, or only slides within its pile.


def _at_rest(pose: Pose) -> Appearance:
    return Appearance(pose.x, pose.y, pose.z, float(pose.face_up))


class Motion:
    """Keeps the appearance of every card, and moves each towards its pose."""

    def __init__(self) -> None:
        self.seconds = FLIGHT_SECONDS["normal"]  # The length of a flight. 0 turns animation off.
        self.appearances: dict[Card, Appearance] = {}
        self._poses: dict[Card, Pose] = {}
        self._flights: dict[Card, _Flight] = {}

    @property
    def is_moving(self) -> bool:
        """Whether any card is in flight, or waiting to set off."""
        return bool(self._flights)

    def jump_to(self, poses: Mapping[Card, Pose]) -> None:
        """Puts every card in its pose at once."""
        self._poses = dict(poses)
        self._flights = {}
        self.appearances = {card: _at_rest(pose) for card, pose in poses.items()}

    def glide_to(
        self, poses: Mapping[Card, Pose], now: float, delays: Mapping[Card, float]
    ) -> None:
        """Starts a flight for each card whose pose has changed.

        `delays` says how long a card waits before it sets off, in multiples of a flight's length.
        """
        for card, pose in poses.items():
            old = self._poses[card]
            if pose != old:
                self._flights[card] = _Flight(
                    start=self.appearances[card],
                    begins_at=now + self.seconds * delays.get(card, 0),
                    seconds=self.seconds,
                    is_airborne=pose.place != old.place or self.appearances[card].z >= AIRBORNE_Z,
                )
        self._poses = dict(poses)

    def carry(self, card: Card, pose: Pose, shift: Point) -> None:
        """Shows a dragged card `shift` away from its pose, at once and above all others.

        The next `glide_to` sends it back, or on to its new place.
        """
        carried = pose._replace(x=pose.x + shift[0], y=pose.y + shift[1], z=pose.z + CARRIED_Z)
        self._poses[card] = carried
        self.appearances[card] = _at_rest(carried)
        self._flights.pop(card, None)

    def advance(self, now: float) -> None:
        """Brings the appearance of each flying card up to the time `now`."""
        for card, flight in list(self._flights.items()):
            progress = (now - flight.begins_at) / flight.seconds if flight.seconds else 1.0
            goal, start = _at_rest(self._poses[card]), flight.start
            if progress >= 1:
                self.appearances[card] = goal
                del self._flights[card]
            elif progress > 0:
                eased = 1 - (1 - progress) ** 3  # Cubic ease-out: fast at first, then slowing.
                self.appearances[card] = Appearance(
                    round(start.x + (goal.x - start.x) * eased),
                    round(start.y + (goal.y - start.y) * eased),
                    goal.z + AIRBORNE_Z if flight.is_airborne else goal.z,
                    start.turn + (goal.turn - start.turn) * progress,
                )

    def visible(self) -> Iterator[tuple[Card, Appearance]]:
        """The cards to draw, lowest first, without those that lie exactly under another."""
        ordered = sorted(self.appearances.items(), key=lambda item: item[1].z)
        # The highest z at each point. A card that is turning over is narrow, so it hides nothing.
        top_z = {each.top_left: each.z for _, each in ordered if not each.is_turning}
        return ((card, each) for card, each in ordered if each.z >= top_z.get(each.top_left, 0))
