"""`whist`, with chance taken out: every table gets the same deals and replies, on any day, in any order."""

from random import Random


def cpu_seed(sitting):
    """Unlike the real one, it owes nothing to the table's random id."""
    return sitting.table.deal_number


def main():
    from whist.cli import app
    from whist.club import daily, dealing
    from whist.server import hard_turns, services, tables

    services.shuffled_hand = lambda table: dealing.shuffled_hand(table, Random(table.deal_number))
    tables.cpu_seed = hard_turns.cpu_seed = cpu_seed
    daily.seed_for = lambda _secret, _day: "the same deals every day"
    daily.reply_seed = lambda _day, _position: 0
    app.main()


if __name__ == "__main__":
    main()
