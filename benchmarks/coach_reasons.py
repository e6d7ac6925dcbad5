"""How often does the coach have a specific reason, and how long does it take? It can also print a sample.

Easy and Medium take turns in South's seat, beside Hard and against Mediums, at assorted scores.
Each of South's real choices gets a hint, a "Why not?" about another card and a review. Each of North's gets
a "Why?".
"""

import argparse
import time
from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.review import spread
from whist import Card, Game, Hand, Rules, Score, Seat, Stakes, Suit, Trumps, View
from whist.analysis import prose
from whist.analysis.assessment import assess
from whist.analysis.findings import judge
from whist.analysis.hints import Advice, advise
from whist.analysis.review import Choice
from whist.players import Level

READER = Seat.SOUTH
HINT, WHY_NOT, REVIEW, WHY = SOURCES = "Hint", "Why not", "Review of your", "Why did partner play"


class Sample(NamedTuple):
    source: str
    view: View
    advice: Advice
    words: prose.Prose


def played(seed: int) -> tuple[Hand, Stakes]:
    rng = Random(seed)
    rules = Rules(trumps=Trumps.OFF if seed % 10 == 9 else Trumps.LAST_CARD)
    hand, stakes = Game.start(rules, rng).hand, Stakes(Score(rng.randrange(5), rng.randrange(5)), rules)
    levels = {READER: Level.MEDIUM if seed % 2 else Level.EASY, READER.partner: Level.HARD}
    while seat := hand.turn:
        hand = hand.play(levels.get(seat, Level.MEDIUM).player().choose(hand.view(seat, stakes), seed))
    return hand, stakes


def samples(seed: int, hint_seconds: list[float]) -> Iterator[Sample]:
    (hand, stakes), rng = played(seed), Random(seed)
    for place, card in enumerate(hand.plays):
        before = hand.rewind(place)
        if before.turn.side is not READER.side or len(before.legal_cards) == 1:
            continue
        view, start = before.view(before.turn, stakes), time.process_time()
        assessment = assess(view)
        hint = advise(assessment, assessment.best)
        hint_seconds.append(time.process_time() - start)
        choice = Choice(view, judge(assessment, card))
        yield Sample(
            REVIEW if view.seat is READER else WHY, view, choice.judgement.advice, choice.comment(READER)
        )
        if view.seat is READER:
            other = advise(assessment, rng.choice(assessment.ranking[1:]))
            for source, advice in ((HINT, hint), (WHY_NOT, other)):
                yield Sample(source, view, advice, advice.words)


def short(card: Card) -> str:
    return card.suit.symbol + card.rank.letter.replace("T", "10")


def by_suit(cards: Iterable[Card]) -> str:
    ranks = {suit: [short(card)[1:] for card in cards if card.suit is suit] for suit in Suit}
    return "  ".join(f"{suit.symbol} {' '.join(held) or '-'}" for suit, held in ranks.items())


def described(sample: Sample) -> str:
    source, view, advice, words = sample
    tricks = [f"{each.leader}: {' '.join(map(short, each.cards))}" for each in (*view.tricks, view.trick)]
    turned = f"{view.dealer} dealt and turned {short(view.turned)}" if view.turned else "No trumps"
    score, won = view.stakes.score, view.tricks_won(READER.side)
    return "\n    ".join(
        [
            f"{turned}. Score NS {score.ns}, EW {score.ew}. Tricks NS {won}, EW {len(view.tricks) - won}.",
            f"Tricks so far: {' | '.join(tricks[:-1]) or 'none'}",
            f"{view.seat} holds {by_suit(view.hand)}",
            f"On the table, {tricks[-1]}" if view.trick.cards else f"{view.seat} is on lead",
            f"{source}{'' if source == HINT else ' ' + short(advice.card)}: {prose.plain(words)}",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20)
    parser.add_argument("--seed", type=int, default=90_000)
    parser.add_argument("--show", type=int, default=0, help="print this many explanations in their positions")
    options = parser.parse_args()
    seconds: list[float] = []
    found = [each for seed in range(options.hands) for each in samples(options.seed + seed, seconds)]
    if options.show:
        print("You are South, and game is 5 points. Each trick gives its leader, then its cards clockwise.")
    shuffled = Random(0).sample(found, len(found))
    one_a_position = list({sample.view: sample for sample in shuffled}.values())
    for number, sample in enumerate(
        Random(1).sample(one_a_position, min(options.show, len(one_a_position))), 1
    ):
        print(f"\n{number}. {described(sample)}")
    print()
    for source in SOURCES:
        given = [each.advice.explanation.is_specific for each in found if each.source == source]
        print(f"{source}: {fmean(given):.1%} of {len(given)} have a specific reason")
    print(f"Processor time for a hint: {spread(seconds)}")


if __name__ == "__main__":
    main()
