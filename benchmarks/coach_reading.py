"""Are the chances in a reading of the cards true? Each is set against the real deal, in tenths.

Every seat is drawn from Easy, Medium and Hard's network. One position of each hand is read, and chances
that are certain are left out.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from whist import Game, Rules, Seat, Trumps
from whist.analysis.reading import read_the_cards
from whist.players import Level
from whist.players.hard import Hard


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=70_000)
    options = parser.parse_args()
    company, tenths = [Level.EASY.player(), Level.MEDIUM.player(), Hard(0)], defaultdict(list)
    for seed in range(options.seed, options.seed + options.hands):
        rng = Random(seed)
        hand = Game.start(Rules(trumps=Trumps.OFF if seed % 10 == 9 else Trumps.LAST_CARD), rng).hand
        players = {seat: rng.choice(company) for seat in Seat}
        for _ in range(rng.randrange(4, 46)):
            hand = hand.play(players[hand.turn].choose(hand.view(hand.turn), seed))
        for hidden in read_the_cards(hand.view(hand.turn)):
            for card, chance in hidden.honours.items():
                if 0 < chance < 1:
                    tenths[int(chance * 10)].append((chance, card in hand.held(hidden.seat)))
    for tenth, cases in sorted(tenths.items()):
        said, true = (100 * fmean(each) for each in zip(*cases, strict=True))
        print(f"From {10 * tenth:2}%: said {said:4.1f}, true {true:4.1f} ({len(cases)})")


if __name__ == "__main__":
    main()
