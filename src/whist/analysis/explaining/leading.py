"""What can be said for and against a lead. Each function yields its best reason first."""

from collections.abc import Iterator

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.reasons import Reason, if_likely
from whist.analysis.knowledge import Hypothesis, Knowledge, Predicate
from whist.players.conventions import opening_card
from whist.players.conventions.signals import LONG_TRUMPS, has_called, owes_return
from whist.rules.cards import SUITS, Card, Rank
from whist.rules.seats import Seat

_LONG_SUIT = 4
_ENDING = 4
"""With this many tricks left or fewer, a winner cannot wait."""
_SIGNALS_END = 6
"""With this many tricks left or fewer, what an opening card tells partner hardly matters."""
_MARKED = 0.7
"""Below this chance, that partner holds a card is only a guess, and no reason to lead."""

PASSIVE = {
    Kind.WAIT,
    Kind.TRUMP_IS_SAFEST,
    Kind.KEEP_TRUMPS,
    Kind.LOSER_FIRST,
    Kind.EXIT_TO_KEEP_TRUMPS,
    Kind.SAFE_EXIT,
}
"""The merits of a lead that is chosen only because the others are worse."""


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    length = known.length(card.suit)
    if (
        rival
        and rival.suit is card.suit
        and known.is_master(rival)
        and not known.is_master(card)
        and length > 2
    ):
        yield Reason(Kind.DUCK, card, rival)
    if length == len(known.view.hand):
        yield from _last_suit_merits(known, card, rival)
    elif card.suit is known.trump:
        yield from _trump_merits(known, card)
    else:
        if known.is_master(card) and _is_a_return(known, card) and known.length(card.suit) < _LONG_SUIT:
            yield Reason(Kind.RETURN_MASTER, card)
        if length > _LONG_SUIT:
            yield from _establishing(known, card)
        yield from _winner_merits(known, card)
        yield from _plain_merits(known, card)
    yield from _waiting_merits(known, card, rival)


def details(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """Why this card of its suit, and what it tells partner."""
    held, opener = known.mine[card.suit], known.opener.get(card.suit)
    below = Card(card.suit, Rank(max(card.rank - 1, Rank.TWO)))
    if opener is None and card == opening_card(known, card.suit) and len(known.view.hand) > _SIGNALS_END:
        if held[3:4] == [card]:
            yield Reason(Kind.FOURTH_BEST, card)
        elif card.rank is Rank.KING and (below in held or held[0] != card):
            yield Reason(Kind.KING_LEAD, card)
        elif card.rank is Rank.ACE and len(held) > 2:
            yield Reason(Kind.ACE_LEAD, card)
    if (
        opener is None
        and card == known.equals(card)[0]
        and Rank.TEN <= card.rank < Rank.KING
        and below in held
    ):
        yield Reason(Kind.TOP_OF_SEQUENCE, card, below)
    if _is_a_return(known, card) and not known.is_master(held[0]):
        if len(held) == 2 and card == held[0]:
            yield Reason(Kind.HIGHER_OF_TWO, card)
        elif len(held) > 2 and card == held[-1]:
            yield Reason(Kind.LOWEST_BACK, card)
    is_low = rival and rival > card and not known.is_highest(card)
    if rival and is_low and known.is_highest(rival) and known.higher_out(held[0]) <= 2:
        yield Reason(Kind.LOW_KEEPS, card, held[0])
    honour, is_only_suit = known.guarded(card.suit), len(held) == len(known.view.hand)
    if not rival and is_only_suit and honour and card < honour and honour not in known.equals(card):
        yield Reason(Kind.LOW_KEEPS, card, honour)


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Reason]:
    suit, held = card.suit, known.mine[card.suit]
    if suit is not better.suit:
        yield from _trump_faults(known, card) if suit is known.trump else _plain_faults(known, card)
    if known.is_master(card):
        if len(known.masters(suit)) == 1 and len(held) > 1 and len(known.out[suit]) > 2:
            yield Reason(Kind.FREES_THEIRS, card, theirs=known.out[suit][0])
    elif known.is_master(held[0]) and better in known.equals(held[0]):
        yield Reason(Kind.UNDERLEADS, card, better, known.above(card)[0])
    elif (honour := known.guarded(suit)) and card < honour and honour not in known.equals(card):
        if suit is not better.suit and len(known.equals(honour)) == 1 and len(held) < _LONG_SUIT:
            yield Reason(Kind.AWAY_FROM, card, honour)
    elif card.rank >= Rank.TEN and len(known.equals(card)) == 1 and len(held) > 1:
        yield from if_likely(
            known, Reason(Kind.UNSUPPORTED, card), Hypothesis(Predicate.BEATS, known.opponents, card), 0.5
        )
    if suit is better.suit and (shut_out := known.between(card, better)):
        yield Reason(Kind.LEAD_TOO_LOW, card, better, shut_out[0])
    elif suit not in (better.suit, known.trump) and len(known.out[suit]) > 1:
        ruffed = Hypothesis(Predicate.RUFFS, known.opponents, card)
        yield from if_likely(known, Reason(Kind.RISKS_RUFF, card), ruffed, 0.3)
    beaten = Hypothesis(Predicate.BEATS, known.opponents, card)
    least = max(0.5, known.chance(beaten._replace(card=better)) + 0.25)
    yield from if_likely(known, Reason(Kind.GIVES_UP_LEAD, card), beaten, least)


