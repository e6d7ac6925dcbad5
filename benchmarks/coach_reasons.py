"""How often does the coach have a specific reason, how long does it take, and does each "if" hold?

Easy and Medium play South's cards among Mediums, at assorted scores. Every real choice gets a hint and a
review. A reason is specific unless it only reports how the cards fared. Each "if" is then tried on fresh
layouts, where it holds if the better card gains when the guess is right, and more than when it is wrong.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.review import spread
from whist import Game, Hand, Rules, Score, Seat, Stakes, Trumps, View
from whist.analysis import prose
from whist.analysis.explaining import Explanation, Ground, Kind
from whist.analysis.findings import find
from whist.analysis.hints import hint
from whist.analysis.knowledge import Knowledge
from whist.analysis.review import Verdict, choices
from whist.analysis.trials import try_out
from whist.players import Level

SEAT = Seat.SOUTH


def played(level: Level, seed: int) -> tuple[Hand, Stakes]:
    rng = Random(seed)
    rules = Rules(trumps=Trumps.OFF if seed % 10 == 9 else Trumps.LAST_CARD)
    hand, stakes = Game.start(rules, rng).hand, Stakes(Score(rng.randrange(5), rng.randrange(5)), rules)
    while seat := hand.turn:
        player = (level if seat is SEAT else Level.MEDIUM).player()
        hand = hand.play(player.choose(hand.view(seat, stakes), seed))
    return hand, stakes


def ifs(view: View, explanation: Explanation) -> Iterator[tuple[bool, float]]:
    """For each "if": whether it holds on fresh layouts, and how far out its chance was."""
    for point in explanation.points:
        if point.kind.ground is Ground.HINGE:
            trial = try_out(view, [explanation.card, explanation.rival], samples=400, seed=1)
            right = Knowledge(view, trial.layouts).outcomes(point.guess)
            gains = list(zip(trial.gains(explanation.card, explanation.rival), right, strict=True))
            inside, outside = (fmean([g for g, r in gains if r is side] or [0]) for side in (True, False))
            yield inside > max(outside, 0), abs(fmean(right) - point.chance)


def position(view: View) -> str:
    def ranks(cards):
        return " ".join(f"{s}:{''.join(c.rank.letter for c in cards if c.suit == s) or '-'}" for s in "SHDC")

    tricks = " ".join(f"{t.leader}({' '.join(map(str, t.cards))})" for t in (*view.tricks, view.trick))
    score = view.stakes.score
    return f"{ranks(view.hand)} | turned {view.turned} by {view.dealer} | {score.ns}-{score.ew} | {tricks}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20, help="for each level")
    parser.add_argument("--seed", type=int, default=90_000)
    parser.add_argument("--show", type=int, default=0, help="print so many explanations in their positions")
    options = parser.parse_args()
    found, hint_times, review_times = [], [], []
    for number in range(2 * options.hands):
        hand, stakes = played(Level.MEDIUM if number % 2 else Level.EASY, options.seed + number)
        start = time.process_time()
        made = choices(hand, SEAT, find(hand, SEAT, stakes=stakes))
        review_times.append(time.process_time() - start)
        for choice in (each for each in made if each.verdict is not Verdict.FORCED):
            view = hand.rewind(choice.play).view(SEAT, stakes)
            found.append(("mistakes" if choice.better else "other choices", view, choice.note.explanation))
            start = time.process_time()
            found.append(("hints", view, hint(view).explanation))
            hint_times.append(time.process_time() - start)
    for sort, view, each in Random(0).sample(found, min(options.show, len(found))):
        print(f"{position(view)}\n  {sort}, {each.card} not {each.rival}: {prose.plain(each.words(SEAT))}")
    for sort in ("hints", "mistakes", "other choices"):
        given = [each for its_sort, _, each in found if its_sort == sort]
        kinds: Counter[Kind] = Counter(each.points[0].kind for each in given)
        [(commonest, times)] = kinds.most_common(1)
        print(
            f"{sort}: {fmean(each.is_specific for each in given):.1%} of {len(given)} specific,"
            f" opening with {len(kinds)} kinds, the commonest {commonest.name} at {times / len(given):.0%}"
        )
    held, misses = zip(
        *(each for _, view, explanation in found for each in ifs(view, explanation)), strict=True
    )
    print(
        f"ifs: {sum(held)} of {len(held)} hold, and their chances are out by {fmean(misses):.1%} on average"
    )
    print(f"CPU time for a hint:   {spread(hint_times)}\nCPU time for a review: {spread(review_times)}")


if __name__ == "__main__":
    main()
