"""What can be said for and against a ruff or a discard. Each function yields its best reason first."""

from collections.abc import Iterator

from whist.analysis.explaining import following
from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.reasons import Reason, if_likely
from whist.analysis.knowledge import Hypothesis, Knowledge, Predicate
from whist.players.conventions.situations import SHORT_TRUMPS
from whist.rules.cards import Card, Rank


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    if card.suit is not known.trump:
        if known.trumps and (rival is None or rival.suit is known.trump):
            yield from _not_ruffing(known, card, rival or known.trumps[-1])
        if rival and rival.suit is card.suit and known.is_lowest(card) and rival not in known.equals(card):
            yield Reason(Kind.THROW_LOWEST, card, rival)
        yield from _discarding(known, card)
        if rival is None and known.is_lowest(card):
            yield from _keeping(known, card)
        yield from _lesser_evil(known, card, rival)
        if known.is_lowest(card) and known.higher_out(card) >= max(2, known.length(card.suit)):
            yield Reason(Kind.UNLIKELY_WINNER, card, number=known.higher_out(card))
        return
    if card in known.winners():
        yield from _ruffing(known, card, rival)
    if not known.plain_suits and card == known.trumps[-1]:
        yield Reason(Kind.LOWEST_TRUMP, card)


def details(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """Which card to throw, once the merit has said why not to ruff."""
    if card.suit is not known.trump and known.winners() and (rival is None or rival.suit is known.trump):
        yield from (
            each for each in _discarding(known, card) if each.kind in (Kind.MAKE_VOID, Kind.WEAK_SUIT)
        )


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Reason]:
    best = known.best
    is_partners = known.view.trick.winner is known.partner and known.is_safe(best)
    if is_partners and card in known.winners() and better.suit is not known.trump:
        yield Reason(Kind.RUFFS_PARTNER, card, theirs=best)
    yield from following.faults(known, card, better)
    if card.suit is known.trump or better.suit is known.trump:
        return
    above, length, top = known.above(card), known.length(card.suit), known.mine[card.suit][0]
    if not above and not known.is_master(better):
        yield Reason(Kind.THROWS_WINNER, card)
    elif card.suit is better.suit:
        if beaten := known.between(better, card):
            yield Reason(Kind.THROWS_HIGHER, card, better, beaten[0])
    elif above and (honour := _barely_guarded(known, card)):
        yield Reason(Kind.UNGUARDS, card, honour, known.above(honour)[-1])
    elif len(above) == 1 and known.is_highest(card):
        yield Reason(Kind.THROWS_CHANCE, card, theirs=above[0])
    elif length > 2 and length > len(known.out[card.suit]) / 2 and length > known.length(better.suit):
        yield Reason(Kind.THROWS_LENGTH, card, number=length)
    elif card != top and known.higher_out(top) < min(length, known.higher_out(known.mine[better.suit][0])):
        yield Reason(Kind.THROWS_BETTER_SUIT, card, top)


