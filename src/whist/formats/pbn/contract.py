"""The trumps and the declarer of a bridge record, from its Contract tag or else its auction."""

import re
from typing import NamedTuple

from whist.formats.pbn.syntax import Tag, Tags
from whist.rules.cards import Suit, plain_notation
from whist.rules.seats import Seat

_SEAT_NAMES = {name: seat for seat in Seat for name in (seat.value, seat.name)}
# No-trumps is also written N, and SA, BA or UT by programs on the Continent.
_STRAIN = r"(?:NT?|SA|BA|UT|(?P<suit>[SHDC]))"
_CONTRACT = re.compile(rf"[1-7]?{_STRAIN}[X*DR]*(?:BY)?-?(?P<seat>[NESW])?[X*]*(?:=|[-+]\d+)?")
_CALL = re.compile(
    rf"(?<![\w=$])(?:(?P<bid>[1-7]{_STRAIN})|(?P<all>AP)|(?P<pass>PASS|P)|XX?|R?DBL|-)(?!\w)|\^S"
)
_NO_CONTRACT = re.compile(r"[-?]*|P|AP|NP|(?:ALL)?PASS(?:ED)?(?:OUT)?|NONE")


class Contract(NamedTuple):
    trump: Suit | None
    declarer: Seat | None


def seat_in(tag: Tag | None) -> Seat | None:
    """The seat that a tag names, if it names one. A caret marks a declarer who changed places with dummy."""
    return _SEAT_NAMES.get(tag.value.upper().lstrip("^")) if tag else None


def contract_of(tags: Tags) -> Contract | None:
    """None for a board that was passed out or whose bidding is not given."""
    bid = _auction(tags["auction"]) if "auction" in tags else None
    declarer = seat_in(tags.get("declarer"))
    if stated := _CONTRACT.fullmatch(_stated(tags)):
        declarer = declarer or _SEAT_NAMES.get(stated["seat"]) or (bid.declarer if bid else None)
        return Contract(_trump(stated), declarer)
    return Contract(bid.trump, declarer or bid.declarer) if bid else None


def has_strange_contract(tags: Tags) -> bool:
    """Whether the Contract tag gives neither a contract that we know nor the lack of one."""
    return not (_CONTRACT.fullmatch(_stated(tags)) or _NO_CONTRACT.fullmatch(_stated(tags)))


def _stated(tags: Tags) -> str:
    return "".join(plain_notation(tags["contract"].value[:40]).split()) if "contract" in tags else ""


def _auction(tag: Tag) -> Contract | None:
    """The last bid of a finished auction, declared by whoever of that side first named its suit."""
    first, contract, passes = seat_in(tag), None, 0
    if first is None:
        return None
    namers: dict[tuple[str, Suit | None], Seat] = {}
    calls = _CALL.finditer(plain_notation(" ".join(text for _, text in tag.section)))
    for place, call in enumerate(calls):
        passes = passes + 1 if call["pass"] else 3 if call["all"] else 0
        if call["bid"]:
            seat = first.after(place)
            contract = Contract(_trump(call), namers.setdefault((seat.side, _trump(call)), seat))
        if contract and passes == 3:
            return contract
    return None


def _trump(match: re.Match[str]) -> Suit | None:
    return Suit(match["suit"]) if match["suit"] else None
