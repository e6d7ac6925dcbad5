"""How hard the shipped puzzles are, and whether they are still fair and explained with today's players."""

import argparse
from collections import Counter
from random import Random

from whist import Card
from whist.analysis import prose
from whist.analysis.assessment import assess
from whist.analysis.puzzles.explanation import compare, explain_answer, tempting_card
from whist.analysis.puzzles.puzzle import shipped
from whist.lab.mining import margin, solve
from whist.players import Level
from whist.players.hard import Hard


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=100, help="how many to solve and explain again")
    parser.add_argument("--show", action="store_true", help="print their explanations")
    options = parser.parse_args()
    offered = [puzzle for puzzle in shipped().values() if not puzzle.retired]
    print(f"{len(offered)} offered and {len(shipped()) - len(offered)} retired")
    print(f"{sum(puzzle.rating >= 1200 for puzzle in offered)} are rated 1200 or more")
    print(dict(Counter(puzzle.theme for puzzle in offered).most_common()))
    for name, player in (
        ("Easy", Level.EASY.player()),
        ("Medium", Level.MEDIUM.player()),
        ("The network", Hard(0)),
    ):
        print(f"{name} misses {sum(str(player.choose(each.view)) not in each.answers for each in offered)}")

    counts = Counter()
    for puzzle in Random(1).sample(offered, options.sample):
        view, answers = puzzle.view, list(map(Card.parse, puzzle.answers))
        assessment = assess(view)
        tempting = tempting_card(assessment, answers)
        counts["the solver agrees on fresh layouts"] += margin(list(solve(view, seed=77)), answers) > 0
        counts["the coach's best card is an answer"] += assessment.best in answers
        counts["the reason is complete"] += compare(assessment, assessment.best, tempting).is_complete
        if options.show:
            print(puzzle.id, puzzle.theme, prose.plain(explain_answer(view, answers, tempting)))
    for name, count in counts.items():
        print(f"In {count} of {options.sample}, {name}")


if __name__ == "__main__":
    main()
