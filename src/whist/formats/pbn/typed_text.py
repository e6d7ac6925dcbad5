"""Turns what people type into the tags that PBN would have for it, so that one reader serves both."""

import re
from collections.abc import Iterator

from whist.formats.pbn import typed_lines
from whist.formats.pbn.syntax import WITH_SECTIONS, Tag, Text, tokens

TYPED_PLAY, UNREAD_CARDS = "typed play", "unread cards"
"""The names of two tags that PBN lacks. The first has lines of cards in the order played, as its section.

The second marks a line that names cards, but is none of the things that can be read.
"""

_ANY_TAG = re.compile(r'\[\s*+(?:\w++\s*+["“”„\']|deal\b)', re.IGNORECASE)


def all_tags(text: str) -> Iterator[Tag | None]:
    """The text's own tags and those made from typed lines, in order, with None for a blank line.

    In a text that has real tags, words about the dealer or trumps are only remarks.
    """
    if _ANY_TAG.search(text):
        return _with_deals(_as_tags(text, has_tags=True), least_hands=2)
    return _with_facts_placed(_with_deals(_as_tags(text, has_tags=False), least_hands=1))


def _as_tags(text: str, has_tags: bool) -> Iterator[Tag | None]:
    """A seat's line becomes a tag named N, E, S or W. A tag's section fills as later text is read."""
    current = Tag("", "", 0)
    for token in tokens(text):
        if not isinstance(token, Text):
            current = token if token and not token.is_aside else current
            yield token
            continue
        words, line = token
        facts = [] if has_tags else [Tag(*fact, line) for fact in typed_lines.facts_in(words)]
        is_typed = not has_tags or current.name == TYPED_PLAY
        if hand := typed_lines.seat_line(words):
            current = Tag("", "", 0) if is_typed else current
            yield Tag(*hand, line)
        elif deal := typed_lines.bare_deal(words):
            yield (current := Tag("deal", deal, line))
        elif current.name in WITH_SECTIONS:
            current.section.append((line, words))
        elif typed_lines.is_labelled_play(words) or (is_typed and typed_lines.is_only_cards(words)):
            if current.name != TYPED_PLAY:
                yield (current := Tag(TYPED_PLAY, "", line))
            current.section.append((line, words))
        elif is_typed and typed_lines.names_unread_cards(words):
            yield Tag(UNREAD_CARDS, "", line)
        yield from facts


def _with_deals(tags: Iterator[Tag | None], least_hands: int) -> Iterator[Tag | None]:
    """Join the seats' lines into one Deal tag, followed by any facts that were on those lines."""
    hands: dict[str, Tag] = {}
    facts: list[Tag] = []
    has_deal = False
    for tag in tags:
        is_hand = tag is not None and tag.name in ("N", "E", "S", "W")
        if tag and tag.name == "dealer" and tag.value in hands and tag.line == hands[tag.value].line:
            facts.append(tag)
            continue
        if hands and (len(hands) == 4 or (tag and (not is_hand or tag.name in hands))):
            yield from _typed_deal(hands, facts, least_hands)
            hands, facts = {}, []
        if tag and is_hand:
            # Seats' lines below a Deal tag are only a diagram of it.
            hands |= {} if has_deal else {tag.name: tag}
        elif tag or not hands:
            has_deal = tag is not None and (has_deal or tag.name == "deal")
            yield tag
    yield from _typed_deal(hands, facts, least_hands)


def _typed_deal(hands: dict[str, Tag], facts: list[Tag], least_hands: int) -> Iterator[Tag]:
    if len(hands) >= least_hands:
        holdings = " ".join(hands[seat].value if seat in hands else "-" for seat in "NESW")
        line = next(iter(hands.values())).line
        yield Tag("deal", f"N:{holdings}", line)
        yield from (Tag(fact.name, fact.value, line) for fact in facts)


def _with_facts_placed(tags: Iterator[Tag | None]) -> Iterator[Tag | None]:
    """Give each deal its facts: the dealer, the trumps and the turned card.

    A fact between two deals goes to the one below if the text starts with facts, and to the one above if it
    ends with them. If it does both or neither, a fact goes to the deal that no blank line parts it from.
    Play always follows its deal.
    """
    deals: list[list[Tag]] = []
    gaps: list[list[Tag | None]] = [[]]
    for tag in tags:
        if tag and tag.name == "deal":
            deals.append([tag])
            gaps.append([])
        elif tag and deals and (tag.line == deals[-1][0].line or tag.name in (TYPED_PLAY, UNREAD_CARDS)):
            deals[-1].append(tag)
        else:
            gaps[-1].append(tag)
    come_before, come_after = any(gaps[0]), any(gaps[-1])
    for below, gap in enumerate(gaps if deals else ()):
        first_blank = gap.index(None) if None in gap else 0
        for place, fact in enumerate(gap):
            trails = place < first_blank if come_before == come_after else come_after
            goes_up = below == len(deals) or (below > 0 and trails)
            deals[below - goes_up] += [fact] if fact else []
    for deal in deals:
        yield from (*deal, None)
