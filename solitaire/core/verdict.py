"""What the solver answers. Importing these types does not load the C core."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.moves import Move


class Verdict(StrEnum):
    """Whether a player who sees every card can win. UNKNOWN if the search could not tell."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # The moves that win. Empty unless the verdict is WINNABLE.
