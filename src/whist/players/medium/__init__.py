"""Medium: a sound club player, made of named rules."""

from whist.players.medium.player import Decision, Medium, Rule, decide

__all__ = ["Decision", "Medium", "Rule", "decide"]
