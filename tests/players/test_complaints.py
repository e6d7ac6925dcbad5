import pytest

from tests.players.complaints import FAMILIES, game_is_cashed, game_is_taken, positions
from whist.players.hard import Hard
from whist.players.medium import Medium

SIZE = 10
families = pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__)


def failures(player, family):
    chosen = ((view, player.choose(view), acceptable) for view, acceptable in positions(family, SIZE))
    return [(view, card) for view, card, acceptable in chosen if card not in acceptable]


@pytest.mark.slow
@families
def test_medium_gives_no_cause_for_complaint(family):
    assert failures(Medium(), family) == []


@pytest.mark.slow
@families
def test_hard_gives_cause_once_in_ten_at_most(family):
    """Hard may depart from a convention where its search shows a clear gain."""
    assert len(failures(Hard(), family)) <= SIZE // 10


@pytest.mark.slow
@pytest.mark.parametrize("family", [game_is_taken, game_is_cashed])
def test_hard_never_risks_a_certain_game_for_extra_tricks(family):
    assert [view for view, acceptable in positions(family, 40) if Hard().choose(view) not in acceptable] == []
