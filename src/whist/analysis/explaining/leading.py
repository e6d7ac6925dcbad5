"""What can be said for and against a lead. Each function yields its most telling points first."""

from collections.abc import Iterator

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.points import Point, weighed
from whist.analysis.knowledge import Guess, Knowledge, Test
from whist.players.conventions import opening_card
from whist.players.conventions.signals import LONG_TRUMPS, has_called
from whist.rules.cards import SUITS, Card, Rank

_LONG_SUIT = 4
_ENDING = 4
"""With so few tricks left, a winner cannot wait."""


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    if card.suit is known.trump:
        yield from _trump_merits(known, card)
    else:
        yield from _winner_merits(known, card)
        yield from _plain_merits(known, card)
    yield from _waiting_merits(known, card, rival)


def asides(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    """Why this card of its suit, and what it tells partner."""
    held, opener = known.mine[card.suit], known.opener.get(card.suit)
    if opener is None and card == opening_card(known, card.suit) and len(known.view.hand) > _ENDING:
        below = Card(card.suit, Rank(max(card.rank - 1, Rank.TWO)))
        if held[3:4] == [card]:
            yield Point(Kind.FOURTH_BEST, card)
        elif card.rank is Rank.KING and (below in held or held[0] != card):
            yield Point(Kind.KING_LEAD, card)
        elif card.rank is Rank.ACE and len(held) > 2:
            yield Point(Kind.ACE_LEAD, card)
        elif card == held[0] and card.rank >= Rank.TEN and below in held:
            yield Point(Kind.TOP_OF_SEQUENCE, card, below)
    if opener is known.partner and known.me not in known.leaders[card.suit] and not known.is_master(held[0]):
        if len(held) == 2 and card == held[0]:
            yield Point(Kind.HIGHER_OF_TWO, card)
        elif len(held) > 2 and card == held[-1]:
            yield Point(Kind.LOWEST_BACK, card)
    if not known.is_highest(card) and known.higher_out(held[0]) in (1, 2):
        yield Point(Kind.LOW_KEEPS, card, held[0])


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Point]:
    suit, held = card.suit, known.mine[card.suit]
    if suit is not better.suit:
        yield from _trump_faults(known, card) if suit is known.trump else _plain_faults(known, card)
    if known.is_master(card):
        if len(known.masters(suit)) == 1 and len(held) > 1 and len(known.out[suit]) > 2:
            yield Point(Kind.FREES_THEIRS, card, theirs=known.out[suit][0])
    elif known.is_master(held[0]) and better in known.equals(held[0]):
        yield Point(Kind.UNDERLEADS, card, better, known.above(card)[0])
    elif (honour := known.guarded(suit)) and card < honour and honour not in known.equals(card):
        if suit is not better.suit and len(known.equals(honour)) == 1 and len(held) < _LONG_SUIT:
            yield Point(Kind.AWAY_FROM, card, honour)
    elif card.rank >= Rank.TEN and len(known.equals(card)) == 1 and len(held) > 1:
        yield from weighed(
            known, Point(Kind.UNSUPPORTED, card), Guess(Test.BEATS, known.opponents, card), 0.5
        )
    if suit is better.suit and (shut_out := known.between(card, better)):
        yield Point(Kind.LEAD_TOO_LOW, card, better, shut_out[-1])
    elif suit not in (better.suit, known.trump) and len(known.out[suit]) > 1:
        ruffed = Guess(Test.RUFFS, known.opponents, card)
        yield from weighed(known, Point(Kind.RISKS_RUFF, card, number=len(known.out[suit])), ruffed, 0.3)
    beaten = Guess(Test.BEATS, known.opponents, card)
    least = max(0.5, known.chance(beaten._replace(card=better)) + 0.25)
    yield from weighed(known, Point(Kind.GIVES_UP_LEAD, card), beaten, least)


