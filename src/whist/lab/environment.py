"""One hand of whist as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from whist.rules.cards import PACK
from whist.rules.deal import format_holding, shuffled_pack
from whist.rules.errors import IllegalPlay, WhistError
from whist.rules.hand import Hand
from whist.rules.seats import SEATS
from whist.rules.trumps import Trumps
from whist.rules.view import View

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]
_SEAT_OF = {f"player_{place}": seat for place, seat in enumerate(SEATS)}
_AGENT_AT = {seat: agent for agent, seat in _SEAT_OF.items()}
_ACTION = {card: action for action, card in enumerate(PACK)}
_HELD, _TRUMPS, _TURNED, _ON_TABLE, _LED, _PLAYED_BY = range(6)
_SHAPE = (_PLAYED_BY + len(SEATS), len(PACK))


def env(trumps: Trumps | str = Trumps.LAST_CARD, render_mode: str | None = None) -> AECEnv:
    """A new environment. Its agents, `player_0` to `player_3`, sit North, East, South and West."""
    return OrderEnforcingWrapper(WhistEnv(Trumps(trumps), render_mode))


class WhistEnv(AECEnv):  # type: ignore[misc]
    """An action is a card's place in `whist.PACK`. Each trick pays its side's agents 1, and the others -1."""

    metadata: ClassVar = {"name": "whist_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(self, trumps: Trumps, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise WhistError(f"the render mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode, self.possible_agents = render_mode, list(_SEAT_OF)
        self._trumps, self._rng, self._hands_dealt = trumps, Random(), 0
        self._action_spaces = {agent: spaces.Discrete(len(PACK)) for agent in _SEAT_OF}
        self._observation_spaces = {agent: _observation_space() for agent in _SEAT_OF}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng, self._hands_dealt = Random(int(seed)), 0
        self._hands_dealt += 1
        self._hand = self._trumps.deal(shuffled_pack(self._rng), self._rng.choice(SEATS), self._hands_dealt)
        self.agents = list(_SEAT_OF)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = _AGENT_AT[self._hand.trick.leader]

    def step(self, action: int | None) -> None:
        """Raises IllegalPlay, and changes nothing, for an action that the mask rules out."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(PACK)):
            raise IllegalPlay(f"an action is a number from 0 to {len(PACK) - 1}, not {action!r}")
        hand = self._hand = self._hand.play(PACK[int(action)])
        self._cumulative_rewards[agent] = 0
        for each, seat in _SEAT_OF.items():
            self.rewards[each] = 0 if hand.trick.cards else 1 if seat.side is hand.trick.leader.side else -1
            self.terminations[each] = hand.is_over
        self._accumulate_rewards()
        self.agent_selection = _AGENT_AT[hand.turn or hand.trick.leader]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """What the agent may know, in the form that the built-in players take."""
        return self._hand.view(_SEAT_OF[agent])

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        view, mask = self.view(agent), np.zeros(len(PACK), np.int8)
        mask[[_ACTION[card] for card in view.legal_cards]] = 1
        return {"observation": _encode(view), "action_mask": mask}

    def render(self) -> str | None:
        """All four hands and the trick, for a person watching: printed, or in `ansi` mode returned."""
        if self.render_mode == "human":
            print(_picture(self._hand), end="\n\n")
        return _picture(self._hand) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _picture(hand: Hand) -> str:
    lines = [f"{seat} {format_holding(hand.held(seat))}, tricks {hand.tricks_won(seat)}" for seat in SEATS]
    table = " ".join(f"{seat}:{card}" for seat, card in hand.trick.plays)
    return "\n".join([*lines, f"trumps {hand.trump or 'none'}, table {table or 'empty'}"])


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 13, _SHAPE, np.int8), action_mask=spaces.Box(0, 1, (len(PACK),), np.int8)
    )


def _encode(view: View) -> NDArray[np.int8]:
    rows = np.zeros(_SHAPE, np.int8)
    marked = {
        _HELD: view.hand,
        _TRUMPS: [card for card in PACK if card.suit is view.trump],
        _TURNED: [view.turned] if view.turned else [],
        _ON_TABLE: view.trick.cards,
        _LED: view.plays[::4],
    }
    for row, cards in marked.items():
        rows[row, [_ACTION[card] for card in cards]] = 1
    for place in range(len(SEATS)):
        for trick_number, card in enumerate(view.played_by(view.seat.after(place)), 1):
            rows[_PLAYED_BY + place, _ACTION[card]] = trick_number
    return rows