def _ruffing(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    best, winner, left, cheapest = known.best, known.view.trick.winner, known.left, known.winners()[-1]
    holds = Hypothesis(Predicate.YIELDS, (left,), card)
    if cheapest not in known.equals(card) and not (rival and (rival.suit is not card.suit or rival > card)):
        lower = rival or cheapest
        if known.to_come and lower in known.winners():
            if known.is_safe(card) and not known.is_safe(lower):
                yield Reason(Kind.SAFE_RUFF, card, seat=left)
            overruffed = Hypothesis(Predicate.BEATS, (left,), lower)
            least = max(0.2, known.chance(overruffed._replace(card=card)) + 0.15)
            yield from if_likely(known, Reason(Kind.RUFF_HIGH, card, lower), overruffed, least)
        if lower in known.winners():
            return
    if winner is known.partner:
        if known.to_come:
            beaten = Hypothesis(Predicate.BEATS, (left,), best)
            yield from if_likely(known, Reason(Kind.RUFF_FOR_PARTNER, card, theirs=best), beaten, 0.25)
        return
    if best.suit is known.trump:
        yield Reason(Kind.OVERRUFF, card, theirs=best, seat=winner)
    elif not known.to_come:
        yield Reason(Kind.RUFF_LAST, card, theirs=best, seat=winner)
    elif known.is_safe(card):
        yield Reason(Kind.SAFE_RUFF, card, seat=left)
    elif len(known.table) == 2 or known.is_master(best):
        yield from if_likely(known, Reason(Kind.RUFF_WINNER, card, theirs=best, seat=winner), holds, 0.3)
    elif len(known.trumps) <= SHORT_TRUMPS and len(known.out[known.trump]) > 2 * len(known.trumps):
        yield Reason(Kind.RUFF_SHORT, card, number=len(known.trumps))
    else:
        yield from if_likely(known, Reason(Kind.RUFF, card), holds, 0.4)
    if known.to_come and not known.is_safe(card):
        yield Reason(Kind.RUFF_TO_FORCE, card, seat=left)


def _not_ruffing(known: Knowledge, card: Card, trump: Card) -> Iterator[Reason]:
    best, winner = known.best, known.view.trick.winner
    if winner is known.partner:
        if known.is_safe(best):
            yield Reason(Kind.PARTNER_HAS_IT, card, trump, best)
        else:
            holds = Hypothesis(Predicate.YIELDS, (known.left,), best)
            yield from if_likely(known, Reason(Kind.LET_RUN, card, trump, best), holds, 0.4)
    elif not known.winners():
        yield Reason(Kind.CANNOT_OVERRUFF, card, theirs=best, seat=winner)
    elif len(known.table) == 1:
        partner_can = Hypothesis(Predicate.BEATS, (known.partner,), best)
        if len(known.trumps) > SHORT_TRUMPS and known.chance(partner_can) > 0.25:
            yield Reason(Kind.KEEP_LENGTH, card, number=len(known.trumps))
        for reason in if_likely(known, Reason(Kind.PARTNER_MAY_WIN, card, trump, best), partner_can, 0.4):
            # To beat a small card is not yet to win the trick, with third hand still to play.
            yield reason if known.higher_out(best) <= 2 else Reason(Kind.PARTNER_PLAYS_LAST, card, trump)
    if winner is not known.partner and known.winners() and known.higher_out(known.winners()[-1]) <= 1:
        yield Reason(Kind.TRUMP_WINS_ANYWAY, card, known.winners()[-1])


def _discarding(known: Knowledge, card: Card) -> Iterator[Reason]:
    held = known.mine[card.suit]
    if len(held) == len(known.view.hand):
        if card == held[-1]:
            yield Reason(Kind.LOWEST_LEFT, card)
        return
    if not known.out[card.suit] and not known.trumps and any(known.out[suit] for suit in known.plain_suits):
        yield Reason(Kind.STRANDED, card)
    if known.is_lowest(card) and len(known.masters(card.suit)) > 2 and known.is_master(card):
        yield Reason(Kind.SPARE_WINNER, card)
    if known.is_master(card) or not known.is_lowest(card) or _barely_guarded(known, card):
        return
    if known.trumps and len(held) == 1 and len(known.view.hand) > len(known.trumps) + 1:
        yield Reason(Kind.MAKE_VOID, card)
    if known.is_weak(card.suit):
        yield Reason(Kind.WEAK_SUIT, card)
    if known.trumps and len(held) == 2 and len(known.out[card.suit]) > 2:
        yield Reason(Kind.SHORTEN, card)
    honour = known.guarded(card.suit)
    if honour and honour.rank >= Rank.TEN and _guards(known, honour) > known.higher_out(honour):
        yield Reason(Kind.SPARE_CARD if known.equals(honour) == [honour] else Kind.BELOW_MASTER, card, honour)
    elif known.is_master(held[0]):
        yield from _keeping(known, card)
        yield Reason(Kind.BELOW_MASTER, card, held[0])


def _lesser_evil(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """Late in a hand, every discard may give something up."""
    lowest = [known.mine[suit][-1] for suit in known.plain_suits]
    for other in [rival] if rival else lowest:
        if other.suit in (card.suit, known.trump) or card not in lowest:
            continue
        if known.higher_out(card) > known.higher_out(other):
            yield Reason(Kind.LESSER_CHANCE, card, other)
        elif known.is_master(other) and len(known.out[other.suit]) > len(known.out[card.suit]):
            yield Reason(Kind.LESS_LIKELY_LED, card, other, suit=other.suit)


def _keeping(known: Knowledge, card: Card) -> Iterator[Reason]:
    """What the discard keeps that a discard from another suit would give up."""
    for other in (known.mine[suit][-1] for suit in known.plain_suits if suit is not card.suit):
        if (honour := _barely_guarded(known, other)) and not known.is_master(card):
            yield Reason(Kind.KEEPS_GUARD, card, honour)
        elif known.is_master(other) and not known.is_master(card) and len(known.plain_suits) == 2:
            yield Reason(Kind.KEEPS_WINNER, card, other)


def _barely_guarded(known: Knowledge, card: Card) -> Card | None:
    """The honour that would lack a guard if the smaller `card` were thrown."""
    honour = known.guarded(card.suit)
    if honour and card < honour and (honour.rank >= Rank.TEN or not known.masters(card.suit)):
        return honour if _guards(known, honour) == known.higher_out(honour) else None
    return None


def _guards(known: Knowledge, honour: Card) -> int:
    return sum(each < honour for each in known.mine[honour.suit])
