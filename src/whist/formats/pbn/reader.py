"""Reads PBN as programs and people really write it."""

import re

from whist.formats.pbn.board import Board, PbnError, Reading
from whist.formats.pbn.contract import Contract, contract_of, seat_in
from whist.formats.pbn.play import Play, cells_of, replay
from whist.formats.pbn.syntax import Tag, Tags, decode, records
from whist.rules.cards import PACK, Card, plain_notation
from whist.rules.deal import Deal, parse_holding
from whist.rules.errors import NotationError, WhistError
from whist.rules.hand import Hand
from whist.rules.seats import SEATS, Seat

MAX_BYTES = 20_000_000

_UNKNOWN = ("", "?", "-")


class _PartialDeal(PbnError):
    """A deal that leaves cards out on purpose."""


def read(source: bytes | str) -> Reading:
    """Every record of a file. A bad record is listed with its cause, and costs none of the others.

    Raises PbnError, and nothing else, if the file is over MAX_BYTES or has no deal at all.
    """
    if len(source) > MAX_BYTES:
        raise PbnError(
            f"the file is over the limit of {MAX_BYTES // 1_000_000} MB: split it into smaller ones"
        )
    reading = Reading([], [], [])
    text = decode(source) if isinstance(source, bytes) else source
    for number, tags in enumerate((tags for tags in records(text) if _is_a_board(tags)), 1):
        try:
            reading.boards.append(_board(number, tags))
        except PbnError as error:
            problems = reading.partial if isinstance(error, _PartialDeal) else reading.faults
            problems.append(PbnError(error.cause, error.line, number))
    if not (reading.boards or reading.faults or reading.partial):
        raise PbnError('no deal was found: PBN gives one as [Deal "N:QJ6.K652.J85.T98 …"], with four hands')
    return reading


def _is_a_board(tags: Tags) -> bool:
    """Files also hold blocks of tags about the event alone."""
    return any(name in tags for name in ("deal", "board", "contract", "auction", "play"))


def _board(number: int, tags: Tags) -> Board:
    line = next(iter(tags.values())).line
    deal = _deal(tags.get("deal") or Tag("deal", "", line))
    known = {name: tag.value for name, tag in tags.items() if tag.value not in _UNKNOWN}
    turned = _turned_card(tags["whistturnup"]) if "whistturnup" in known else None
    contract = contract_of(tags) or (Contract(turned.suit, None) if turned else None)
    trump, dealer = contract or (None, None)
    first_column = seat_in(tags.get("play"))
    if contract and first_column:
        dealer = dealer or first_column.right
    dealer = dealer or seat_in(tags.get("dealer"))
    if turned:
        dealer = dealer or next(seat for seat in SEATS if turned in deal[seat])
        try:
            Hand(deal, dealer, trump, turned)
        except WhistError as error:
            raise PbnError(str(error), tags["whistturnup"].line) from None
    play = Play((), 0)
    cells = cells_of(tags["play"]) if "play" in tags else []
    if any(cell.card for cell in cells):
        if contract is None:
            raise PbnError("the play needs a Contract tag, such as 1H, to give the trumps", tags["play"].line)
        if dealer is None:
            raise PbnError("the Play tag needs the seat of its first column: N, E, S or W", tags["play"].line)
        play = replay(cells, first_column or dealer.left, deal, dealer.left, trump)
    return Board(number, line, known, deal, dealer, contract is not None, trump, turned, *play)


def _deal(tag: Tag) -> Deal:
    try:
        hands = _hands(tag.value)
        sizes = [len(cards) for cards in hands.values() if cards]
        if not sizes:
            raise _PartialDeal("no cards are given", tag.line)
        if len(sizes) < 3 and set(sizes) == {13}:
            raise _PartialDeal(
                f"only {len(sizes)} of the 4 hands {'are' if sizes[1:] else 'is'} given", tag.line
            )
        if len(sizes) == 4 and max(sizes) - min(sizes) <= 1 and max(sizes) < 13:
            raise _PartialDeal(f"it is an end position, with {max(sizes)} cards a hand and not 13", tag.line)
        for seat, cards in hands.items():
            if 0 < len(cards) < 13 or (len(cards) > 13 and len(sizes) < 4):
                raise NotationError(f"{seat.name.title()} has {len(cards)} cards, not 13")
        if len(sizes) == 3:
            dealt = {card for cards in hands.values() for card in cards}
            hands = {seat: hands.get(seat) or [card for card in PACK if card not in dealt] for seat in SEATS}
        return Deal(hands)
    except NotationError as error:
        raise PbnError(str(error), tag.line) from None


def _hands(text: str) -> dict[Seat, list[Card]]:
    """The cards given for each seat, which may be none."""
    if text in _UNKNOWN:
        return {}
    if len(text) > 400:
        raise NotationError("the deal is far too long for 52 cards")
    start, _, rest = plain_notation(text).replace(",", " ").partition(":")
    first = seat_in(Tag("deal", start.strip(), 0))
    if first is None:
        raise NotationError("a deal starts with the seat of its first hand and a colon, as in N:")
    # Where each suit stands behind its sign, only the space before the spades parts two hands.
    holdings = re.sub(r"\s+(?=[HDC])|(?<=[SHD])\s+|(?<=C)\s+(?![S-])", "", rest).split()
    if len(holdings) > 4:
        raise NotationError(f"a deal has 4 hands, not {len(holdings)}")
    return {
        first.after(step): [] if holding in _UNKNOWN else _holding(holding)
        for step, holding in enumerate(holdings)
    }


def _holding(text: str) -> list[Card]:
    """Programs write a dot too many or too few after a hand that ends in a void."""
    if len(text.replace(".", "")) == 13 and "." in text:
        text = text.rstrip(".")
        text += "." * (3 - text.count("."))
    return parse_holding(text)


def _turned_card(tag: Tag) -> Card:
    try:
        return Card.parse(tag.value)
    except NotationError as error:
        raise PbnError(str(error), tag.line) from None
