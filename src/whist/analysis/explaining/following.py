"""What can be said for and against a card that follows suit. Each function yields its best reason first."""

from collections.abc import Iterator

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.reasons import Reason, if_likely
from whist.analysis.knowledge import Hypothesis, Knowledge, Predicate
from whist.players.conventions.signals import LONG_TRUMPS, calling_card, has_called
from whist.players.counting import Count
from whist.rules.cards import Card, Rank
from whist.rules.view import View

_FEW_HIGHER = 3
"""With more higher cards out than this, a card forces out nothing that matters."""


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    best, kept = known.best, _kept(known, card, rival)
    if card == calling_card(known):
        yield Reason(Kind.CALL, card, number=len(known.trumps))
    if not card.beats(best, known.trump) and (begun := _call_begun(known)) and card < begun:
        yield Reason(Kind.COMPLETE_CALL, card, earlier=begun)
    if card.beats(best, known.trump):
        if kept and len(known.table) == 1 and known.is_lowest(card) and known.higher_out(card) > 1:
            yield from _playing_low(known, card, kept)
        yield from _going_up(known, card, kept, rival)
    elif kept and (known.is_lowest(card) or kept == rival):
        yield from _playing_low(known, card, kept)
    elif known.opener[card.suit] is known.partner and known.trumps_drawn and known.length(card.suit) == 2:
        yield Reason(Kind.UNBLOCK, card)


def details(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Reason]:
    """Why this one of several equal honours."""
    equals = known.equals(card)
    is_in_question = rival in equals or (len(known.table) == 2 and bool(known.above(card)))
    is_honour = card in known.winners() and card.rank >= Rank.TEN
    if is_in_question and is_honour and card == equals[-1] != equals[0] and len(known.view.hand) > 4:
        yield Reason(Kind.LOWEST_OF_EQUALS, card, rival if rival in equals else equals[-2])


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Reason]:
    """Why `card` is worse than `better`. These reasons hold for ruffs and discards too."""
    best, winners, led = known.best, known.winners(), known.table[0].suit
    if card not in winners:
        if _would_begin_a_call(known, card) and better < card:
            yield Reason(Kind.FALSE_CALL, card)
        if better in winners and known.view.trick.winner is not known.partner:
            if len(known.table) > 1:
                yield Reason(Kind.LETS_IT_GO, card, theirs=best, seat=known.view.trick.winner)
            else:
                helpless = Hypothesis(Predicate.YIELDS, (known.partner,), best)
                yield from if_likely(known, Reason(Kind.LEFT_TO_PARTNER, card, theirs=best), helpless, 0.5)
        return
    for seat in known.to_come:
        for higher in reversed(known.above(card)):
            if known.holder(higher) is not seat or (better in winners and better < higher):
                continue
            if card.suit is led:
                kind = Kind.TURNED_HIGHER if higher == known.turned else Kind.KNOWN_HIGHER
                yield Reason(kind, card, theirs=higher, seat=seat)
            elif known.lacks(seat, led):
                kind = Kind.TURNED_OVERRUFF if higher == known.turned else Kind.KNOWN_OVERRUFF
                yield Reason(kind, card, theirs=higher, seat=seat, suit=led)
        if card.suit is led and card < better:
            yield from if_likely(
                known, Reason(Kind.TOO_LOW, card), Hypothesis(Predicate.BEATS, (seat,), card), 0.3
            )


def _call_begun(known: Knowledge) -> Card | None:
    """My one earlier card of the suit led, if it began a call for trumps that is still worth completing."""
    view, played = known.view, known.view.played_by(known.me)
    earlier = [card for card in played if card.suit is view.trick.led]
    if len(earlier) != 1 or known.trump in known.opener or has_called(known, known.me):
        return None
    hand, plays = (
        (*view.hand, *played[played.index(earlier[0]) :]),
        view.plays[: view.plays.index(earlier[0])],
    )
    then = View(view.seat, view.dealer, view.trump, hand, plays, view.turned)
    return earlier[0] if calling_card(Count(then)) == earlier[0] else None


def _would_begin_a_call(known: Knowledge, card: Card) -> bool:
    """Whether partner could take `card` for the start of a call for trumps that I do not mean."""
    could_call = known.trump not in (None, card.suit, *known.opener) and known.is_first_round
    return could_call and card.suit is known.view.trick.led and len(known.trumps) < LONG_TRUMPS