def _trump_merits(known: Knowledge, card: Card) -> Iterator[Point]:
    out, trumps = known.out[card.suit], known.trumps
    if known.trumps_drawn:
        if not out or not known.plain_suits:
            yield Point(Kind.UNBEATABLE, card)
        return
    theirs = max(known.most(seat, card.suit) for seat in known.opponents)
    if known.is_master(card) and len(out) == 1:
        yield Point(Kind.DRAW_THE_LAST, card, theirs=out[0])
    elif known.is_master(card) and len(known.masters(card.suit)) >= max(theirs, 2):
        together = min(len(out), sum(known.most(seat, card.suit) for seat in known.opponents))
        yield Point(Kind.DRAW_THE_REST, card, number=together)
    if known.opener.get(card.suit) is known.partner:
        yield Point(Kind.RETURN_TRUMPS, card)
    elif has_called(known, known.partner) and not known.lacks(known.partner, card.suit):
        yield Point(Kind.ANSWER_CALL, card)
    # Trumps are worth drawing only for a hand that has more of them than its share.
    is_long = len(trumps) >= LONG_TRUMPS or (len(trumps) > 2 and len(trumps) > len(out) / 2)
    if is_long:
        yield Point(Kind.LONG_TRUMPS, card, number=len(trumps))
    if len(trumps) > 2 or len(trumps) >= len(out):
        for suit in known.plain_suits:
            for seat in known.opponents:
                if known.ruffs(seat, suit) and known.out[suit]:
                    yield Point(Kind.STOP_RUFFS, card, seat=seat, suit=suit)
        winners = [master for suit in known.plain_suits for master in known.masters(suit)]
        if winners:
            yield Point(Kind.PROTECT_WINNER, card, max(winners, key=lambda each: known.length(each.suit)))
    if known.is_master(card):
        yield Point(Kind.MASTER_TRUMP, card)
        return
    yield from _sequence_merits(known, card)
    if not known.is_master(trumps[0]):
        top = Guess(Test.HOLDS, (known.partner,), out[0])
        yield from weighed(known, Point(Kind.PARTNERS_TRUMPS, card, theirs=out[0]), top, 0.5)
    if not known.is_highest(card) and known.higher_out(trumps[0]) <= 1:
        yield Point(Kind.KEEP_TOP_TRUMP, card, trumps[0])


def _winner_merits(known: Knowledge, card: Card) -> Iterator[Point]:
    if known.is_safe(card):
        if not known.is_master(card) or not known.trumps_drawn:
            yield Point(Kind.UNBEATABLE, card)
        elif not known.out[card.suit]:
            yield Point(Kind.LONG_CARD, card)
        else:
            yield Point(Kind.SURE_WINNER if known.trump else Kind.MASTER_AT_NO_TRUMPS, card)
    elif known.is_master(card) and not any(known.ruffs(seat, card.suit) for seat in known.opponents):
        holds = Guess(Test.YIELDS, known.opponents, card)
        if known.length(card.suit) < len(known.view.hand) <= _ENDING:
            yield Point(Kind.CASH_LATE, card, number=len(known.view.hand))
        elif card.suit in known.opener or known.length(card.suit) < _LONG_SUIT:
            yield from weighed(known, Point(Kind.CASH_NOW, card), holds, 0.5)


def _plain_merits(known: Knowledge, card: Card) -> Iterator[Point]:
    suit, length, out = card.suit, known.length(card.suit), known.out[card.suit]
    opener, partner = known.opener.get(suit), known.partner
    ruffers = [seat for seat in known.opponents if known.ruffs(seat, suit)]
    is_ending = len(known.view.hand) < _ENDING
    partner_ruffs = Guess(Test.RUFFS, (partner,), card)
    if not ruffers and not known.is_master(card):
        if known.ruffs(partner, suit):
            yield from weighed(known, Point(Kind.GIVE_RUFF, card), partner_ruffs, 0.4)
        elif known.chance(partner_ruffs) > known.chance(Guess(Test.RUFFS, (known.right,), card)):
            yield from weighed(known, Point(Kind.LIKELY_RUFF, card, number=len(out)), partner_ruffs, 0.35)
    if opener is partner and not known.lacks(partner, suit) and not ruffers:
        yield Point(Kind.RETURN_SUIT, card)
    if opener is None and length >= _LONG_SUIT:
        is_longest = all(known.length(other) < length for other in known.plain_suits if other is not suit)
        yield Point(Kind.OPEN_LONGEST, card) if is_longest else Point(Kind.OPEN_LONG, card, number=length)
    if not ruffers:
        yield from _sequence_merits(known, card)
    if length == 1 and known.trumps and out and not known.trumps_drawn and not is_ending:
        yield Point(Kind.SINGLETON, card)
    if out and not known.is_master(known.mine[suit][0]) and not ruffers:
        top = Guess(Test.HOLDS, (partner,), out[0])
        yield from weighed(known, Point(Kind.TO_PARTNERS_MASTER, card, theirs=out[0]), top, 0.5)
    if ruffers and (known.is_master(card) or (ruffers == [known.left] and known.ruffs(partner, suit))):
        yield Point(Kind.FORCE, card, seat=ruffers[0])
    has_small = not known.is_master(known.mine[suit][-1])
    if opener and not ruffers and has_small and length > 2 and 1 < len(out) < 2 * length:
        yield Point(Kind.ESTABLISH, card, number=len(out))
    if known.is_master(card) and not ruffers and not known.is_safe(card) and opener:
        yield Point(Kind.WINS_OR_FORCES, card)
    if known.is_master(card) or known.right in ruffers:
        return
    if opener is known.left and not known.lacks(partner, suit) and not ruffers and not is_ending:
        yield Point(Kind.THROUGH_STRENGTH, card, seat=known.left)
    weak = Guess(Test.YIELDS, (known.right,), card)
    if not ruffers:
        yield from weighed(known, Point(Kind.UP_TO_WEAKNESS, card), weak, 0.55)
    if length == 2 and len(known.trumps) > 1 and len(out) > 5 and not known.trumps_drawn:
        yield Point(Kind.DOUBLETON, card)


