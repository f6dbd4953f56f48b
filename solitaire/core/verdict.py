"""What the solver answers."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.engine.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # The winning line, if there is one.
