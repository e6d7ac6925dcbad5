"""The PBN reader's time against the size of the file, for a tournament's records and for awkward text.

Time is linear if the seconds per megabyte stay level along each row.
"""

import argparse
import time
from contextlib import suppress
from random import Random

from whist import Game
from whist.formats import pbn

AWKWARD = {
    "unclosed comments": "{ ",
    "unclosed tags": '[Event "',
    "unclosed tags, one a line": '[Event "a\n',
    "escaped quotes": '[a"\\"]',
    "near deals": "N:AKQ.JT9. ",
    "one endless trick": '[Play "N"]' + "SA " * 100_000,
    "blank lines": " \n",
    "a long value inherited": f'[Contract "{"x" * 200_000}"]' + '\n\n[Contract "#"]' * 20_000,
    "tiny records, standing tags": "".join(f'[T{n} "##x"]' for n in range(40)) + '\n\n[Board "1"]' * 20_000,
}


def tournament() -> str:
    rng, entries = Random(1), []
    for board in range(1, 101):
        game = Game.start(rng=rng)
        while not game.hand.is_over:
            game = game.play(rng.choice(game.hand.legal_cards))
        entries.append(pbn.Entry(game.hand, board=board))
    return pbn.write(entries) + "\n"


def seconds_per_megabyte(piece: str, megabytes: float) -> float:
    data = (piece * max(1, round(megabytes * 1e6 / len(piece)))).encode()[: pbn.MAX_BYTES]
    start = time.process_time()
    with suppress(pbn.PbnError):
        pbn.read(data)
    return (time.process_time() - start) / len(data) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=float, default=[0.5, 1, 4], help="in megabytes, up to 20")
    sizes = parser.parse_args().sizes
    print(f"{'CPU seconds per MB':28}", *(f"{size:5g} MB" for size in sizes))
    for name, piece in {"fully played records": tournament(), **AWKWARD}.items():
        print(f"{name:28}", *(f"{seconds_per_megabyte(piece, size):8.2f}" for size in sizes), flush=True)


if __name__ == "__main__":
    main()
