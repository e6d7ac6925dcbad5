"""Reads PBN as programs and people really write it."""

import re
from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from whist.formats.pbn.board import Board, Contents, PartialBoard, PbnError
from whist.formats.pbn.contract import Contract, contract_of, has_strange_contract, seat_in
from whist.formats.pbn.play import cells_of, replay, replay_rows, typed_cells
from whist.formats.pbn.records import RawRecord, records
from whist.formats.pbn.syntax import UNKNOWN, Tag, Tags, decode, tidy
from whist.formats.pbn.typed_text import TYPED_PLAY, UNREAD_CARDS
from whist.rules.cards import PACK, Card, plain_notation
from whist.rules.deal import Deal, parse_holding
from whist.rules.errors import NotationError, WhistError
from whist.rules.hand import Hand
from whist.rules.seats import SEATS, Seat, Side
from whist.rules.trick import Trick

MAX_BYTES = 20_000_000

_OTHER_FORMATS = {"LIN": re.compile(r"\bmd\|"), "RBN": re.compile(r"^(?:% ?RBN|H [NESW]:)", re.MULTILINE)}
_RESULT = re.compile(r"(NS|EW)? *(\d{1,2})\b")
_UNREAD = "the cards on this line were not read: give play in the order played, as in Play: ♣10 ♣Q ♣A ♣3"


class _PartialDeal(PbnError):
    """A deal that leaves cards out on purpose."""


class _MissingHands(_PartialDeal):
    """A deal with only one or two hands, each of them whole."""


def read(source: bytes | str) -> Contents:
    """Every record of a file. A bad record is listed with its cause, and costs none of the others.

    Raises PbnError, and nothing else, if the file is over MAX_BYTES or has no deal at all.
    """
    if len(source) > MAX_BYTES:
        raise PbnError(
            f"the file is over the limit of {MAX_BYTES // 1_000_000} MB: split it into smaller ones"
        )
    contents = Contents([], [], [])
    text = tidy(decode(source) if isinstance(source, bytes) else source)
    for number, record in enumerate((each for each in records(text) if _is_a_board(each.tags)), 1):
        _take(contents, number, record)
    if contents.boards or contents.problems:
        return contents
    for name, sign in _OTHER_FORMATS.items():
        if sign.search(text):
            raise PbnError(f"this is a {name} file, which cannot be read here: save or convert it as PBN")
    raise PbnError(
        "no deal was found: type each hand on a line that starts with its seat, such as"
        ' South: QJ6 K652 J85 T98, or give PBN’s [Deal "N:QJ6.K652.J85.T98 …"]'
    )


def _is_a_board(tags: Tags) -> bool:
    """Whether the tags are about a board, and not only about the event."""
    return any(name in tags for name in ("deal", "board", "dealer", "contract", "auction", "play"))


def _take(contents: Contents, number: int, record: RawRecord) -> None:
    board = None
    try:
        if unread := record.tags.get(UNREAD_CARDS):
            contents.warnings.append(PbnError(_UNREAD, unread.line, number))
        try:
            board = _unplayed(number, record)
        except _MissingHands:
            contents.positions.extend(_position(number, record.tags))
            raise
        board = _played(board, record.tags) if "play" in record.tags else _typed_play(board, record.tags)
        contents.warnings.extend(PbnError(*doubt, number) for doubt in _doubts(board, record))
    except PbnError as error:
        problems = contents.partial if isinstance(error, _PartialDeal) else contents.faults
        problems.append(PbnError(error.cause, error.line, number))
        if record.is_deal_assumed:
            return
    if board:
        contents.boards.append(board)


def _unplayed(number: int, record: RawRecord) -> Board:
    tags = record.tags
    deal = _deal(tags.get("deal") or Tag("deal", "", record.line))
    known = {name: tag.value for name, tag in tags.items() if tag.value not in UNKNOWN}
    contract, turned = _trumps(tags)
    trump, dealer = contract or (None, None)
    if contract and (first_column := seat_in(tags.get("play"))):
        dealer = dealer or first_column.right
    dealer = dealer or seat_in(tags.get("dealer"))
    if turned:
        dealer = dealer or next(seat for seat in SEATS if turned in deal[seat])
        try:
            Hand(deal, dealer, trump, turned)
        except WhistError as error:
            raise PbnError(str(error), tags["whistturnup"].line) from None
    values: Mapping[str, str] = ChainMap(known, record.standing) if record.standing else known
    return Board(number, record.line, values, deal, dealer, contract is not None, trump, turned, (), 0)


def _trumps(tags: Tags) -> tuple[Contract | None, Card | None]:
    """The contract, for which a turned card will do, and the turned card."""
    tag = tags.get("whistturnup")
    turned = _turned_card(tag) if tag and tag.value not in UNKNOWN else None
    return contract_of(tags) or (Contract(turned.suit, None) if turned else None), turned