def _is_a_return(known: Knowledge, card: Card) -> bool:
    """Whether `card` returns partner's suit while that can still help."""
    return owes_return(known, card.suit) and not _ruffers(known, card) and len(known.view.hand) > _ENDING


def _ruffers(known: Knowledge, card: Card) -> list[Seat]:
    """The opponents who have shown out of the suit of `card`, and may still have a trump."""
    return [seat for seat in known.opponents if known.ruffs(seat, card.suit)]


def _last_suit_merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """With one suit left, the only question is which card of it."""
    out = known.out[card.suit]
    if not rival and known.is_master(card) and out and not known.is_master(known.mine[card.suit][-1]):
        yield Reason(Kind.CASH_TO_DROP, card, theirs=out[0])
    if card.suit is not known.trump:
        yield from _winner_merits(known, card)
    elif known.is_master(card):
        yield Reason(Kind.MASTER_TRUMP, card)
    yield from _sequence_merits(known, card)


def _trump_merits(known: Knowledge, card: Card) -> Iterator[Reason]:
    out, trumps = known.out[card.suit], known.trumps
    if known.trumps_drawn:
        if not out or not known.plain_suits:
            yield Reason(Kind.UNBEATABLE, card)
        return
    theirs = max(known.most(seat, card.suit) for seat in known.opponents)
    if known.is_master(card) and len(out) == 1:
        yield Reason(Kind.DRAW_THE_LAST, card, theirs=out[0])
    elif known.is_master(card) and len(known.masters(card.suit)) >= max(theirs, 2):
        together = min(len(out), sum(known.most(seat, card.suit) for seat in known.opponents))
        yield Reason(Kind.DRAW_THE_REST, card, number=together)
    if known.opener.get(card.suit) is known.partner and len(known.view.hand) > _ENDING:
        yield Reason(Kind.RETURN_TRUMPS, card)
    elif has_called(known, known.partner) and not known.lacks(known.partner, card.suit):
        yield Reason(Kind.ANSWER_CALL, card)
    # Trumps are worth drawing only for a hand that has more of them than its share.
    is_long = len(trumps) >= LONG_TRUMPS or (len(trumps) > 2 and len(trumps) > len(out) / 2)
    if is_long:
        yield Reason(Kind.LONG_TRUMPS, card, number=len(trumps))
    for suit in known.plain_suits:
        for seat in known.opponents:
            ruffs = Hypothesis(Predicate.RUFFS, (seat,), known.mine[suit][-1])
            if known.ruffs(seat, suit) and known.chance(ruffs) >= 0.5:
                yield Reason(Kind.STOP_RUFFS, card, seat=seat, suit=suit)
    if len(trumps) > 2 or len(trumps) >= len(out):
        winners = [master for suit in known.plain_suits for master in known.masters(suit)]
        if winners:
            yield Reason(Kind.PROTECT_WINNER, card, max(winners, key=lambda each: known.length(each.suit)))
    ours = len(trumps) + known.average_length(known.partner, card.suit)
    if ours >= 0.6 * (len(trumps) + len(out)):
        yield Reason(Kind.SIDE_HAS_TRUMPS, card)
    if known.is_master(card):
        yield Reason(Kind.MASTER_TRUMP, card)
        return
    yield from _sequence_merits(known, card)
    if not known.is_master(trumps[0]):
        top = Hypothesis(Predicate.HOLDS, (known.partner,), out[0])
        yield from if_likely(known, Reason(Kind.PARTNERS_TRUMPS, card, theirs=out[0]), top, _MARKED)
    if len(trumps) >= _LONG_SUIT:
        yield Reason(Kind.LONG_TRUMPS, card, number=len(trumps))


