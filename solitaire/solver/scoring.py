"""How promising a state looks: lower is better. It only orders the search, and proves nothing."""

from typing import NamedTuple

from solitaire.solver.model import HIDDEN, RANK, Memo, Model


class Priorities(NamedTuple):
    """The cost of each feature. "Low" is a card's distance below the King, from 0 to 1."""

    move: float = 0.3  # Each move so far that is neither a first draw nor to a foundation.
    card: float = 1.0
    low_card: float = 0.0
    hidden: float = 2.0
    gap: float = 2.0  # A card on one that it could not land on.
    over_lower: float = 1.5  # Such a card, above a lower one of its suit.
    run_over_lower: float = 0.5  # A card in sequence, above a lower one of its suit.
    over_parent: float = 0.5  # A gap above a card that it could land on.
    gap_over_low: float = 0.1  # For each gap, the lowness of all beneath it.
    card_over_low: float = 0.0
    overhang: float = 0.0  # For each gap, how much lower the lowest card beneath it is.
    over_lowers: float = 0.0  # For each gap, the lower cards of its suit beneath it.
    buried_king: float = 0.5
    based_king: float = -1.0
    space: float = -2.0
    low_top: float = 0.5
    ace_top: float = 0.0
    stranded: float = 1.0  # A card in play with too few cards left to land on.
    frees_home: float = -1.0  # The move uncovers a card that can go home.
    frees_parent: float = -0.5  # The move uncovers a card on which a gap can be mended.
    stock: float = 2.0
    low_stock: float = 0.0
    waste: float = 2.5  # While a redeal is left.
    low_waste: float = 0.0
    waste_king: float = 0.0
    waste_over_lower: float = 0.0
    last_waste: float = 2.5  # With no redeal left.
    low_last_waste: float = 1.0
    last_waste_king: float = 0.0
    last_waste_over_lower: float = 1.5
    last_waste_over_parent: float = 0.5
    last_waste_over_low: float = 0.05
    last_waste_overhang: float = 0.0
    last_waste_over_lowers: float = 0.0
    last_waste_over_child: float = 0.0  # The card directly beneath can follow it onto a pile.
    waste_over_parent: float = 0.0


class Scores:
    """A state's score is the sum of these, each remembered for the part that it depends on."""

    def __init__(self, model: Model, weights: Priorities) -> None:
        self.weights, self._model = weights, model
        ranks = model.variant.ranks
        self.low = [(ranks - (card & RANK)) / ranks for card in range(HIDDEN)]
        self._lower = [(1 << card) - (1 << (card & ~RANK)) for card in range(HIDDEN)]
        self._parents = [sum(1 << p for p in model.parents[card]) for card in range(HIDDEN)]
        self.pile = Memo(self._pile)
        self.gaps = Memo(self._gaps)
        self.home = Memo(self._home)
        self.stock = Memo(self._stock)
        # By whether a redeal is left. Each gives the score, the cards as bits, and their lowness.
        self.waste = (Memo(self._last_waste), Memo(self._waste))

    def forget(self) -> None:
        """The memos refer back to this object, so without the collector they would never go."""
        vars(self).clear()

    def _pile(self, pile: bytes) -> float:
        w, low, lower, parents = self.weights, self.low, self._lower, self._parents
        if not pile:
            return w.space
        score, beneath, lowness, lowest, base = w.card * len(pile), 0, 0.0, 0.0, 0
        for card in pile:
            if card >= HIDDEN:
                card -= HIDDEN
                score += w.hidden
            if not base:
                score += 0 if parents[card] else w.based_king
            elif parents[card] & base:
                score += w.run_over_lower if lower[card] & beneath else 0
            else:
                score += w.gap + w.gap_over_low * lowness
                if lower[card] & beneath:
                    score += w.over_lower + w.over_lowers * (lower[card] & beneath).bit_count()
                if lowest > low[card]:
                    score += w.overhang * (lowest - low[card])
                if parents[card] & beneath:
                    score += w.over_parent
                elif not parents[card]:
                    score += w.buried_king
            score += w.card_over_low * lowness
            base = 1 << card
            beneath |= base
            lowness += low[card]
            if low[card] > lowest:
                lowest = low[card]
        top = pile[-1] % HIDDEN
        return score + w.low_card * lowness + w.low_top * low[top] + w.ace_top * (top & RANK == 1)

    def _gaps(self, pile: bytes) -> int:
        """As bits, the cards on which a liftable card of this pile would mend a gap."""
        bits = 0
        for index in range(len(pile) - len(self._model.lifts[pile]), len(pile)):
            parents = self._parents[pile[index]]
            if not (index and parents >> pile[index - 1] & 1):
                bits |= parents
        return bits

    def _home(self, home: bytes) -> float:
        stranded = 0.0
        for card in self._model.cards:
            if parents := self._model.parents[card]:
                gone = home[parents[0]] + home[parents[-1]]
                if gone > 2 * home[card]:
                    stranded += gone / 2 - home[card]
        return self.weights.stranded * stranded

    def _stock(self, stock: bytes) -> float:
        w = self.weights
        return self.stock[stock[1:]] + w.stock + w.low_stock * self.low[stock[0]] if stock else 0.0

    def _waste(self, waste: bytes) -> tuple[float, int, float]:
        if not waste:
            return 0.0, 0, 0.0
        w, card = self.weights, waste[-1]
        score, beneath, _ = self.waste[True][waste[:-1]]
        score += w.waste + w.low_waste * self.low[card]
        score += w.waste_over_lower * bool(self._lower[card] & beneath)
        score += w.waste_over_parent * bool(self._parents[card] & beneath)
        return score + w.waste_king * (not self._parents[card]), beneath | 1 << card, 0.0

    def _last_waste(self, waste: bytes) -> tuple[float, int, float]:
        if not waste:
            return 0.0, 0, 0.0
        w, card = self.weights, waste[-1]
        score, beneath, lowness = self.waste[False][waste[:-1]]
        score += w.last_waste + w.low_last_waste * self.low[card] + w.last_waste_over_low * lowness
        if len(waste) > 1:
            lowest = max(map(self.low.__getitem__, waste))
            score += w.last_waste_overhang * (lowest - self.low[card])
            score += w.last_waste_over_child * (waste[-2] in self._model.children[card])
        if lowers := (self._lower[card] & beneath).bit_count():
            score += w.last_waste_over_lower + w.last_waste_over_lowers * lowers
            score += w.last_waste_over_parent * bool(self._parents[card] & beneath)
            score += w.last_waste_king * (not self._parents[card])
        return score, beneath | 1 << card, lowness + self.low[card]
