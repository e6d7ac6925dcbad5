"""The unknown fact that a choice hinges on.

Only facts about the suits in question are put up, each with what follows from it. The best of several
flatters itself, so it is picked on half of the layouts and must hold again on the other half.
"""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.points import Point
from whist.analysis.knowledge import Guess, Knowledge, Test
from whist.analysis.trials import Gap
from whist.rules.cards import Card, Rank
from whist.rules.seats import Seat

LEAST_GAIN = 0.12
"""In tricks, where the guess is right."""
MOST_WITHOUT = 0.5
"""The gain where it is wrong, as a share of that."""
_LEAST_LAYOUTS = 10


def hinge(known: Knowledge, card: Card, rival: Card, gains: Sequence[float]) -> Point | None:
    """`gains` is what `card` makes more than `rival` in each of the layouts that `known` holds."""
    candidates = _in_a_trick(known, card, rival) if known.table else _on_lead(known, card, rival)
    return _confirmed(known, candidates, gains)


def bare_hinge(known: Knowledge, card: Card, rival: Card, gains: Sequence[float]) -> Point | None:
    """A card whose place matters, where the coach cannot say what follows from it."""
    tops = [top for suit in dict.fromkeys((card.suit, rival.suit)) for top in known.out[suit][:2]]
    candidates = (_if_held(Kind.IF_HELD, card, [seat], top, rival) for top in tops for seat in known.others)
    return _confirmed(known, candidates, gains)


def _confirmed(known: Knowledge, candidates: Iterable[Point], gains: Sequence[float]) -> Point | None:
    tested = [(point, known.outcomes(point.guess)) for point in candidates if point.guess]
    tested.sort(key=lambda each: -_strength(each[1][::2], gains[::2]))
    for point, right in tested[:2]:
        if _strength(right[::2], gains[::2]) and _strength(right[1::2], gains[1::2]):
            return point._replace(chance=round(fmean(right), 2))
    return None


def _strength(right: Sequence[bool], gains: Sequence[float]) -> float:
    """How many standard errors apart the guess sets the gains, or 0 if it does not explain them."""
    split = [
        [gain for gain, each in zip(gains, right, strict=True) if each is side] for side in (True, False)
    ]
    if min(map(len, split)) < _LEAST_LAYOUTS:
        return 0
    inside, outside = map(Gap.of, split)
    errors = (inside.mean - outside.mean) / (inside.error**2 + outside.error**2 + 1e-4) ** 0.5
    explains = inside.mean >= LEAST_GAIN and outside.mean <= MOST_WITHOUT * inside.mean
    return errors if explains and errors > 2 else 0


def _on_lead(known: Knowledge, card: Card, rival: Card) -> Iterator[Point]:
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


def _in_a_trick(known: Knowledge, card: Card, rival: Card) -> Iterator[Point]:
    if not known.to_come:
        return
    (left, partner, right), led, winners = known.others, known.table[0].suit, known.winners()
    tops = known.above(known.best)[:1] if known.best.suit is led else []
    if rival in winners and len(known.table) == 1 and (card not in winners or card < rival):
        yield from (_if_held(Kind.IF_PARTNER_HAS, rival, [partner], top) for top in tops)
    if rival.suit is not led:
        if rival in winners and not (card in winners and card < rival):
            yield Point(Kind.IF_OVERRUFFED, rival, guess=Guess(Test.BEATS, (left,), rival))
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


def _spending(known: Knowledge, card: Card, rival: Card, groups: list[list[Seat]]) -> Iterator[Point]:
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


def _underplaying(known: Knowledge, card: Card, rival: Card, groups: list[list[Seat]]) -> Iterator[Point]:
    """`card` is a high card that should not wait."""
    if known.table and card not in known.winners():
        return
    if card.suit is rival.suit:
        for each in known.between(max(rival, known.best) if known.table else rival, card)[:2]:
            yield from (_if_held(Kind.IF_CHEAP, rival, seats, each, card) for seats in groups)
    if known.is_master(card) and card.suit is not known.trump:
        yield Point(Kind.IF_RUFFED_LATER, card, guess=Guess(Test.RUFFS_NEXT, known.to_come, card))


def _if_held(kind: Kind, card: Card, seats: list[Seat], theirs: Card, mine: Card | None = None) -> Point:
    return Point(kind, card, mine, theirs, guess=Guess(Test.HOLDS, tuple(seats), theirs))


def _if_ruffs(kind: Kind, card: Card, seats: list[Seat], ruffed: Card) -> Point:
    return Point(kind, card, suit=ruffed.suit, guess=Guess(Test.RUFFS, tuple(seats), ruffed))