def _winner_merits(known: Knowledge, card: Card) -> Iterator[Reason]:
    if known.is_safe(card):
        if not known.is_master(card) or not known.trumps_drawn:
            yield Reason(Kind.UNBEATABLE, card)
        elif not known.out[card.suit]:
            yield Reason(Kind.LONG_CARD if known.trump else Kind.LONG_CARD_AT_NO_TRUMPS, card)
        else:
            yield Reason(Kind.SURE_WINNER if known.trump else Kind.MASTER_AT_NO_TRUMPS, card)
    elif known.is_master(card) and not _ruffers(known, card):
        holds = Hypothesis(Predicate.YIELDS, known.opponents, card)
        if known.length(card.suit) < len(known.view.hand) <= _ENDING and not known.trumps:
            yield Reason(Kind.CASH_LATE, card, number=len(known.view.hand))
        elif card.suit in known.opener or known.length(card.suit) < _LONG_SUIT:
            yield from if_likely(known, Reason(Kind.CASH_NOW, card), holds, 0.5)
    elif known.is_master(card):
        for seat in known.opponents:
            if known.ruffs(seat, card.suit) and (unruffed := known.failed_to_ruff(seat)):
                reason = Reason(Kind.SHOWN_NO_TRUMPS, card, seat=seat, earlier=unruffed)
                yield from if_likely(known, reason, Hypothesis(Predicate.YIELDS, known.opponents, card), 0.6)