def _sequence_merits(known: Knowledge, card: Card) -> Iterator[Point]:
    others, above = [each for each in known.equals(card) if each != card], known.above(card)
    if others and len(above) == 1:
        yield Point(Kind.FORCE_OUT, card, others[0], above[0])
    elif others and known.is_highest(card) and len(above) in (2, 3) and card.rank >= Rank.TEN:
        yield Point(Kind.SEQUENCE, card, others[0])


def _waiting_merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    """A loser is often led only so that some other card need not be."""
    if known.is_master(card) or card == known.guarded(card.suit):
        return
    others = [suit for suit in (*known.plain_suits, known.trump) if suit and suit is not card.suit]
    for suit in [rival.suit] if rival and rival.suit in others else others:
        honour = known.guarded(suit)
        if (
            honour
            and honour.rank >= Rank.TEN
            and known.equals(honour) == [honour]
            and not known.guarded(card.suit)
        ):
            yield Point(Kind.WAIT, card, honour, suit=suit)
        elif suit is known.trump and 0 < len(known.trumps) < _LONG_SUIT and _can_hope_to_ruff(known):
            yield Point(Kind.KEEP_TRUMPS, card, known.trumps[-1])
    for suit in [rival.suit] if rival else [card.suit, *others]:
        if (masters := known.masters(suit)) and known.out[suit] and known.trumps_drawn:
            yield Point(Kind.LOSER_FIRST, card, masters[0])


def _can_hope_to_ruff(known: Knowledge) -> bool:
    return any(known.out[suit] and not known.mine[suit] for suit in SUITS)


def _trump_faults(known: Knowledge, card: Card) -> Iterator[Point]:
    out = known.out[card.suit]
    if known.trumps_drawn and out:
        yield Point(Kind.DRAWS_PARTNERS, card)
    elif len(known.trumps) < _LONG_SUIT and len(out) > 2 * len(known.trumps):
        yield Point(Kind.SHORT_TRUMPS, card, number=len(known.trumps))
    elif known.is_master(card):
        yield Point(Kind.SPENDS_SURE_TRUMP, card)


def _plain_faults(known: Knowledge, card: Card) -> Iterator[Point]:
    suit, opener, length = card.suit, known.opener.get(card.suit), known.length(card.suit)
    ruffers = [seat for seat in reversed(known.opponents) if known.ruffs(seat, suit)]
    for seat in ruffers:
        if known.least(seat, known.trump):
            yield Point(Kind.SURE_RUFF, card, seat=seat)
    if all(known.lacks(known.partner, each) for each in (suit, known.trump)) and known.above(card):
        yield Point(Kind.PARTNER_HELPLESS, card, theirs=known.above(card)[0])
    if ruffers and all(known.lacks(seat, suit) for seat in known.opponents):
        yield Point(Kind.RUFF_AND_DISCARD, card)
    for seat in ruffers:
        yield from weighed(known, Point(Kind.INTO_RUFF, card), Guess(Test.RUFFS, (seat,), card), 0.4)
    if opener is known.right and len(known.out[suit]) > 3 and not known.is_master(card):
        yield Point(Kind.THEIR_SUIT, card, seat=opener)
    has_longer = any(known.length(other) >= _LONG_SUIT for other in known.plain_suits)
    if opener is None and length < _LONG_SUIT and has_longer and not known.has_opened_a_suit:
        yield Point(Kind.SHORT_SUIT, card, number=length)