def _position(number: int, tags: Tags) -> Iterator[PartialBoard]:
    """A record with one or two hands. One with a Play section is left out, as it cannot be replayed."""
    if "play" in tags and tags["play"].section:
        return
    hands = {seat: cards for seat, cards in _hands(tags["deal"].value).items() if cards}
    for card, times in Counter(card for cards in hands.values() for card in cards).items():
        if times > 1:
            raise PbnError(f"the {card.name} is dealt more than once", tags["deal"].line)
    contract, turned = _trumps(tags)
    trump, declarer = contract or (None, None)
    plays = tuple(card for card, _ in typed_cells(tags[TYPED_PLAY]) if card) if TYPED_PLAY in tags else ()
    if len(plays) > len(PACK):
        raise PbnError("the play has more than 52 cards", tags[TYPED_PLAY].line)
    dealer = declarer or seat_in(tags.get("dealer"))
    yield PartialBoard(number, hands, dealer, contract is not None, trump, turned, plays)


def _typed_play(board: Board, tags: Tags) -> Board:
    cells = typed_cells(tags[TYPED_PLAY]) if TYPED_PLAY in tags else []
    if not cells:
        return board
    if not board.has_contract:
        raise PbnError("the play needs the trumps: add a line such as “Spades are trumps”", cells[0].line)
    dealer = board.dealer or next(seat for seat in SEATS if cells[0].card in board.deal[seat]).right
    play = replay_rows(cells, None, board.deal, Trick(dealer.left, board.trump))
    return replace(board, dealer=dealer, plays=play.cards, ns_tricks=play.ns_tricks)


def _played(board: Board, tags: Tags) -> Board:
    cells = cells_of(tags["play"])
    if not any(cell.card for cell in cells):
        return _typed_play(board, tags)
    if TYPED_PLAY in tags:
        raise PbnError("the record has typed play as well as a Play section", tags[TYPED_PLAY].line)
    if not board.has_contract:
        if has_strange_contract(tags):
            raise PbnError(*_strange_contract(tags["contract"]))
        raise PbnError("the play needs a Contract tag, such as 1H, to give the trumps", tags["play"].line)
    if board.dealer is None:
        raise PbnError("the Play tag needs the seat of its first column: N, E, S or W", tags["play"].line)
    leader = board.dealer.left
    first_column = seat_in(tags["play"]) or leader
    try:
        play = replay(cells, first_column, board.deal, leader, board.trump)
    except PbnError as fault:
        if first_column is leader:
            raise
        raise PbnError(f"{fault.cause}; {_other_leader(first_column, leader)}", fault.line) from None
    return replace(board, plays=play.cards, ns_tricks=play.ns_tricks)


def _doubts(board: Board, record: RawRecord) -> Iterator[tuple[str, int]]:
    """A warning, with its line, for each part of the record that contradicts how it was read."""
    tags = record.tags
    if record.other_deal:
        yield "the record has a second Deal tag, which is ignored", record.other_deal.line
    if has_strange_contract(tags):
        yield _strange_contract(tags["contract"])
    if not board.plays or board.dealer is None:
        return
    if (named := seat_in(tags.get("play"))) and named is not board.dealer.left:
        yield _other_leader(named, board.dealer.left), tags["play"].line
    if "result" in tags and (result := _RESULT.match(tags["result"].value.upper())):
        side, finished = Side(result[1] or board.dealer.side), len(board.plays) // 4
        won = board.ns_tricks if side is Side.NS else finished - board.ns_tricks
        if not won <= int(result[2]) <= won + 13 - finished:
            cause = (
                f"the Result gives {side} {result[2]} tricks, but in the play they take {won} of {finished}"
            )
            yield cause, tags["result"].line


def _strange_contract(tag: Tag) -> tuple[str, int]:
    return f"the Contract {tag.value[:20]!r} cannot be read: write it like 4H or 3NT", tag.line


def _other_leader(named: Seat, leader: Seat) -> str:
    return (
        f"the Play tag names {named.name.title()}, but the lead is taken to be {leader.name.title()}'s,"
        f" on the declarer's left: if {named.name.title()} led, make {named.right} the Declarer"
    )


def _deal(tag: Tag) -> Deal:
    try:
        hands = _hands(tag.value)
        sizes = [len(cards) for cards in hands.values() if cards]
        if not sizes:
            raise _PartialDeal("no cards are given", tag.line)
        if len(sizes) < 3 and set(sizes) == {13}:
            raise _MissingHands(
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
    if text in UNKNOWN:
        return {}
    if len(text) > 400:
        raise NotationError("the deal is far too long for 52 cards")
    start, _, rest = plain_notation(text).replace(",", " ").partition(":")
    first = seat_in(Tag("deal", start.strip(), 0))
    if first is None:
        raise NotationError("a deal starts with the seat of its first hand and a colon, as in N:")
    # When suits are marked by their signs, hands are split only at the space before each one's spades.
    holdings = re.sub(r"\s+(?=[HDC])|(?<=[SHD])\s+|(?<=C)\s+(?![S-])", "", rest).split()
    if len(holdings) > 4:
        raise NotationError(f"a deal has 4 hands, not {len(holdings)}")
    return {
        first.after(step): [] if holding in UNKNOWN else _holding(holding)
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