def _kept(known: Knowledge, card: Card, rival: Card | None) -> Card | None:
    """The higher card that playing `card` saves."""
    higher = rival if rival and rival > card else known.mine[card.suit][0]
    return None if higher in known.equals(card) else higher


def _playing_low(known: Knowledge, card: Card, kept: Card) -> Iterator[Reason]:
    best, winner, left = known.best, known.view.trick.winner, known.left
    could_win = kept.beats(best, known.trump)
    if winner is known.partner:
        if known.is_safe(best):
            yield Reason(Kind.PARTNER_HAS_IT, card, kept, best)
        elif not known.winners():
            yield Reason(Kind.UNDER_PARTNER, card, kept, best)
        elif could_win and not known.between(best, kept):
            yield Reason(Kind.NO_BETTER if known.above(best) else Kind.PARTNERS_MASTER, card, kept, best)
        elif best.rank >= Rank.TEN:
            yield Reason(Kind.PARTNERS_HONOUR, card, kept, best)
        yield from if_likely(
            known, Reason(Kind.LET_RUN, card, kept, best), Hypothesis(Predicate.YIELDS, (left,), best), 0.5
        )
    elif not known.winners():
        yield Reason(Kind.CANNOT_BEAT, card, kept, best, winner)
    elif not could_win:
        yield Reason(Kind.NOT_ENOUGH, card, kept, best)
    if not could_win:
        return
    if known.to_come and card.suit is not known.trump:
        yield from if_likely(
            known, Reason(Kind.RUFF_COMING, card, kept), Hypothesis(Predicate.RUFFS, (left,), card), 0.5
        )
    if len(known.table) == 1:
        partner_can = Hypothesis(Predicate.BEATS, (known.partner,), best)
        for reason in if_likely(known, Reason(Kind.SECOND_LOW, card, theirs=best), partner_can, 0.3):
            # That partner can beat a small card goes without saying.
            yield reason if best.rank >= Rank.TEN else Reason(Kind.SECOND_WAITS, card, kept, best)
    if known.to_come:
        beaten = Hypothesis(Predicate.BEATS, (left,), kept)
        yield from if_likely(known, Reason(Kind.WOULD_BE_BEATEN, card, kept), beaten, 0.35)
    if known.is_master(kept) and (known.trumps_drawn or card.suit is known.trump):
        yield Reason(Kind.HOLD_UP, card, kept)


def _going_up(known: Knowledge, card: Card, kept: Card | None, rival: Card | None) -> Iterator[Reason]:
    best, winner, place = known.best, known.view.trick.winner, len(known.table) + 1
    # Against a lower winner, "enough to win" would be no reason.
    is_cheapest = known.winners()[-1] in known.equals(card) or (kept is not None and kept == rival)
    if rival and rival < card and rival in known.winners() and known.is_safe(rival) and _blocks(known, card):
        yield Reason(Kind.UNBLOCK, card)
    gains_nothing = not known.between(best, card) and not known.is_lowest(card)
    if winner is known.partner and (known.is_safe(best) or gains_nothing):
        if card == known.mine[card.suit][-1]:
            yield Reason(Kind.MUST_OVERTAKE, card, theirs=best)
        winners = [each for each in known.view.hand if each != card and known.is_master(each)]
        if winners:
            yield Reason(Kind.OVERTAKE, card, winners[0])
    elif place == 4:
        if kept and is_cheapest:
            yield Reason(Kind.JUST_ENOUGH, card, kept, best)
        elif is_cheapest or (rival and rival not in known.winners()):
            yield Reason(Kind.TAKE_IT, card, theirs=best, seat=winner)
    else:
        if known.is_safe(card):
            kind = Kind.SURE_TRICK
            if known.lacks(known.left, card.suit) and is_cheapest:
                kind = Kind.LEFT_IS_VOID if known.trump in (None, card.suit) else Kind.LEFT_CANNOT_RUFF
            # That a master cannot be beaten goes without saying, where "third hand high" is the lesson.
            if (
                kind is not Kind.SURE_TRICK
                or place != 3
                or known.above(card)
                or not known.between(best, card)
            ):
                yield Reason(kind, card, seat=known.left)
        yield from _from_the_play(known, card)
        yield from _contesting(known, card, kept, rival)


def _blocks(known: Knowledge, card: Card) -> bool:
    """Whether keeping `card` could stop partner from running a suit that is longer than mine."""
    is_longer = known.average_length(known.partner, card.suit) >= known.length(card.suit)
    return known.opener[card.suit] is known.partner and known.trumps_drawn and is_longer


