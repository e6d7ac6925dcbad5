"""The hidden fact that decides between two cards, worded as "If West has the king…".

Each candidate is a fact about the two cards' suits, with what would follow from it. The best of several
candidates looks better than it is, so it is picked on half of the layouts and must hold on the other half.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.reasons import Reason
from whist.analysis.knowledge import Hypothesis, Knowledge, Predicate
from whist.rules.cards import Card, Rank
from whist.rules.seats import Seat

LEAST_GAIN = 0.12
"""The tricks that the better card must gain in the layouts where the fact is true."""
LEAST_SHARE = 0.65
"""The share of the better card's whole gain that must come from those layouts."""
LEAST_CHANCE, MOST_CHANCE = 0.15, 0.85
"""A rarer fact is not why a player chooses a card, and a commoner one is hardly an "if"."""


def condition(known: Knowledge, card: Card, rival: Card, gains: Sequence[float]) -> Reason | None:
    """`gains` is the tricks that `card` takes more than `rival` in each of the layouts that `known` holds."""
    candidates = _in_a_trick(known, card, rival) if known.table else _on_lead(known, card, rival)
    tested = [(reason, known.outcomes(reason.hypothesis)) for reason in candidates if reason.hypothesis]
    tested = [(reason, truth) for reason, truth in tested if LEAST_CHANCE <= fmean(truth) <= MOST_CHANCE]
    tested.sort(key=lambda each: -_strength(each[1][::2], gains[::2]))
    for reason, truth in tested[:2]:
        if _strength(truth[::2], gains[::2]) and _strength(truth[1::2], gains[1::2]):
            return reason._replace(chance=round(fmean(truth), 2))
    return None


def _strength(truth: Sequence[bool], gains: Sequence[float]) -> float:
    """How much greater the gain is where the fact is true, in standard errors. 0 if it explains little."""
    inside, outside = (
        [gain for gain, each in zip(gains, truth, strict=False) if each is side] for side in (True, False)
    )
    if len(inside) < 2 or len(outside) < 2:
        return 0
    error = sqrt(sum(_variance(part) / len(part) for part in (inside, outside)) + 1e-4)
    errors = (fmean(inside) - fmean(outside)) / error
    explains = fmean(inside) >= LEAST_GAIN and sum(inside) >= LEAST_SHARE * (sum(inside) + sum(outside))
    return errors if explains and errors > 2 else 0


def _variance(values: list[float]) -> float:
    mean = fmean(values)
    return fmean([(value - mean) ** 2 for value in values])


def _on_lead(known: Knowledge, card: Card, rival: Card) -> Iterator[Reason]:
    left, partner, right = known.others
    either = [[left], [right], [left, right]]
    yield from _spending(known, card, rival, either)
    yield from _underplaying(known, card, rival, either)
    if card.suit is rival.suit:
        return
    if rival.suit is not known.trump:
        yield from (_if_ruffs(Kind.IF_RUFFED, rival, seats, rival) for seats in either)
    else:
        yield from (
            _if_ruffs(Kind.IF_PARTNER_NEEDS_TRUMPS, rival, [partner], known.mine[suit][0])
            for suit in known.plain_suits
        )
    if (honour := known.guarded(rival.suit)) and rival < honour and len(known.equals(honour)) == 1:
        yield from (_if_held(Kind.IF_AWAY, rival, seats, known.above(honour)[-1], honour) for seats in either)
    if card.suit is known.trump:
        for master in (known.masters(suit)[0] for suit in known.plain_suits if known.masters(suit)):
            yield _if_ruffs(Kind.IF_TRUMPS_SAVE, card, [left, right], master)._replace(mine=master)
    elif not known.is_master(card):
        yield _if_ruffs(Kind.IF_PARTNER_RUFFS, card, [partner], card)
    if above := known.above(card):
        if not known.masters(card.suit):
            yield _if_held(Kind.IF_PARTNER_WINS, card, [partner], above[0])
        yield from (_if_held(Kind.IF_THROUGH, card, [left], each) for each in above[1:2])


def _in_a_trick(known: Knowledge, card: Card, rival: Card) -> Iterator[Reason]:
    if not known.to_come:
        return
    (left, partner, right), led, winners = known.others, known.table[0].suit, known.winners()
    tops = known.above(known.best)[:1] if known.best.suit is led else []
    if rival in winners and len(known.table) == 1 and (card not in winners or card < rival):
        yield from (_if_held(Kind.IF_PARTNER_HAS, rival, [partner], top) for top in tops)
    if rival.suit is not led:
        if rival in winners and not (card in winners and card < rival):
            yield Reason(Kind.IF_OVERRUFFED, rival, hypothesis=Hypothesis(Predicate.BEATS, (left,), rival))
        elif card in winners and rival not in winners:
            yield from (_if_held(Kind.IF_THEY_WIN, rival, [left], top) for top in tops)
        return
    yield from _underplaying(known, card, rival, [[left]])
    if rival > card and rival in winners:
        yield from _spending(known, card, rival, [[left], [right]])
        if led is not known.trump:
            yield _if_ruffs(Kind.IF_RUFFED, rival, [left], rival)
        if card in winners and known.is_master(rival) and len(above := known.above(card)) == 1:
            yield _if_held(Kind.IF_FINESSE, card, [right], above[0], rival)


def _spending(known: Knowledge, card: Card, rival: Card, groups: list[list[Seat]]) -> Iterator[Reason]:
    """`rival` is a high card that would do better later."""
    out, honour = known.out[rival.suit], known.guarded(rival.suit)
    if known.masters(rival.suit) == [rival] and len(out) > 1:
        if honour and honour != card and known.higher_out(honour) == 1:
            yield _if_held(Kind.IF_TENACE, rival, [known.right], out[0], honour)
        else:
            yield from (_if_held(Kind.IF_SET_UP, rival, seats, out[0]) for seats in groups)
    elif rival.rank >= Rank.TEN or known.higher_out(rival) == 1:
        to_come = [seats for seats in groups if seats[0] in known.to_come]
        for higher in known.above(rival)[:2]:
            yield from (_if_held(Kind.IF_CAPTURED, rival, seats, higher) for seats in to_come)


def _underplaying(known: Knowledge, card: Card, rival: Card, groups: list[list[Seat]]) -> Iterator[Reason]:
    """`card` is a high card that should not wait."""
    if known.table and card not in known.winners():
        return
    if card.suit is rival.suit:
        for each in known.between(max(rival, known.best) if known.table else rival, card)[:2]:
            yield from (_if_held(Kind.IF_CHEAP, rival, seats, each, card) for seats in groups)
    if known.is_master(card) and card.suit is not known.trump:
        yield Reason(
            Kind.IF_RUFFED_LATER, card, hypothesis=Hypothesis(Predicate.RUFFS_NEXT, known.to_come, card)
        )


def _if_held(kind: Kind, card: Card, seats: list[Seat], theirs: Card, mine: Card | None = None) -> Reason:
    return Reason(kind, card, mine, theirs, hypothesis=Hypothesis(Predicate.HOLDS, tuple(seats), theirs))


def _if_ruffs(kind: Kind, card: Card, seats: list[Seat], ruffed: Card) -> Reason:
    return Reason(kind, card, suit=ruffed.suit, hypothesis=Hypothesis(Predicate.RUFFS, tuple(seats), ruffed))
