"""What can be said for and against a ruff or a discard. The most telling points come first."""

from collections.abc import Iterator

from whist.analysis.explaining import following
from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.points import Point, weighed
from whist.analysis.knowledge import Guess, Knowledge, Test
from whist.players.conventions.situations import SHORT_TRUMPS
from whist.rules.cards import Card, Rank


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    if card.suit is not known.trump:
        if known.trumps and (rival is None or rival.suit is known.trump):
            yield from _not_ruffing(known, card, rival or known.trumps[-1])
        yield from _discarding(known, card)
        yield from _lesser_evil(known, card, rival)
        return
    if card in known.winners():
        yield from _ruffing(known, card, rival)
    if not known.plain_suits and known.is_lowest(card):
        yield Point(Kind.LOWEST_TRUMP, card)


def asides(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    if card.suit is known.trump:
        kept = rival if rival and rival.suit is card.suit and rival > card else known.trumps[0]
        if card in known.winners() and kept not in known.equals(card):
            yield Point(Kind.SMALL_TRUMP_DOES, card, kept)
        return
    if known.winners() and (rival is None or rival.suit is known.trump):
        yield from _discarding(known, card)
    for suit in [rival.suit] if rival else known.plain_suits:
        if suit in (card.suit, known.trump):
            continue
        if honour := _barely_guarded(known, known.mine[suit][-1]):
            yield Point(Kind.KEEPS_GUARD, card, honour)
        elif known.is_master(known.mine[suit][-1]):
            yield Point(Kind.KEEPS_WINNER, card, known.mine[suit][0])
    is_first = len(known.view.voids(known.me)) == 0 and len(known.view.hand) > 5
    if is_first and _is_weak(known, card):
        yield Point(Kind.TELLS_WEAKNESS, card)


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Point]:
    best = known.best
    is_partners = known.view.trick.winner is known.partner and known.is_safe(best)
    if is_partners and card in known.winners() and better.suit is not known.trump:
        yield Point(Kind.RUFFS_PARTNER, card, theirs=best)
    yield from following.faults(known, card, better)
    if card.suit is known.trump or better.suit is known.trump:
        return
    above, length = known.above(card), known.length(card.suit)
    if not above and not known.is_master(better):
        yield Point(Kind.THROWS_WINNER, card)
    elif card.suit is better.suit:
        if beaten := known.between(better, card):
            yield Point(Kind.THROWS_HIGHER, card, better, beaten[0])
    elif above and (honour := _barely_guarded(known, card)):
        yield Point(Kind.UNGUARDS, card, honour, known.above(honour)[-1])
    elif len(above) == 1:
        yield Point(Kind.THROWS_CHANCE, card, theirs=above[0])
    elif length > 2 and length > len(known.out[card.suit]) / 2 and length > known.length(better.suit):
        yield Point(Kind.THROWS_LENGTH, card, number=length)


