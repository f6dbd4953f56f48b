"""Records: a whole game as text, such as `mcclellan 1 3-2 d w-f`.

A *record* is a variant (which game is played), a seed (the number of the deal) and the moves so
far. People type, paste and save records, so the reader accepts many separators and encodings.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from solitaire.engine.deal import deal, parse_seed
from solitaire.engine.errors import IllegalMoveError, MalformedError, quoted
from solitaire.engine.moves import Move, is_move, parse_move
from solitaire.engine.position import Position
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.rules import apply, apply_all
from solitaire.engine.variants import VARIANTS, Variant

# A larger record is refused.
MAX_RECORD_BYTES = 1_000_000
MAX_RECORD_MOVES = 100_000

# For `str.translate`: drops byte-order marks, zero-width signs and DOS's end-of-file mark.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
# A comment line starts with `#`, unless a digit follows, as in the seed `#617`.
_COMMENT = re.compile(r"""[\s"']*#(?![0-9])""")
# The seed and what follows it in a shared result, "Cornelius #617 · Won…".
_AFTER_SEED = re.compile(r"(#[0-9]+)\s+·(.*)")
_WORD = re.compile(r"""[^\s,;"'“”‘’`]+""")
# Words that are skipped before the seed, so that the window's title, "Cornelius · Seed 617", reads
# as a record too.
_BEFORE_SEED = ("·", "seed")
# Left to choose among all encodings, charset_normalizer takes some short records for Japanese.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_T = TypeVar("_T")


class Record(NamedTuple):
    """A game from its deal on. `str` gives its clean text form."""

    variant: Variant
    seed: int
    moves: tuple[Move, ...] = ()

    def position(self) -> Position:
        """The position after the last move."""
        return apply_all(deal(self.variant, self.seed), self.moves)

    def __str__(self) -> str:
        return " ".join((self.variant.key, str(self.seed), *map(str, self.moves)))


class _Word(NamedTuple):
    """One word of a record, with its place for error messages."""

    text: str
    line: int  # Counted from 1.
    number: int  # Within its line, counted from 1.

    def located(self, fault: Problem | str) -> Problem:
        """What is wrong with this word, `fault`, with the word's line and number in front."""
        return problem(Cause.AT_WORD, line=self.line, number=self.number, problem=fault)

    def read(self, parse: Callable[[str], _T]) -> _T:
        """The parsed word. A MalformedError is raised again with the word's place."""
        try:
            return parse(self.text)
        except MalformedError as error:
            raise MalformedError(self.located(error.problem)) from None


def parse_variant(word: str) -> Variant:
    """The variant with this key, in any letter case. Raises MalformedError."""
    if word.lower() not in VARIANTS:
        *others, last = VARIANTS
        fault = problem(Cause.BAD_GAME, word=quoted(word), others=", ".join(others), last=last)
        raise MalformedError(fault)
    return VARIANTS[word.lower()]


def parse_record(source: str | bytes) -> Record:
    """Reads a record and checks its moves. Raises MalformedError or IllegalMoveError."""
    opening = parse_record_or_variant(source)
    if isinstance(opening, Variant):
        raise MalformedError(problem(Cause.NO_SEED, word=quoted(opening.key), game=opening.key))
    return opening


def parse_record_or_variant(source: str | bytes) -> Record | Variant:
    """Like `parse_record`, but a variant's key may stand alone, and then gives the variant."""
    if not isinstance(source, str | bytes):
        raise TypeError(f"a record must be text or bytes, not {type(source).__name__}")

    # Step 1. Split the text into words.
    data = source if isinstance(source, bytes) else source.encode("utf-8", "replace")
    if len(data) > MAX_RECORD_BYTES:
        raise MalformedError(problem(Cause.RECORD_TOO_LARGE))
    words = list(_words(_decoded(source) if isinstance(source, bytes) else source))
    if not words:
        raise MalformedError(problem(Cause.RECORD_EMPTY))

    # Step 2. Read the variant, the seed and the moves.
    variant = words[0].read(parse_variant)
    if len(words) == 1:
        return variant
    start = 1
    while start < len(words) - 1 and words[start].text.lower() in _BEFORE_SEED:
        start += 1
    seed = words[start].read(parse_seed)
    move_words = words[start + 1 :]
    if len(move_words) > MAX_RECORD_MOVES:
        raise MalformedError(problem(Cause.RECORD_TOO_LONG))
    moves = tuple(word.read(parse_move) for word in move_words)

    # Step 3. Play the moves, to check that each is legal.
    position = deal(variant, seed)
    for number, (word, move) in enumerate(zip(move_words, moves, strict=True), 1):
        try:
            position = apply(position, move)
        except IllegalMoveError as error:
            said = quoted(word.text)
            fault = problem(Cause.ILLEGAL_MOVE, word=said, number=number, problem=error.problem)
            raise IllegalMoveError(word.located(fault)) from None
    return Record(variant, seed, moves)


def _words(text: str) -> Iterator[_Word]:
    """Every word of the text that is not in a comment line."""
    for line_number, line in enumerate(text.translate(_INVISIBLE).splitlines(), 1):
        if not _COMMENT.match(line):
            for number, word in enumerate(_WORD.findall(_without_remark(line)), 1):
                yield _Word(word, line_number, number)


def _without_remark(line: str) -> str:
    """The line without the prose that follows the seed in a shared result.

    The text after the seed's `·` is prose if it starts with a word of letters and has no move in
    it. Any other text is kept, so that no move is dropped in silence.
    """
    match = _AFTER_SEED.search(line)
    if not match:
        return line
    words = _WORD.findall(match[2])
    is_prose = bool(words) and words[0][:2].isalpha() and not any(map(is_move, words))
    return line[: match.end(1)] + ("" if is_prose else f" {match[2]}")


def _decoded(data: bytes) -> str:
    """The bytes as text, in whichever of the usual encodings they are. Raises MalformedError."""
    from charset_normalizer import from_bytes  # Imported late: it would delay every start.

    # Moves such as 3–5×4 look like noise to the library, so its limit on noise is lifted.
    reading = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if reading is None:
        raise MalformedError(problem(Cause.RECORD_NOT_TEXT))
    return str(reading)
