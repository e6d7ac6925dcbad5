"""`whist`, with chance taken out: every table gets the same deals and replies, on any day, in any order."""

from functools import partial
from random import Random

from whist.server.jobs import worker
from whist.server.jobs.worker import hard_card
from whist.service.ports import Randomness


class SameEverywhere(Randomness):
    def shuffler(self, deal_number):
        return Random(deal_number)

    def cpu_seed(self):
        return 0

    def day_seed(self, secret, day):
        return "the same deals every day"


def quick_hard_card(view, seed, effort):
    """Hard with a small search, since at its full one a Daily’s yardsticks take a minute to play."""
    return hard_card(view, seed, effort / 64)


def main():
    from whist.cli import app
    from whist.server import launch

    worker.hard_card = quick_hard_card
    launch.run = partial(launch.run, randomness=SameEverywhere())
    app.main()


if __name__ == "__main__":
    main()
