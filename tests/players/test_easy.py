from tests.players.positions import ordinary_views, position
from whist import Card, Rank
from whist.players.easy import Easy


def choices():
    return [(view, Easy().choose(view, seed)) for seed, view in enumerate(ordinary_views())]


def test_it_never_plays_absurdly():
    for view, card in choices():
        best, legal = view.trick.best, view.legal_cards
        if best is None:
            continue
        winners = [each for each in legal if each.beats(best, view.trump)]
        losers = [each for each in legal if each not in winners]
        is_partners, is_last = view.trick.winner is view.seat.partner, len(view.trick.cards) == 3
        if card in losers:
            plain = [each for each in losers if each.suit is not view.trump]
            assert card.rank == min(each.rank for each in plain or losers), view
        if is_partners and losers and (is_last or best.rank >= Rank.TEN or card.suit is not view.trick.led):
            assert card in losers, view
        if is_last and winners and not is_partners:
            assert card == min(winners), view


def test_it_knows_a_king_is_good_only_while_the_ace_is_fresh_in_mind():
    def leads(view):
        return {Easy().choose(view, seed) for seed in range(20)}

    king = Card.parse("HK")
    assert leads(position("432.K9.8765.654", "H2 H3 HA H4")) == {king}
    assert king not in leads(position("432.K9.876.654", "H2 H3 HA H4 DA D2 D3 D4"))


def test_the_seed_varies_its_lead_and_repeats_it():
    view = position("432.K987.876.654")
    leads = [Easy().choose(view, seed) for seed in range(20)]
    assert len(set(leads)) > 1
    assert leads == [Easy().choose(view, seed) for seed in range(20)]