def _plain_merits(known: Knowledge, card: Card) -> Iterator[Reason]:
    suit, length, out = card.suit, known.length(card.suit), known.out[card.suit]
    opener, partner = known.opener.get(suit), known.partner
    ruffers = _ruffers(known, card)
    is_ending = len(known.view.hand) < _ENDING
    partner_ruffs = Hypothesis(Predicate.RUFFS, (partner,), card)
    if not ruffers and not known.is_master(card):
        if known.ruffs(partner, suit):
            yield from if_likely(known, Reason(Kind.GIVE_RUFF, card), partner_ruffs, 0.4)
        elif known.chance(partner_ruffs) > known.chance(Hypothesis(Predicate.RUFFS, (known.right,), card)):
            yield from if_likely(known, Reason(Kind.LIKELY_RUFF, card), partner_ruffs, 0.35)
    if not ruffers:
        yield from _from_the_play(known, card)
    has_time = len(known.view.hand) > _ENDING
    if (
        opener is partner
        and has_time
        and not (known.lacks(partner, suit) or ruffers or known.is_master(card))
    ):
        yield Reason(Kind.RETURN_SUIT, card)
    is_longest = all(known.length(other) < length for other in known.plain_suits if other is not suit)
    if opener is None and length >= _LONG_SUIT and is_longest:
        yield Reason(Kind.OPEN_LONGEST, card)
    if not ruffers:
        yield from _sequence_merits(known, card)
    if opener is None and length >= _LONG_SUIT and not is_longest:
        yield Reason(Kind.OPEN_LONG, card, number=length)
    wants_a_ruff = known.trumps and has_time and not known.trumps_drawn and not _can_hope_to_ruff(known)
    if length == 1 and wants_a_ruff and len(out) > 3:
        yield Reason(Kind.SINGLETON, card)
    if out and not known.is_master(known.mine[suit][0]) and not ruffers:
        top = Hypothesis(Predicate.HOLDS, (partner,), out[0])
        yield from if_likely(known, Reason(Kind.TO_PARTNERS_MASTER, card, theirs=out[0]), top, _MARKED)
    if len(ruffers) == 1 and not known.is_master(card) and _holds_unless_ruffed(known, card, ruffers[0]):
        yield Reason(Kind.FORCE, card, seat=ruffers[0])
    yield from _establishing(known, card)
    if known.is_master(card) and not known.is_safe(card) and (opener or ruffers):
        yield Reason(Kind.WINS_OR_FORCES, card)
    if known.is_master(card) or known.right in ruffers:
        return
    if opener is known.left and not known.lacks(partner, suit) and not ruffers and not is_ending:
        yield Reason(Kind.THROUGH_STRENGTH, card, seat=known.left)
    if not ruffers and (unbeaten := known.failed_to_beat(known.right, suit)) and unbeaten.rank <= Rank.TEN:
        yield Reason(Kind.UP_TO_WEAKNESS, card, seat=known.right, earlier=unbeaten)
    if length == 2 and wants_a_ruff and len(known.trumps) > 1 and len(out) > 5:
        yield Reason(Kind.DOUBLETON, card)


def _establishing(known: Knowledge, card: Card) -> Iterator[Reason]:
    held, out = known.mine[card.suit], known.out[card.suit]
    is_worth_it = len(held) > 2 and not known.is_master(held[-1]) and 1 < len(out) < 2 * len(held)
    is_ours = known.opener.get(card.suit) in (known.me, known.partner) or len(held) >= len(out)
    if is_worth_it and is_ours and card.suit in known.opener and not _ruffers(known, card):
        yield Reason(Kind.ESTABLISH, card, number=len(out))


def _holds_unless_ruffed(known: Knowledge, card: Card, ruffer: Seat) -> bool:
    """Whether `card` is likely to win the trick if `ruffer` does not trump it."""
    return known.chance(Hypothesis(Predicate.YIELDS, (ruffer.partner,), card)) >= 0.7


def _from_the_play(known: Knowledge, card: Card) -> Iterator[Reason]:
    """The play so far marks partner with the master of the suit."""
    out = known.out[card.suit]
    if not out or known.masters(card.suit):
        return
    top = Hypothesis(Predicate.HOLDS, (known.partner,), out[0])
    honour = known.opened_with_honour(known.partner, card.suit)
    if honour and abs(honour.rank - out[0].rank) == 1:
        yield from if_likely(
            known, Reason(Kind.PARTNER_SHOWED, card, theirs=out[0], earlier=honour), top, 0.7
        )
    for seat in known.opponents:
        if (unbeaten := known.failed_to_beat(seat, card.suit)) and unbeaten < out[0]:
            reason = Reason(Kind.PARTNER_MARKED, card, theirs=out[0], seat=seat, earlier=unbeaten)
            yield from if_likely(known, reason, top, 0.65)


def _sequence_merits(known: Knowledge, card: Card) -> Iterator[Reason]:
    others, above = [each for each in known.equals(card) if each != card], known.above(card)
    if others and len(above) == 1:
        yield Reason(Kind.FORCE_OUT, card, others[0], above[0])
    elif others and known.is_highest(card) and len(above) in (2, 3) and card.rank >= Rank.TEN:
        yield Reason(Kind.SEQUENCE, card, others[0])


