"""Easy and Medium against the baselines, in tricks per hand, with each one's time for a choice."""

import argparse

from whist import Trumps
from whist.lab.arena import available_cores, run
from whist.lab.duplicate import Match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=800)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for first, second, partner, trumps in [
        ("easy", "tips", None, Trumps.LAST_CARD),
        ("medium", "tips", None, Trumps.LAST_CARD),
        ("medium", "tips", None, Trumps.OFF),
        ("medium", "tips", "tips", Trumps.LAST_CARD),
        ("medium", "easy", None, Trumps.LAST_CARD),
    ]:
        result = run(Match(first, second, partner, options.deals, options.seed, trumps), available_cores())
        title, pace = (
            f"{first} with {partner or first} against {second}, trumps {trumps}",
            result.paces["first"],
        )
        figures = f"{result.gain:+.3f} ± {result.standard_error:.3f}"
        print(f"{title:52} {figures}   mean {pace.mean_ms:.3f} ms, p99 {pace.p99_ms:.3f} ms", flush=True)


if __name__ == "__main__":
    main()