def _ruffing(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    best, winner, left, cheapest = known.best, known.view.trick.winner, known.left, known.winners()[-1]
    holds = Guess(Test.YIELDS, (left,), card)
    if cheapest not in known.equals(card) and not (rival and (rival.suit is not card.suit or rival > card)):
        lower = rival or cheapest
        if known.to_come and lower in known.winners():
            yield from weighed(
                known, Point(Kind.RUFF_HIGH, card, lower), Guess(Test.BEATS, (left,), lower), 0.2
            )
            if known.is_safe(card) and not known.is_safe(lower):
                yield Point(Kind.SAFE_RUFF, card, seat=left)
        if lower in known.winners():
            return
    if winner is known.partner:
        if known.to_come:
            beaten = Guess(Test.BEATS, (left,), best)
            yield from weighed(known, Point(Kind.RUFF_FOR_PARTNER, card, theirs=best), beaten, 0.25)
        return
    if best.suit is known.trump:
        yield Point(Kind.OVERRUFF, card, theirs=best, seat=winner)
    elif not known.to_come:
        yield Point(Kind.RUFF_LAST, card, theirs=best, seat=winner)
    elif known.is_safe(card):
        yield Point(Kind.SAFE_RUFF, card, seat=left)
    elif len(known.table) == 2 or known.is_master(best):
        yield from weighed(known, Point(Kind.RUFF_WINNER, card, theirs=best, seat=winner), holds, 0.3)
    elif len(known.trumps) <= SHORT_TRUMPS and len(known.out[known.trump]) > 2 * len(known.trumps):
        yield Point(Kind.RUFF_SHORT, card, number=len(known.trumps))
    else:
        yield from weighed(known, Point(Kind.RUFF, card), holds, 0.4)


def _not_ruffing(known: Knowledge, card: Card, trump: Card) -> Iterator[Point]:
    best, winner = known.best, known.view.trick.winner
    if winner is known.partner:
        if known.is_safe(best):
            yield Point(Kind.PARTNER_HAS_IT, card, trump, best)
        else:
            holds = Guess(Test.YIELDS, (known.left,), best)
            yield from weighed(known, Point(Kind.LET_RUN, card, trump, best), holds, 0.4)
    elif not known.winners():
        yield Point(Kind.CANNOT_OVERRUFF, card, theirs=best, seat=winner)
    elif len(known.table) == 1:
        partner_can = Guess(Test.BEATS, (known.partner,), best)
        if len(known.trumps) > SHORT_TRUMPS and known.chance(partner_can) > 0.25:
            yield Point(Kind.KEEP_LENGTH, card, number=len(known.trumps))
        for point in weighed(known, Point(Kind.PARTNER_MAY_WIN, card, trump, best), partner_can, 0.4):
            # To beat a small card is not yet to win the trick, with third hand still to play.
            yield point if known.higher_out(best) <= 2 else Point(Kind.SECOND_WAITS, card, trump, best)


def _discarding(known: Knowledge, card: Card) -> Iterator[Point]:
    held = known.mine[card.suit]
    if len(held) == len(known.view.hand):
        if known.is_lowest(card):
            yield Point(Kind.LOWEST_LEFT, card)
        return
    if not known.out[card.suit] and not known.trumps:
        yield Point(Kind.STRANDED, card)
    if known.is_master(card) or not known.is_lowest(card) or _barely_guarded(known, card):
        return
    if known.trumps and len(held) == 1:
        yield Point(Kind.MAKE_VOID, card)
    if _is_weak(known, card):
        yield Point(Kind.WEAK_SUIT, card)
    if known.trumps and len(held) == 2 and len(known.out[card.suit]) > 2:
        yield Point(Kind.SHORTEN, card)
    if (honour := known.guarded(card.suit)) and honour != card and honour.rank >= Rank.TEN:
        yield Point(Kind.SPARE_CARD, card, honour)
    elif known.is_master(held[0]):
        yield Point(Kind.BELOW_MASTER, card, held[0])


def _lesser_evil(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    """Late in a hand, every discard may give something up."""
    lowest = [known.mine[suit][-1] for suit in known.plain_suits]
    for other in [rival] if rival else lowest:
        if other.suit in (card.suit, known.trump) or card not in lowest:
            continue
        if known.higher_out(card) > known.higher_out(other):
            yield Point(Kind.LESSER_CHANCE, card, other)
        elif known.is_master(other) and len(known.out[other.suit]) > len(known.out[card.suit]):
            yield Point(Kind.LESS_LIKELY_LED, card, other, suit=other.suit)


def _is_weak(known: Knowledge, card: Card) -> bool:
    held = known.mine[card.suit]
    return known.higher_out(held[0]) >= min(len(held), 3)


def _barely_guarded(known: Knowledge, card: Card) -> Card | None:
    """The honour that would lack a guard if the smaller `card` were thrown."""
    honour = known.guarded(card.suit)
    if honour and card < honour and (honour.rank >= Rank.TEN or not known.masters(card.suit)):
        guards = sum(each < honour for each in known.mine[card.suit])
        return honour if guards == known.higher_out(honour) else None
    return None
