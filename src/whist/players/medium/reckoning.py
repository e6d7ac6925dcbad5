"""A player's rough sums: the chance of taking one trick, and the tricks that one suit is worth."""

from whist.players.medium.guess import share
from whist.players.medium.outlook import Outlook
from whist.rules.cards import Card, Suit


def chance_of_lead(hand: Outlook, card: Card) -> float:
    """The chance that my side takes the trick if I lead `card`."""
    left, partner, right = (guess[card.suit] for guess in hand.guesses)
    above = hand.reading.higher_out(card)
    # Second hand ducks with the master half the time, and then partner's second best wins.
    finesse = left.best * partner.chances[1] / 2 if above > 1 else 0
    by_rank = partner.best + finesse if above else 1
    return _with_ruffs(by_rank, partner.ruffs, 1 - (1 - left.ruffs) * (1 - right.ruffs))


def chance_of_trick(hand: Outlook, best: Card, is_ours: bool) -> float:
    """The chance that my side takes the trick on the table, if `best` heads it after my card."""
    table = hand.reading.table
    if len(table) == 3:
        return is_ours
    left, partner, _ = hand.guesses
    led, above = table[0].suit, hand.reading.higher_out(best)
    is_ruff = best.suit is not led
    # To beat a ruff, a seat must also be out of the suit led.
    left_may, partner_may = (left[led].void, partner[led].void) if is_ruff else (1, 1)
    left_ruffs, partner_ruffs = (0, 0) if is_ruff else (left[led].ruffs, partner[led].ruffs)
    if len(table) == 2:
        return is_ours * share(1 - left_may * left[best.suit].has_one_of(above) - left_ruffs)
    partner_wins, unbeaten = 0.0, 1.0
    for ours, theirs in zip(partner[best.suit].chances[:above], left[best.suit].chances, strict=False):
        partner_wins += unbeaten * ours * partner_may
        unbeaten *= 1 - ours * partner_may - theirs * left_may
    return _with_ruffs(partner_wins + unbeaten * is_ours, partner_ruffs, left_ruffs)


def tricks_in_suit(hand: Outlook, suit: Suit, ranks: list[int]) -> float:
    """What my cards should make, where `ranks` has the number of unseen cards above each."""
    left, _, right = hand.guesses
    tricks = 0.0
    for place, above in enumerate(ranks):
        its_round = place + above
        if its_round >= len(ranks):
            break
        makes = 1.0
        for higher in range(above):
            # A higher card is harmless if a touching card of mine drives it out, and worst on my left.
            if ranks[place + higher + 1] > above:
                makes *= 0.85 - left[suit].chances[higher] / 2
        if suit is not hand.reading.trump:
            for holding, trumps in ((left[suit], hand.left_trumps), (right[suit], hand.right_trumps)):
                makes *= 1 - 0.8 * trumps.has * share((its_round + 1.3 - holding.length) / 1.6)
        tricks += makes
    return tricks


def _with_ruffs(by_rank: float, partner_ruffs: float, they_ruff: float) -> float:
    """If both sides ruff, either may have the higher trump."""
    return (1 - they_ruff) * (partner_ruffs + (1 - partner_ruffs) * by_rank) + they_ruff * partner_ruffs / 2
