"""`whist`, with chance taken out: every table gets the same deals and replies, on any day, in any order."""

from functools import partial
from random import Random

from whist.service.ports import Randomness


class SameEverywhere(Randomness):
    def shuffler(self, deal_number):
        return Random(deal_number)

    def cpu_seed(self):
        return 0

    def day_seed(self, secret, day):
        return "the same deals every day"


def main():
    from whist.cli import app
    from whist.server import launch

    launch.run = partial(launch.run, randomness=SameEverywhere())
    app.main()


if __name__ == "__main__":
    main()
