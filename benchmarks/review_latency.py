"""How long a player waits for a review, over HTTP. The first hand also pays for starting the worker."""

import argparse
import time
from dataclasses import asdict

import httpx2

from benchmarks.review import REVIEWED, played_hand, spread
from tests.serving import running_server
from whist.players import Level
from whist.service.hands import HandRecord


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20)
    first, whole = [], []
    with running_server() as server, httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        for seed in range(parser.parse_args().hands):
            asked = {"hand": asdict(HandRecord.of(played_hand(Level.MEDIUM, seed))), "seat": REVIEWED}
            start = time.perf_counter()
            review = http.post("/api/reviews", json=asked).raise_for_status().json()
            first.append(time.perf_counter() - start)
            while review["done"] < review["steps"]:
                review = http.post("/api/reviews", json=asked).raise_for_status().json()
            whole.append(time.perf_counter() - start)
    print(f"On a new server: first result in {first[0]:.2f} s, whole hand in {whole[0]:.2f} s")
    print(f"First result after that: {spread(first[1:])}")
    print(f"Whole hand after that:   {spread(whole[1:])}")


if __name__ == "__main__":
    main()
