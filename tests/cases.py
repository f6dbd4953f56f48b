"""Positions and records that many tests share."""

import json
import random
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from solitaire.engine.cards import SUITS, Card
from solitaire.engine.deal import deal
from solitaire.engine.position import Position
from solitaire.engine.record import Record, parse_record
from solitaire.engine.rules import apply, legal_moves
from solitaire.engine.stalemate import stalemate_check
from solitaire.engine.variants import VARIANTS, Build, Lift, Variant
from solitaire.storage.errors import DamagedFileError
from solitaire.storage.settings import read_content

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
MCCLELLAN, CORNELIUS = VARIANTS["mcclellan"], VARIANTS["cornelius"]
THIRD = Variant("third", "Third", 1, 7, 5, 2, Build.OTHER_COLOUR, Lift.ANY, True, 2)


def reference(name):
    """Our copy of a reference file, with any further lines of the original beside the checkout."""
    lines = (DATA / name).read_text().splitlines()
    original = ROOT.parent / "shared" / "data" / name
    if original.exists():
        lines += original.read_text().splitlines()
    return [json.loads(line) for line in dict.fromkeys(lines)]


RULES = reference("rules.jsonl")
POSITIONS = reference("positions.jsonl")


def named_cases():
    lines = (DATA / "cases.txt").read_text().splitlines()
    pairs = (line.split(":") for line in lines if not line.startswith("#"))
    return {name: parse_record(record) for name, record in pairs}


def _first(variant, wanted):
    cases = (case for case in RULES if case["record"].startswith(variant.key) and wanted(case))
    return parse_record(next(cases)["record"])


def won_record(variant):
    return _first(variant, lambda case: case["position"]["won"])


def stuck_record(variant):
    """A game with only pointless moves left."""
    return _first(variant, lambda case: case["game_over"] and case["position"]["legal_moves"])


def long_pile_record():
    return _first(CORNELIUS, lambda case: max(map(len, case["position"]["tableau"])) == 36)


def prefix(record, moves):
    return record._replace(moves=record.moves[:moves])


def random_record(variant, seed, length):
    chooser, position, moves = random.Random(seed), deal(variant, seed), []
    while len(moves) < length and (options := legal_moves(position)):
        moves.append(chooser.choice(options))
        position = apply(position, moves[-1])
    return Record(variant, seed, tuple(moves))


def all_cards(position):
    piles = (*position.tableau, *position.foundations, position.stock, position.waste)
    return sorted(card for pile in piles for card in pile)


def ending(variant, *piles, stock="", waste="", redeals=0):
    """A face-up position from card names, bottom first. Every card not named is home."""
    left = {(rank, suit): variant.decks for rank in range(1, variant.ranks + 1) for suit in SUITS}

    def take(names):
        cards = []
        for name in names.split():
            face = "A23456789TJQK".index(name[0]) + 1, name[1]
            left[face] -= 1
            cards.append(Card(*face, left[face]))
        return tuple(cards)

    tableau = tuple(take(pile) for pile in piles) + ((),) * (variant.piles - len(piles))
    stock, waste = take(stock), take(waste)
    foundations = tuple(
        tuple(Card(r, suit, deck) for r in range(1, variant.ranks + 1) if left[r, suit] > deck)
        for suit in SUITS
        for deck in range(variant.decks)
    )
    assert all(card.rank == n for pile in foundations for n, card in enumerate(pile, 1))
    return Position(variant, tableau, (0,) * variant.piles, stock, waste, foundations, redeals)


def ask(store, query):
    pending = store.games.ask(query)
    store.flush()
    assert pending.done
    return pending.answer


def sql(home, statement):
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        return connection.execute(statement).fetchall()


def casual_record(variant, seed):
    """A whole game by the casual player, won or lost."""
    from tools.weak_players import PLAYERS  # Late, for the memory benchmark.

    return PLAYERS["casual"](variant, seed)


def with_unseen_shuffled(position, chance):
    """The same to the player's eye."""
    stock = () if position.stock_is_known else position.stock
    piles = list(zip(position.tableau, position.face_down, strict=True))
    unseen = [*stock, *(card for pile, hidden in piles for card in pile[:hidden])]
    chance.shuffle(unseen)
    tableau = tuple(
        (*(unseen.pop() for _ in range(hidden)), *pile[hidden:]) for pile, hidden in piles
    )
    return position._replace(tableau=tableau, stock=tuple(unseen) or position.stock)


@cache
def first_mistake():
    """A casual game of McClellan, up to and with its first mistake, which is not a draw."""
    from solitaire.coach.review.judge import judge_moves

    for seed in range(200):
        record = casual_record(MCCLELLAN, seed)
        for number, judgement in enumerate(judge_moves(deal(MCCLELLAN, seed), record.moves[:40])):
            if judgement.is_mistake:
                if number > 10 and not judgement.move.uses_stock:
                    return prefix(record, number + 1)
                break
    raise AssertionError("the coach finds no such mistake")


def game_over(position):
    """The whole stalemate check at once."""
    return list(stalemate_check(position))[-1]


def forget_answers():
    """Empties the coach's caches, so that its next answer is worked out afresh."""
    from solitaire.coach import counting, odds, planner, sampling

    for module in (counting, odds, planner, sampling):
        for value in vars(module).values():
            if getattr(value, "__module__", "") == module.__name__ and hasattr(
                value, "cache_clear"
            ):
                value.cache_clear()


def parse_settings(data):
    """Return the settings in a wholly sound file. Raises DamagedFileError or NewerFormatError."""
    content = read_content(data)
    if content.fault:
        raise DamagedFileError(content.fault)
    return content.settings
