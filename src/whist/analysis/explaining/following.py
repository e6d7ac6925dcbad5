"""What can be said for and against a card that follows suit. The most telling points come first."""

from collections.abc import Iterator

from whist.analysis.explaining.kinds import Kind
from whist.analysis.explaining.points import Point, weighed
from whist.analysis.knowledge import Guess, Knowledge, Test
from whist.players.conventions.signals import calling_card
from whist.rules.cards import Card, Rank


def merits(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    best, kept = known.best, _kept(known, card, rival)
    if card == calling_card(known):
        yield Point(Kind.CALL, card, number=len(known.trumps))
    if card.beats(best, known.trump):
        if kept and len(known.table) == 1 and known.is_lowest(card) and known.higher_out(card) > 2:
            yield from _playing_low(known, card, kept)
        yield from _going_up(known, card, kept, rival)
    elif kept and (known.is_lowest(card) or kept == rival):
        yield from _playing_low(known, card, kept)
    elif known.opener[card.suit] is known.partner and known.trumps_drawn and known.length(card.suit) == 2:
        yield Point(Kind.UNBLOCK, card)


def asides(known: Knowledge, card: Card, rival: Card | None) -> Iterator[Point]:
    """What becomes of the card that is kept, and what partner is told."""
    kept, equals, wins = _kept(known, card, rival), known.equals(card), card in known.winners()
    if kept and known.is_master(kept) and known.out[card.suit] and kept.rank < Rank.ACE:
        yield Point(Kind.PROMOTED, card, kept)
    elif kept and kept in known.winners() and known.higher_out(kept) <= 1 and len(known.table) == 1:
        prey = [each for each in known.between(card, kept) if known.may_hold(known.right, each)]
        if prey and prey[0].rank >= Rank.TEN:
            yield Point(Kind.LIES_OVER, card, kept, prey[0])
    elif kept and kept in known.winners() and known.higher_out(kept) == 1:
        yield Point(Kind.SECOND_BEST, card, kept, known.above(kept)[0])
    if wins and card == equals[-1] != equals[0] and card.rank >= Rank.TEN:
        yield Point(Kind.LOWEST_OF_EQUALS, card, equals[-2])
    could_call = known.trump not in (None, card.suit, *known.opener) and known.is_first_round
    if could_call and not known.winners() and card == known.mine[card.suit][-1]:
        yield Point(Kind.NO_CALL, card)


def faults(known: Knowledge, card: Card, better: Card) -> Iterator[Point]:
    """These hold for ruffs and discards too."""
    best, winners, led = known.best, known.winners(), known.table[0].suit
    if card not in winners:
        if better in winners and known.view.trick.winner is not known.partner:
            if len(known.table) > 1:
                yield Point(Kind.LETS_IT_GO, card, theirs=best, seat=known.view.trick.winner)
            else:
                helpless = Guess(Test.YIELDS, (known.partner,), best)
                yield from weighed(known, Point(Kind.LEFT_TO_PARTNER, card, theirs=best), helpless, 0.5)
        return
    for seat in known.to_come:
        for higher in reversed(known.above(card)):
            if known.holder(higher) is not seat or (better in winners and better < higher):
                continue
            if card.suit is led:
                kind = Kind.TURNED_HIGHER if higher == known.turned else Kind.KNOWN_HIGHER
                yield Point(kind, card, theirs=higher, seat=seat)
            elif known.lacks(seat, led):
                kind = Kind.TURNED_OVERRUFF if higher == known.turned else Kind.KNOWN_OVERRUFF
                yield Point(kind, card, theirs=higher, seat=seat, suit=led)
        if card.suit is led and card < better:
            yield from weighed(known, Point(Kind.TOO_LOW, card), Guess(Test.BEATS, (seat,), card), 0.3)


def _kept(known: Knowledge, card: Card, rival: Card | None) -> Card | None:
    """The higher card that playing `card` saves."""
    higher = rival if rival and rival > card else known.mine[card.suit][0]
    return None if higher in known.equals(card) else higher


def _playing_low(known: Knowledge, card: Card, kept: Card) -> Iterator[Point]:
    best, winner, left = known.best, known.view.trick.winner, known.left
    could_win = kept.beats(best, known.trump)
    if winner is known.partner:
        if known.is_safe(best):
            yield Point(Kind.PARTNER_HAS_IT, card, kept, best)
        elif not known.winners():
            yield Point(Kind.UNDER_PARTNER, card, kept, best)
        elif could_win and not known.between(best, kept):
            yield Point(Kind.NO_BETTER, card, kept, best)
        elif best.rank >= Rank.TEN:
            yield Point(Kind.PARTNERS_HONOUR, card, kept, best)
        yield from weighed(
            known, Point(Kind.LET_RUN, card, kept, best), Guess(Test.YIELDS, (left,), best), 0.5
        )
    elif not known.winners():
        yield Point(Kind.CANNOT_BEAT, card, kept, best, winner)
    elif not could_win:
        yield Point(Kind.NOT_ENOUGH, card, kept, best)
    if not could_win:
        return
    if known.to_come and card.suit is not known.trump:
        yield from weighed(known, Point(Kind.RUFF_COMING, card, kept), Guess(Test.RUFFS, (left,), card), 0.5)
    if len(known.table) == 1:
        partner_can = Guess(Test.BEATS, (known.partner,), best)
        for point in weighed(known, Point(Kind.SECOND_LOW, card, theirs=best), partner_can, 0.3):
            # That partner can beat a small card goes without saying.
            yield point if best.rank > Rank.SEVEN else Point(Kind.SECOND_WAITS, card, kept, best)
    if known.to_come:
        beaten = Guess(Test.BEATS, (left,), kept)
        yield from weighed(known, Point(Kind.WOULD_BE_BEATEN, card, kept), beaten, 0.35)
    if known.is_master(kept) and (known.trumps_drawn or card.suit is known.trump):
        yield Point(Kind.HOLD_UP, card, kept)


def _going_up(known: Knowledge, card: Card, kept: Card | None, rival: Card | None) -> Iterator[Point]:
    best, winner, place = known.best, known.view.trick.winner, len(known.table) + 1
    # Against a lower winner, "enough to win" would be no reason.
    is_cheapest = known.winners()[-1] in known.equals(card) or (kept is not None and kept == rival)
    if winner is known.partner and known.is_safe(best):
        winners = [each for each in known.view.hand if each != card and known.is_master(each)]
        if winners:
            yield Point(Kind.OVERTAKE, card, winners[0])
    elif place == 4:
        if kept and is_cheapest:
            yield Point(Kind.JUST_ENOUGH, card, kept, best)
        elif is_cheapest or (rival and rival not in known.winners()):
            yield Point(Kind.TAKE_IT, card, theirs=best, seat=winner)
    else:
        if known.is_safe(card):
            is_marked = known.lacks(known.left, card.suit) and is_cheapest
            yield Point(Kind.MARKED if is_marked else Kind.SURE_TRICK, card, seat=known.left)
        yield from _contesting(known, card, kept)


def _contesting(known: Knowledge, card: Card, kept: Card | None) -> Iterator[Point]:
    """Second or third hand goes up, with an opponent still to play."""
    best, left, equals, above = known.best, known.left, known.equals(card), known.above(card)
    holds, is_third = Guess(Test.YIELDS, (left,), card), len(known.table) == 2
    theirs, shut_out = known.view.trick.winner is not known.partner, known.between(best, card)
    if theirs and best.rank >= Rank.TEN:
        if not above and best.rank > Rank.TEN:
            yield Point(Kind.CAPTURE, card, theirs=best, seat=known.right)
        elif above and not is_third:
            yield Point(Kind.COVER, card, theirs=best)
    if not is_third and len(equals) > 1 and len(above) <= 1 and shut_out and card.rank >= Rank.TEN:
        yield Point(Kind.SPLIT, card, next(each for each in equals if each != card), seat=left)
    if kept and len(above) == 1 and kept > above[0]:
        yield from weighed(known, Point(Kind.FINESSE, card, kept, above[0]), holds, 0.4)
    if is_third and not kept and not known.lacks(left, card.suit):
        if above:
            yield Point(Kind.THIRD_HIGH, card, seat=left)
        elif shut_out:
            yield Point(Kind.THIRD_MASTER, card, seat=left)
    if not above and card.suit is not known.trump and not known.trumps_drawn:
        yield from weighed(known, Point(Kind.TAKE_MASTER, card), holds, 0.5)
    if theirs:
        yield from weighed(
            known, Point(Kind.CHEAP_TRY if kept else Kind.WORTH_A_TRY, card, kept, best), holds, 0.4
        )
        if above and not known.lacks(left, card.suit) and (shut_out or is_third):
            yield Point(Kind.MAKE_THEM_PAY, card, theirs=best, seat=left)
