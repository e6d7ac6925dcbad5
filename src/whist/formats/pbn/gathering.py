"""Typed lines, gathered into the tags that PBN would have for them."""

import re
from collections.abc import Iterator

from whist.formats.pbn.syntax import Tag, tags_in

_ANY_TAG = re.compile(r'\[\s*+(?:\w++\s*+["“”„\']|deal\b)', re.IGNORECASE)


def gathered_tags(text: str) -> Iterator[Tag | None]:
    """The tags in order, with None for a blank line. Beside real tags, words on the trumps are remarks."""
    if _ANY_TAG.search(text):
        return _with_deals(tags_in(text))
    return _with_facts_placed(_with_deals(tags_in(text, read_facts=True)))


def _with_deals(tags: Iterator[Tag | None]) -> Iterator[Tag | None]:
    """Lines for two or more seats become one Deal tag, followed by any facts that were on those lines."""
    hands: dict[str, Tag] = {}
    facts: list[Tag] = []
    has_deal = False
    for tag in tags:
        is_hand = tag is not None and tag.name in ("N", "E", "S", "W")
        if tag and tag.name == "dealer" and tag.value in hands and tag.line == hands[tag.value].line:
            facts.append(tag)
            continue
        if hands and (len(hands) == 4 or (tag and (not is_hand or tag.name in hands))):
            yield from _typed_deal(hands, facts)
            hands, facts = {}, []
        if tag and is_hand:
            # Below a Deal tag they only picture it.
            hands |= {} if has_deal else {tag.name: tag}
        elif tag or not hands:
            has_deal = tag is not None and (has_deal or tag.name == "deal")
            yield tag
    yield from _typed_deal(hands, facts)


def _typed_deal(hands: dict[str, Tag], facts: list[Tag]) -> Iterator[Tag]:
    if len(hands) > 1:
        holdings = " ".join(hands[seat].value if seat in hands else "-" for seat in "NESW")
        line = next(iter(hands.values())).line
        yield Tag("deal", f"N:{holdings}", line)
        yield from (Tag(fact.name, fact.value, line) for fact in facts)


def _with_facts_placed(tags: Iterator[Tag | None]) -> Iterator[Tag | None]:
    """Each deal with its facts. They lie on the side where those at the ends do, or else they touch it."""
    deals: list[list[Tag]] = []
    gaps: list[list[Tag | None]] = [[]]
    for tag in tags:
        if tag and tag.name == "deal":
            deals.append([tag])
            gaps.append([])
        elif tag and deals and tag.line == deals[-1][0].line:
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