def _waiting_merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """A loser is often led only so that some other card need not be."""
    if known.is_master(card) or card == known.guarded(card.suit) or (rival and rival.suit is card.suit):
        return
    if known.trumps and known.trumps_drawn and card.suit is not known.trump:
        yield Reason(Kind.TRUMPS_CAN_WAIT, card, known.trumps[-1])
    if known.trumps and known.plain_suits == [card.suit]:
        yield Reason(Kind.EXIT_TO_KEEP_TRUMPS, card)
    others = [suit for suit in (*known.plain_suits, known.trump) if suit and suit is not card.suit]
    for suit in [rival.suit] if rival and rival.suit in others else others:
        honour = known.guarded(suit)
        if (
            honour
            and honour.rank >= Rank.JACK
            and known.equals(honour) == [honour]
            and not known.guarded(card.suit)
            and not _ruffers(known, honour)
        ):
            kind = Kind.TRUMP_IS_SAFEST if card.suit is known.trump else Kind.WAIT
            yield Reason(kind, card, honour, suit=suit)
        elif suit is known.trump and 0 < len(known.trumps) < _LONG_SUIT and _can_hope_to_ruff(known):
            yield Reason(Kind.KEEP_TRUMPS, card, known.trumps[-1])
    for suit in [rival.suit] if rival else [card.suit, *others]:
        if (masters := known.masters(suit)) and known.out[suit] and known.trumps_drawn:
            yield Reason(Kind.LOSER_FIRST, card, masters[0])
    if card.suit is not known.trump and known.is_weak(card.suit) and known.out[card.suit]:
        yield Reason(Kind.SAFE_EXIT, card)


def _can_hope_to_ruff(known: Knowledge) -> bool:
    return any(known.out[suit] and not known.mine[suit] for suit in SUITS)


def _trump_faults(known: Knowledge, card: Card) -> Iterator[Reason]:
    out = known.out[card.suit]
    if known.trumps_drawn:
        yield Reason(Kind.DRAWS_PARTNERS if out else Kind.SPENDS_LAST_TRUMP, card)
    elif len(known.trumps) < _LONG_SUIT and len(out) > 2 * len(known.trumps):
        yield Reason(Kind.SHORT_TRUMPS, card, number=len(known.trumps))
    elif known.is_master(card):
        yield Reason(Kind.SPENDS_SURE_TRUMP, card)


def _plain_faults(known: Knowledge, card: Card) -> Iterator[Reason]:
    suit, opener, length = card.suit, known.opener.get(card.suit), known.length(card.suit)
    ruffers = _ruffers(known, card)[::-1]
    for seat in ruffers:
        if known.least(seat, known.trump):
            yield Reason(Kind.SURE_RUFF, card, seat=seat)
    if all(known.lacks(known.partner, each) for each in (suit, known.trump)) and known.above(card):
        yield Reason(Kind.PARTNER_HELPLESS, card, theirs=known.above(card)[0])
    if ruffers and all(known.lacks(seat, suit) for seat in known.opponents):
        yield Reason(Kind.RUFF_AND_DISCARD, card)
    for seat in ruffers:
        yield from if_likely(
            known, Reason(Kind.INTO_RUFF, card), Hypothesis(Predicate.RUFFS, (seat,), card), 0.4
        )
    if opener is known.right and len(known.out[suit]) > 3 and not known.is_master(card):
        yield Reason(Kind.THEIR_SUIT, card, seat=opener)
    has_longer = any(known.length(other) >= _LONG_SUIT for other in known.plain_suits)
    if opener is None and length < _LONG_SUIT and has_longer and not known.has_opened_a_suit:
        yield Reason(Kind.SHORT_SUIT, card)
