"""Calls the trainer, which is C for speed."""

from pathlib import Path
from typing import Any

from solitaire.core.library import ffi, rules_of
from solitaire.core.view import view_of
from solitaire.engine.deal import deal
from solitaire.engine.variants import Variant
from tools.compiling import compile_with_core


class Trainer:
    """One game's network as it learns. `weights` has what it has learned so far."""

    def __init__(self, variant: Variant, earlier: Any = ffi.NULL) -> None:
        self._interface, self._code = compile_with_core(Path(__file__).with_name("trainer.h"))
        self._deal = view_of(deal(variant, 0))
        self.weights = ffi.new("Weights *")
        made = self._code.new_trainer(rules_of(variant), self.weights, earlier)
        self._trainer = self._interface.gc(made, self._code.free_trainer)

    def train(self, games: int, lesson: dict[str, float]) -> float:
        """`lesson` has the fields of trainer.h's Lesson. Returns the share of games won."""
        fields = self._interface.new("Lesson *", lesson)
        return float(self._code.train(self._trainer, self._deal.struct, games, fields))
