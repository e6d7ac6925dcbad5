"""Sentences in which cards are cards and terms of the game can be looked up.

A template names its facts in braces. A seat takes a verb or a possessive, as in `{seat:holds}` and
`{seat:’s}`, and comes out as "you hold", "partner holds" or "West’s" to suit the reader, who is
None for an onlooker. `[ruffed|ruff]` shows its first half and links to the glossary's entry for the
second, and `[ruff]` is both.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whist.rules.cards import Card, Suit
from whist.rules.seats import Seat

_MARKUP = re.compile(r"\{(\w+)(?::([^}]+))?\}|\[([^]|]+)(?:\|([^]]+))?\]")
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_ODDS = ((1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10))
_FOR_YOU = {"has": "have", "is": "are", "was": "were", "does": "do", "’s": "r"}


class Piece(NamedTuple):
    """A run of words. It may name a card, or an entry in the glossary."""

    text: str
    card: Card | None = None
    term: str | None = None


Prose = tuple[Piece, ...]


def sentence(template: str, reader: Seat | None, **facts: object) -> Prose:
    """`template` filled in. A float is a chance, and `{count:trump}` gives "one trump" or "two trumps"."""
    first, *rest = (piece for piece in _pieces(template, reader, facts) if piece.text)
    return joined([(first._replace(text=first.text[0].upper() + first.text[1:]), *rest)])


def joined(sentences: Iterable[Prose]) -> Prose:
    pieces: list[Piece] = []
    for each in filter(None, sentences):
        for piece in (Piece(" "), *each) if pieces else each:
            if pieces and pieces[-1][1:] == piece[1:] == (None, None):
                piece = Piece(pieces.pop().text + piece.text)
            pieces.append(piece)
    return tuple(pieces)


def plain(prose: Prose) -> str:
    return "".join(piece.text for piece in prose)


def odds(chance: float) -> str:
    """A chance as a player would put it."""
    if not 0.05 < chance < 0.95:
        return "almost always" if chance > 0.5 else "hardly ever"
    times, of = min(_ODDS, key=lambda each: abs(each[0] / each[1] - chance))
    return "about half the time" if of == 2 else f"about {_counted(times, 'time')} in {_NUMBERS[of]}"


def _pieces(template: str, reader: Seat | None, facts: dict[str, object]) -> Iterator[Piece]:
    place = 0
    for match in _MARKUP.finditer(template):
        name, form, shown, term = match.groups()
        yield Piece(template[place : match.start()])
        yield _fact(facts[name], form or "", reader) if name else Piece(shown, term=term or shown)
        place = match.end()
    yield Piece(template[place:])


def _fact(fact: object, form: str, reader: Seat | None) -> Piece:
    match fact:
        case Card():
            return Piece(fact.name, card=fact)
        case Suit():
            return Piece(fact.name.lower()[: -1 if form == "one" else None])
        case Seat() if fact is reader:
            return Piece(_with("you", _FOR_YOU.get(form, form.removesuffix("s"))))
        case Seat():
            return Piece(_with("partner" if fact.partner is reader else fact.name.title(), form))
        case float():
            return Piece(odds(fact))
        case int():
            return Piece(_counted(fact, form) if form else _NUMBERS[fact])
        case str():
            return Piece(_with(fact, form))
    raise TypeError(f"a sentence cannot hold {fact!r}")


def _with(name: str, form: str) -> str:
    return name + form if form in ("", "’s", "r") else f"{name} {form}"


def _counted(count: int, noun: str) -> str:
    return f"{_NUMBERS[count]} {noun}{'s' * (count != 1)}"
