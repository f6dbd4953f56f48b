"""Eases each card from where it is drawn to where it belongs. It holds nothing that matters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solitaire.engine.cards import Card
from solitaire.ui.geometry import Point
from solitaire.ui.table.layout import Pose

SECONDS = {"slow": 0.32, "normal": 0.17, "fast": 0.09, "none": 0.0}
AIRBORNE_Z = 1000  # Added to the z of a card that is changing piles.
CARRIED_Z = 2 * AIRBORNE_Z


class Appearance(NamedTuple):
    """How a card is drawn at one moment."""

    x: int
    y: int
    z: int
    turn: float  # From 0, face down, to 1, face up.

    @property
    def corner(self) -> Point:
        return self.x, self.y

    @property
    def is_turning(self) -> bool:
        return 0 < self.turn < 1


class _Flight(NamedTuple):
    start: Appearance
    begins_at: float
    seconds: float
    is_airborne: bool


def _at_rest(pose: Pose) -> Appearance:
    return Appearance(pose.x, pose.y, pose.z, float(pose.face_up))


class Motion:
    def __init__(self) -> None:
        self.seconds = SECONDS["normal"]
        self.looks: dict[Card, Appearance] = {}
        self._poses: dict[Card, Pose] = {}
        self._flights: dict[Card, _Flight] = {}

    @property
    def moving(self) -> bool:
        return bool(self._flights)

    def jump_to(self, poses: Mapping[Card, Pose]) -> None:
        self._poses, self._flights = dict(poses), {}
        self.looks = {card: _at_rest(pose) for card, pose in poses.items()}

    def glide_to(
        self, poses: Mapping[Card, Pose], now: float, delays: Mapping[Card, float]
    ) -> None:
        """Sends off the cards whose pose has changed. `delays` are in lengths of one flight."""
        for card, pose in poses.items():
            old = self._poses[card]
            if pose != old:
                self._flights[card] = _Flight(
                    self.looks[card],
                    now + self.seconds * delays.get(card, 0),
                    self.seconds,
                    pose.place != old.place or self.looks[card].z >= AIRBORNE_Z,
                )
        self._poses = dict(poses)

    def carry(self, card: Card, pose: Pose, shift: Point) -> None:
        """Puts a card under the pointer at once. The next `glide_to` sends it back or on."""
        self._poses[card] = pose = pose._replace(
            x=pose.x + shift[0], y=pose.y + shift[1], z=pose.z + CARRIED_Z
        )
        self.looks[card] = _at_rest(pose)
        self._flights.pop(card, None)

    def advance(self, now: float) -> None:
        for card, flight in list(self._flights.items()):
            progress = (now - flight.begins_at) / flight.seconds if flight.seconds else 1.0
            goal, start = _at_rest(self._poses[card]), flight.start
            if progress >= 1:
                self.looks[card] = goal
                del self._flights[card]
            elif progress > 0:
                eased = 1 - (1 - progress) ** 3
                self.looks[card] = Appearance(
                    round(start.x + (goal.x - start.x) * eased),
                    round(start.y + (goal.y - start.y) * eased),
                    goal.z + AIRBORNE_Z * flight.is_airborne,
                    start.turn + (goal.turn - start.turn) * progress,
                )

    def visible(self) -> Iterator[tuple[Card, Appearance]]:
        """Lowest first, without the cards that lie exactly under another."""
        ordered = sorted(self.looks.items(), key=lambda item: item[1].z)
        covering = {
            appearance.corner: appearance.z
            for _, appearance in ordered
            if not appearance.is_turning
        }
        return (
            (card, appearance)
            for card, appearance in ordered
            if appearance.z >= covering.get(appearance.corner, 0)
        )