def _from_the_play(known: Knowledge, card: Card) -> Iterator[Reason]:
    """Whether to finesse, when an opponent has failed to beat a lower card of the suit."""
    left, above, winners = known.left, known.above(card), known.winners()
    if above and (unbeaten := known.failed_to_beat(left, card.suit)) and unbeaten < above[-1]:
        is_cheapest = not any(unbeaten < each and known.between(each, card) for each in winners)
        if is_cheapest and not known.lacks(left, card.suit):
            holds = Hypothesis(Predicate.YIELDS, (left,), card)
            yield from if_likely(known, Reason(Kind.SHOWN_WEAK, card, earlier=unbeaten), holds, 0.7)
    finesse = next((each for each in winners if known.higher_out(each) == 1), None)
    if not above and finesse and (unbeaten := known.failed_to_beat(known.right, card.suit)):
        [missing] = known.above(finesse)
        if unbeaten < missing:
            reason = Reason(Kind.FINESSE_LOSES, card, finesse, missing, known.right, earlier=unbeaten)
            yield from if_likely(known, reason, Hypothesis(Predicate.HOLDS, (left,), missing), 0.6)


def _contesting(known: Knowledge, card: Card, kept: Card | None, rival: Card | None) -> Iterator[Reason]:
    """Second or third hand goes up, with an opponent still to play."""
    best, left, equals, above = known.best, known.left, known.equals(card), known.above(card)
    holds, is_third = Hypothesis(Predicate.YIELDS, (left,), card), len(known.table) == 2
    theirs, shut_out = known.view.trick.winner is not known.partner, known.between(best, card)
    if theirs and best.rank >= Rank.TEN:
        if not above and best.rank > Rank.TEN and not known.ruffs(left, card.suit):
            yield Reason(Kind.CAPTURE, card, theirs=best, seat=known.right)
        elif above and not is_third:
            yield Reason(Kind.COVER, card, theirs=best)
    if not is_third and len(equals) == 2 and len(above) <= 1 and shut_out and equals[-1].rank >= Rank.JACK:
        yield Reason(Kind.SPLIT, card, next(each for each in equals if each != card), seat=left)
    if kept and known.ruffs(left, card.suit) and known.winners()[-1] in equals:
        yield Reason(Kind.WINS_UNLESS_RUFFED, card, kept, seat=left)
    if kept and len(above) == 1 and kept > above[0] and known.may_hold(known.right, above[0]):
        yield from if_likely(known, Reason(Kind.FINESSE, card, kept, above[0]), holds, 0.4)
    if kept and known.is_master(kept) and 0 < len(above) <= 2 and not known.lacks(left, card.suit):
        yield Reason(Kind.DEEP_FINESSE, card, kept, seat=left)
    second_best = [each for each in (best, *known.mine[card.suit]) if known.higher_out(each) == 1]
    can_finesse = (
        is_third and not above and any(each in known.winners() or not theirs for each in second_best)
    )
    if can_finesse and known.may_hold(left, missing := known.out[card.suit][0]):
        yield Reason(Kind.NO_FINESSE, card, theirs=missing, seat=left)
    if is_third and not kept and not known.lacks(left, card.suit):
        if above:
            yield Reason(Kind.THIRD_HIGH, card, seat=left)
        elif shut_out:
            yield Reason(Kind.THIRD_MASTER, card, seat=left)
    if not above and card.suit is not known.trump and not known.trumps_drawn and not known.is_safe(card):
        yield from if_likely(known, Reason(Kind.TAKE_MASTER, card), holds, 0.5)
    lower = rival if rival and rival < card else known.mine[card.suit][-1]
    cheap = [each for each in known.between(max(lower, best), card) if known.may_hold(left, each)]
    if cheap and card.rank >= Rank.TEN:
        yield Reason(Kind.SHUT_OUT, card, lower, cheap[0], left)
    if theirs and not known.is_safe(card):
        yield from if_likely(
            known, Reason(Kind.CHEAP_TRY if kept else Kind.WORTH_A_TRY, card, kept, best), holds, 0.4
        )
        if 0 < len(above) <= _FEW_HIGHER and not known.lacks(left, card.suit) and (shut_out or is_third):
            yield Reason(Kind.MAKE_THEM_PAY, card, theirs=best, seat=left)
        elif not above and known.trump not in (None, card.suit):
            yield Reason(Kind.WINS_OR_FORCES, card)
