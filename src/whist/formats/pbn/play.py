"""The Play section: a row a trick, and a column a seat."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from whist.formats.pbn.board import PbnError
from whist.formats.pbn.syntax import Tag
from whist.formats.pbn.typed_lines import cards_played
from whist.rules.cards import Card, Suit, plain_notation
from whist.rules.deal import Deal
from whist.rules.errors import NotationError
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.trick import Trick

_ANNOTATION = re.compile(r"=\d*=|\$\d+|\^[A-Z]|[!?,]|^\s*(?:TRICK\s*)?\d+[.:)]")
_ASIDE = re.compile(r"\([^()]*\)")
_CARD = re.compile(r"[SHDC][2-9TJQKA]")
_WORD = re.compile(rf"{_CARD.pattern}(?=(?:{_CARD.pattern}){{0,3}}(?![^\s*+]))|[*+]|[^\s*+]+")
_LIKE_A_CARD = re.compile(r"[SHDC][\dTJQKA]|[\dTJQKA][SHDC]")
_LIKE_A_CELL = re.compile(r"[SHDC]\w|\w[SHDC]|--?|[*+]")
_NO_CARD = ("-", "--", "+")


class Cell(NamedTuple):
    card: Card | None
    line: int


class PlayedCards(NamedTuple):
    cards: tuple[Card, ...]
    ns_tricks: int


def cells_of(tag: Tag) -> list[Cell]:
    """The section's cards and gaps in the order written."""
    cells: list[Cell] = []
    for line, word in _words(tag):
        if word == "*":
            break
        try:
            cell = Cell(None if word in _NO_CARD else Card.parse(word), line)
        except NotationError as error:
            raise PbnError(str(error), line) from None
        if len(cells) < 52:
            cells.append(cell)
        elif cell.card:
            raise PbnError("the play goes on after the thirteenth trick", line)
    return cells


def typed_cells(tag: Tag) -> list[Cell]:
    """The cards on typed lines of play, in the order played."""
    cells: list[Cell] = []
    for line, text in tag.section:
        try:
            cells += [Cell(card, line) for card in cards_played(text)]
        except NotationError as error:
            raise PbnError(str(error), line) from None
        if len(cells) > 52:
            raise PbnError("the play goes on after the thirteenth trick", line)
    return cells


def replay(
    cells: list[Cell], first_column: Seat, deal: Deal, leader: Seat, trump: Suit | None
) -> PlayedCards:
    """The cards in the order played, up to the first that is not given. Raises PbnError at an illegal one."""
    try:
        return replay_rows(cells, first_column, deal, Trick(leader, trump))
    except PbnError as fault:
        # Some programs write each row from its leader. Every card has one owner, so this cannot misread.
        try:
            play = replay_rows(cells, None, deal, Trick(leader, trump))
        except PbnError:
            raise _uneven_row(cells, fault) or fault from None
        if len(play.cards) < sum(cell.card is not None for cell in cells):
            raise
        return play


def _uneven_row(cells: list[Cell], fault: PbnError) -> PbnError | None:
    """If most lines hold whole tricks, a line that does not is the real cause of a `fault` below it."""
    sizes = Counter(cell.line for cell in cells)
    uneven = [line for line, size in sizes.items() if size % 4 and line != cells[-1].line]
    if not uneven or 2 * len(uneven) > len(sizes) or uneven[0] > (fault.line or 0):
        return None
    return PbnError(f"a trick has 4 cards, and this row has {sizes[uneven[0]]}", uneven[0])


def replay_rows(cells: list[Cell], first_column: Seat | None, deal: Deal, trick: Trick) -> PlayedCards:
    """As `replay`, in one layout: columns that start at `first_column`, or with None, the order played."""
    # Hand.play would do, but takes several times as long over a tournament's worth of cards.
    held = {seat: list(deal[seat]) for seat in SEATS}
    played: list[Card] = []
    ns_tricks = 0
    for start in range(0, len(cells), 4):
        row = cells[start : start + 4]
        offset = SEATS.index(trick.leader) - SEATS.index(first_column or trick.leader)
        for place in range(4):
            seat, column = trick.leader.after(place), (offset + place) % 4
            card, line = row[column] if column < len(row) else (None, 0)
            if card is None:
                return PlayedCards(tuple(played), ns_tricks)
            if card not in held[seat]:
                cause = "is played twice" if card in played else f"is not {seat.name.title()}'s to play"
                raise PbnError(f"the {card.name} {cause}", line)
            if trick.led and card.suit is not trick.led and card not in trick.playable(tuple(held[seat])):
                revoke = f"{seat.name.title()} revokes with the {card.name}"
                raise PbnError(f"{revoke}, and must follow suit with {trick.led.name.lower()}", line)
            held[seat].remove(card)
            played.append(card)
            trick = Trick(trick.leader, trick.trump, (*trick.cards, card))
        trick = Trick(trick.winner, trick.trump)
        ns_tricks += trick.leader.side is Side.NS
    return PlayedCards(tuple(played), ns_tricks)


def _words(tag: Tag) -> Iterator[tuple[int, str]]:
    written = 0
    for line, text in tag.section:
        words = _split(text)
        if not all(map(_is_cell, words)):
            words = _without_remarks(text, written)
        if words and "^L" in text.upper():
            raise PbnError("a card is led out of turn", line)
        written += len(words)
        yield from ((line, word) for word in words)


def _without_remarks(text: str, written: int) -> list[str]:
    """The cells of a line that has other words too. `written` is the number of cells above it.

    If the words may include misspelt cards, the first word is kept, so that it is reported as a fault.
    """
    words = _split(_ASIDE.sub(lambda aside: aside[0] if _has_a_trick(_split(aside[0][1:-1])) else " ", text))
    cells = list(takewhile(_is_cell, words))
    rest = words[len(cells) :]
    if not rest or "*" in cells:
        return cells
    if not any(map(_CARD.fullmatch, cells)):
        cells = []
    if written >= 52 and not _is_play(words):
        return []
    to_spare = (written + len(cells)) % 4
    if len(cells) > to_spare:
        # The trick is whole, so what follows is a remark even if it starts with a card or a dash.
        return [*cells, rest[0]] if _has_a_trick(rest) else cells[: len(cells) - to_spare]
    is_unclear = _has_a_trick(rest) or _is_play(words) or (cells and any(map(_LIKE_A_CARD.fullmatch, rest)))
    return [*cells, rest[0]] if is_unclear else cells


def _split(text: str) -> list[str]:
    return _WORD.findall(plain_notation(_ANNOTATION.sub(" ", text.upper())))


def _is_cell(word: str) -> bool:
    return word in _NO_CARD or word == "*" or _CARD.fullmatch(word) is not None


def _is_play(words: list[str]) -> bool:
    """Whether the words are mostly cards, perhaps misspelt, rather than a summary or a title."""
    return sum(_LIKE_A_CELL.fullmatch(word) is not None for word in words) >= len(words) / 2


def _has_a_trick(words: list[str]) -> bool:
    """Whether three words in a row look like cards."""
    return "111" in "".join("1" if _LIKE_A_CARD.fullmatch(word) else "0" for word in words)
