"""The Play section: a row a trick, and a column a seat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whist.formats.pbn.board import PbnError
from whist.formats.pbn.syntax import Tag
from whist.rules.cards import Card, Suit, plain_notation
from whist.rules.deal import Deal
from whist.rules.errors import NotationError
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.trick import Trick

_ANNOTATION = re.compile(r"=\d*=|\$\d+|\^[A-Z]|[!?,]|^\s*\d+[.:)]")
_CARD = re.compile(r"[SHDC][2-9TJQKA]")
_WORD = re.compile(rf"{_CARD.pattern}(?=(?:{_CARD.pattern}){{0,3}}(?![^\s*+]))|[*+]|[^\s*+]+")
_LIKE_A_CELL = re.compile(r"[SHDC]\w|\w[SHDC]|--?|[*+]")
_NO_CARD = ("-", "--", "+")


class Cell(NamedTuple):
    card: Card | None
    line: int


class Play(NamedTuple):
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


def replay(cells: list[Cell], first_column: Seat, deal: Deal, leader: Seat, trump: Suit | None) -> Play:
    """The cards in the order played, up to the first that is not given. Raises PbnError at an illegal one."""
    try:
        return _replay(cells, first_column, deal, Trick(leader, trump))
    except PbnError as fault:
        # Some programs write each row from its leader. Every card has one owner, so this cannot misread.
        try:
            play = _replay(cells, None, deal, Trick(leader, trump))
        except PbnError:
            raise fault from None
        if len(play.cards) < sum(cell.card is not None for cell in cells):
            raise
        return play


def _replay(cells: list[Cell], first_column: Seat | None, deal: Deal, trick: Trick) -> Play:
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
                return Play(tuple(played), ns_tricks)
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
    return Play(tuple(played), ns_tricks)


def _words(tag: Tag) -> Iterator[tuple[int, str]]:
    for line, text in tag.section:
        words = _WORD.findall(plain_notation(_ANNOTATION.sub(" ", text.upper())))
        if not _is_prose(words):
            if "^L" in text.upper():
                raise PbnError("a card is led out of turn", line)
            yield from ((line, word) for word in words)


def _is_prose(words: list[str]) -> bool:
    """Whether a line is a summary or the next record's title, and no trick."""
    return sum(_LIKE_A_CELL.fullmatch(word) is not None for word in words) < len(words) / 2
