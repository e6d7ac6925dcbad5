"""What one typed line says: a seat's hand, a whole deal, facts such as the trumps, or cards played."""

import re
from collections.abc import Iterator

from whist.rules.cards import Card, plain_notation
from whist.rules.errors import NotationError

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

_CARD = r"(?:[SHDC][2-9TJQKA]|[2-9TJQKA][SHDC])"
_PLAY_LABEL = re.compile(r"\s*(?:(?:THE )?PLAY(?:S|ED)?|(?:OPENING )?LEAD|TRICKS?(?: ?\d+)?)\s*(?::|$)")
_NUMBERING = re.compile(r"\s*(?:TRICK )?\d+(?:[.:)]|\s)")
_BETWEEN_CARDS = re.compile(r"[-–\s,./|]+")
_NAMED_CARD = re.compile(
    r"[♠♥♦♣][\ufe0e\ufe0f]? ?(?:10|[2-9TJQKA])\b|\b(?:10|[2-9TJQKA])[♠♥♦♣]|\b[SHDC](?:10|[2-9TJQKA])\b"
    r"|\b(?:10|[2-9TJQK])[SHDC]\b|(?i:\b(?:\w+|\d+) of (?:spades|hearts|diamonds|clubs)\b)"
)
_LONGEST_PLAY_LINE = 400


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


def is_labelled_play(text: str) -> bool:
    """Whether the line starts like "Play:", "Lead:" or "Trick 3:"."""
    return bool(_PLAY_LABEL.match(text[:300].upper()))


def is_only_cards(text: str) -> bool:
    """Whether the line is nothing but cards, perhaps after a trick's number."""
    words = _play_words(text[:_LONGEST_PLAY_LINE])
    return bool(words) and all(re.fullmatch(_CARD, word) for word in words)


def names_unread_cards(text: str) -> bool:
    """Whether the line names a card, other than a turned card that `facts_in` reads."""
    turned = sum(name == "whistturnup" for name, _ in facts_in(text))
    return len(_NAMED_CARD.findall(text[:300])) > turned


def cards_played(text: str) -> list[Card]:
    """The cards on a line of play. Raises NotationError at any other word."""
    if len(text) > _LONGEST_PLAY_LINE:
        raise NotationError("the line is far too long for 52 cards")
    words = _play_words(text)
    return [Card.parse(word[::-1] if re.fullmatch(r"[2-9TJQKA][SHDC]", word) else word) for word in words]


def _play_words(text: str) -> list[str]:
    text = text.upper()
    start = _PLAY_LABEL.match(text) or _NUMBERING.match(text)
    return _BETWEEN_CARDS.sub(" ", plain_notation(text[start.end() if start else 0 :])).split()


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
        del groups[0]  # This dash follows the seat's name, and is not a void.
    holding = ("" if is_marked else ".").join(groups)
    # A line with a few cards too many or too few counts as a hand, so that its fault is reported.
    is_a_hand = _HOLDING.fullmatch(holding) and 9 <= len(_RANK.findall(holding)) <= 17
    if not is_a_hand:
        return None
    if not _SUIT_LAST.sub("", holding):
        runs = _SUIT_LAST.findall(holding)
        holding = ".".join("".join(ranks for ranks, its in runs if its == suit) for suit in "SHDC")
    # The reader splits a deal into hands at each one's spades, so every hand must start with them.
    before, after = "S" if holding[0] in "HDC" else "", "." if holding[-1] in "SHDC" else ""
    return found[1][0].upper(), before + holding + after
