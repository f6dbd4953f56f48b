"""Updates the .po files from the code, compiles them, and says what is missing or mismatched.

It also takes the names and forms of dates from Babel again.

uv run python -m tools.translations
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import IO

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from solitaire.engine.cards import KING, SUIT_NAMES
from solitaire.engine.problems import forms_of_rank
from solitaire.words.language import LANGUAGES
from tools.regions import regional_data

ROOT = Path(__file__).parent.parent
CODES = [code for code in LANGUAGES if code != "en"]
REGIONS = ROOT / "assets" / "languages" / "regions.json"
_KEYWORDS = {"_": None, "N_": None, "plural": (1, 2), "Nn_": (1, 2)}
_CARD_FORMS = [forms_of_rank(rank) for rank in range(1, KING + 1)]


def _calls(
    file: IO[bytes], *_unused: object, options: object
) -> Iterator[tuple[int, str, object, list[str]]]:
    """An extraction method for Babel. Its own misses calls inside f-strings before Python 3.12."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _KEYWORDS:
            texts = [part.value if isinstance(part, ast.Constant) else None for part in call.args]
            yield call.lineno, call.func.id, tuple(texts), []


def template() -> Catalog:
    catalogue = Catalog(project="Solitaire")
    found = extract_from_dir(str(ROOT / "solitaire"), [("**.py", _calls)], keywords=_KEYWORDS)
    for path, _line, message, *_rest in found:
        catalogue.add(message, locations=[(f"solitaire/{path}", None)])
    for message in (*SUIT_NAMES.values(), *_CARD_FORMS):
        catalogue.add(message, locations=[("solitaire/engine/problems.py", None)])
    return catalogue


def source_of(code: str) -> Path:
    return ROOT / "translations" / f"{code}.po"


def compiled_of(code: str) -> Path:
    return ROOT / "assets" / "languages" / f"{code}.mo"


def read(code: str) -> Catalog:
    if not source_of(code).exists():
        return Catalog(locale=code, project="Solitaire", fuzzy=False, header_comment="")
    with source_of(code).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def _as_tuple(texts: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _fields(text: str) -> list[tuple[str, str]]:
    return [(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None]


def _form_names(forms: str) -> set[str]:
    return {entry.partition("=")[0] for entry in forms.split("|")}


def _faults_of(message: Message, forms: set[str]) -> Iterator[str]:
    english = _as_tuple(message.id)[-1]
    for text in _as_tuple(message.string):
        if not text or message.fuzzy:
            yield "is not translated"
        elif {name for name, _ in _fields(text)} != {name for name, _ in _fields(english)}:
            yield "has other placeholders than the English"
        elif not {form for _, form in _fields(text)} <= {"", "suit", *forms}:
            yield "uses a form of a card's name that the language does not define"
        elif message.id in _CARD_FORMS and _form_names(text) != forms | {"name"}:
            yield "must define `name`, and the same forms as the Ace"


def faults(catalogue: Catalog, wanted: Catalog) -> list[str]:
    found = [f"{each.id!r} is missing" for each in wanted if each.id and each.id not in catalogue]
    ace = catalogue.get(_CARD_FORMS[0])
    forms = _form_names(ace.string or "") if ace else set()
    for message in (each for each in catalogue if each.id):
        if message.id not in wanted or _as_tuple(wanted[message.id].id) != _as_tuple(message.id):
            found.append(f"{message.id!r} is no longer in the code")
            continue
        try:
            found += [f"{message.id!r} {fault}" for fault in set(_faults_of(message, forms))]
        except ValueError:
            found.append(f"{message.id!r} has a brace without its partner")
    return found


def write(code: str, catalogue: Catalog) -> None:
    with source_of(code).open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    compiled_of(code).write_bytes(compiled(read(code)))


def main() -> int:
    wanted, complaints = template(), []
    REGIONS.write_bytes(regional_data(LANGUAGES))
    for code in CODES:
        catalogue = read(code)
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        complaints += [f"{code}: {fault}" for fault in faults(read(code), wanted)]
    print("\n".join(complaints) or "The translations are complete.")
    return bool(complaints)


if __name__ == "__main__":
    sys.exit(main())
