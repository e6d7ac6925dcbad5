"""The long storm: two servers killed at random, PostgreSQL crashed, workers killed, requests repeated.

It fails unless every acknowledged card is in the log exactly once, no table stalled, and each log replays
to its stored scores.
"""

import argparse

from tests.hosting.storm import weather
from tests.postgresql import running_postgresql

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2)
    asked = parser.parse_args()
    with running_postgresql(durable=True) as postgresql:
        for what, count in weather(postgresql, asked.kills, asked.seed).items():
            print(f"{count:>7,} {what}")
    print("No card was lost or played twice, no table stalled, and every log replays to its scores.")
