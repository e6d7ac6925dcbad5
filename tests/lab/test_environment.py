import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from whist import PACK, IllegalPlay
from whist.lab.environment import env
from whist.players.medium import Medium


# PettingZoo advises against observations that are dictionaries, which is how it asks for masks to be given.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each")
@pytest.mark.parametrize("trumps", ["last_card", "off"])
def test_it_passes_pettingzoos_api_test(trumps):
    api_test(env(trumps), num_cycles=60)


def test_it_passes_pettingzoos_seed_and_render_tests():
    seed_test(env, num_cycles=60)
    render_test(env)


def test_masks_observations_and_rewards_follow_the_hand():
    table, returns = env(), {}
    table.reset(seed=4)
    for agent in table.agent_iter():
        seen, reward, is_over, _, _ = table.last()
        view, returns[agent] = table.view(agent), returns.get(agent, 0) + reward
        held, trumps, turned, on_table, led, *played = (
            [PACK[action] for action in np.flatnonzero(row)] for row in seen["observation"]
        )
        assert [PACK[action] for action in np.flatnonzero(seen["action_mask"])] == list(view.legal_cards)
        assert (held, turned, {card.suit for card in trumps}) == (
            list(view.hand),
            [view.turned],
            {view.trump},
        )
        assert (set(on_table), set(led)) == (set(view.trick.cards), set(view.plays[::4]))
        assert [set(row) for row in played] == [set(view.played_by(view.seat.after(n))) for n in range(4)]
        if is_over:
            assert returns[agent] == 2 * view.tricks_won(view.seat.side) - 13
        table.step(None if is_over else PACK.index(Medium().choose(view)))
    assert len(returns) == 4


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env()
    table.reset(seed=1)
    before = table.view(table.agent_selection)
    for action in (PACK.index(before.unseen[0]), 52, -1, None):
        with pytest.raises(IllegalPlay):
            table.step(action)
    assert table.view(table.agent_selection) == before
