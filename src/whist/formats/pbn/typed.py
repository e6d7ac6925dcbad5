"""Deals that are not in a tag: PBN's notation on a bare line, or a line for each seat as people type it."""

import re
from collections.abc import Iterator

from whist.rules.cards import plain_notation

_BARE_DEAL = re.compile(
    r"(?<!\w)[NESW] ?:(?=.{0,40}\d)[-.\s\dAKQJTSHDC♠♥♦♣♤♡♢♧\ufe0e\ufe0f]{24}[^\"\]]*", re.IGNORECASE
)
_SEAT_LINE = re.compile(
    r"[-–•\s]*(NORTH|EAST|SOUTH|WEST|[NESW])\b\s*(?:\([^)]*\))?\s*(?:[:=]|\.\s)?(.*)", re.IGNORECASE
)
_SUIT_NAME = re.compile(r"\b(?:SPADE|HEART|DIAMOND|CLUB)S?\b")
_VOID = re.compile(r"VOID|NONE|[–—]")
_HOLDING = re.compile(r"[-.\dAKQJTSHDC]+")
_RANK = re.compile(r"[\dAKQJT]")
_SUIT_LAST = re.compile(r"([-\dAKQJT]+)([SHDC])")

_SEAT = r"\b(NORTH|EAST|SOUTH|WEST|[NESW])\b"
_IS = r"(?: IS| ARE| WAS| WERE)?[- :=]*"
_NOT_FACTS = re.compile(r"['’]S\b|\*|\b(?:HA[SD]|HAVE|HOLDS?|HELD) NO\b")
_FACTS = {
    "dealer": re.compile(
        rf"{_SEAT}(?: DEAL[ST]| (?:IS |WAS )(?:THE )?DEALER| ?\(DEALER)|DEAL(?:ER|T BY){_IS}{_SEAT}"
    ),
    "contract": re.compile(
        rf"\b(N)O[- ]?TRUMPS?\b|\b([SHDC]){_IS}(?: AS)? TRUMPS?\b"
        rf"|TRUMPS?\b(?: SUIT)?{_IS}(?:([SHDC])|(N)(?:ONE|T))\b"
    ),
    "whistturnup": re.compile(
        rf"TURN(?:ED)?[- ]?(?:UP)?(?: CARD)?\b{_IS}([SHDC] ?[2-9TJQKA]|[2-9TJQKA] ?[SHDC])\b"
    ),
}


def bare_deal(text: str) -> str | None:
    found = _BARE_DEAL.search(text[:300])
    return found[0] if found else None


def facts_in(text: str) -> Iterator[tuple[str, str]]:
    """What a line says of the dealer, the trumps or the turned card, each as a tag's name and value."""
    words = " ".join(_NOT_FACTS.sub("", _with_suit_letters(text[:300])).split())
    for name, pattern in _FACTS.items():
        if found := pattern.search(words):
            value = next(filter(None, found.groups())).replace(" ", "")
            words = pattern.sub(",", words)  # S is both a seat and a suit, so no word is read twice.
            if name == "whistturnup":
                yield name, value[::-1] if value[-1] in "SHDC" else value
            else:
                yield name, value[0]


def _with_suit_letters(text: str) -> str:
    return plain_notation(_SUIT_NAME.sub(lambda suit: suit[0][0], text.upper()))


def seat_line(text: str) -> tuple[str, str] | None:
    """The seat's letter and its holding, without spaces, if `text` is about one hand's worth of cards."""
    found = _SEAT_LINE.fullmatch(text[:300].replace("*", ""))
    if not found:
        return None
    holding = _with_suit_letters(_VOID.sub("-", found[2].upper()))
    groups = re.sub(r"[,:|/]", " ", holding).split()
    is_marked = any(mark in holding for mark in ".SHDC")
    if groups[:1] == ["-"] and (is_marked or len(groups) == 5):
        del groups[0]  # The dash after the seat's name, and no void.
    holding = ("" if is_marked else ".").join(groups)
    # A hand with a card or two astray is still a hand, and gets a message.
    is_a_hand = _HOLDING.fullmatch(holding) and 9 <= len(_RANK.findall(holding)) <= 17
    if not is_a_hand:
        return None
    if not _SUIT_LAST.sub("", holding):
        runs = _SUIT_LAST.findall(holding)
        holding = ".".join("".join(ranks for ranks, its in runs if its == suit) for suit in "SHDC")
    # A deal's hands are told apart by their spades, wherever they were typed and even if there are none.
    before, after = "S" if holding[0] in "HDC" else "", "." if holding[-1] in "SHDC" else ""
    return found[1][0].upper(), before + holding + after
