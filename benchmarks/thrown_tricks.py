"""Can a player climb the Daily's board by giving a trick away?

Medium plays all four seats of many Dailies. Each is then played again with one thing changed:
first on paper, with one trick moved to the opponents, and then with the cards, with South once
playing a losing card in place of one that was taking the trick.
"""

import argparse
from collections import Counter
from random import Random

from tests.dailies import result_of
from whist import Game
from whist.club.daily.deals import MOST_HANDS, RULES, SEAT, dealt_hand
from whist.players import Level

MEDIUM = Level.MEDIUM.player()


def losing_card(view, card):
    """South's lowest card that loses the trick, if the opponents hold it and `card` would take it."""
    trick = view.trick
    if not trick.cards or trick.winner.side is SEAT.side:
        return None
    best = dict(trick.plays)[trick.winner]
    losers = [other for other in view.legal_cards if not other.beats(best, view.trump)]
    return min(losers, key=lambda other: other.rank) if losers and card.beats(best, view.trump) else None


def play_on(game, seed, chances=None):
    """The tricks of each hand once the game is over. `chances` gathers the games with a trick thrown."""
    while not game.is_over:
        if game.hand.is_over:
            game = game.continue_with(dealt_hand(seed, game.hand_number + 1))
        view = game.view(game.hand.turn)
        card = MEDIUM.choose(view)
        if chances is not None and view.seat is SEAT and (loser := losing_card(view, card)):
            chances.append(game.play(loser))
        game = game.play(card)
    return [tally.tricks[SEAT.side] for tally in (*game.earlier, game.tally)]


def outcome(changed, honest):
    gain = result_of(changed).merit - result_of(honest).merit
    return "better" if gain > 0 else "worse" if gain else "equal"


def report(title, counts):
    print(f"{title}: {counts['better']} better, {counts['equal']} equal, {counts['worse']} worse")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=600)
    rng, on_paper, with_cards, no_gain = Random(0), Counter(), Counter(), Counter()
    for seed in map(str, range(parser.parse_args().days)):
        chances = []
        honest = play_on(Game(RULES, dealt_hand(seed, 1)), seed, chances)
        for hand in (hand for hand, taken in enumerate(honest) if taken):
            # Should the game now go on longer, it goes as well as it possibly can.
            fewer = [taken - (number == hand) for number, taken in enumerate(honest)] + [13] * MOST_HANDS
            on_paper[outcome(fewer, honest)] += 1
        if chances:
            thrown = play_on(rng.choice(chances), seed)
            with_cards[outcome(thrown, honest)] += 1
            if all(ours <= before for ours, before in zip(thrown, honest, strict=False)):
                no_gain[outcome(thrown, honest)] += 1
    report("One trick fewer in one hand", on_paper)
    report("A winning card held back", with_cards)
    report("  of which, where that won no extra trick later", no_gain)


if __name__ == "__main__":
    main()
