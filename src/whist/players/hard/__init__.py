"""Hard: a network trained by self-play, with inference from the play and search over sampled layouts."""

from whist.players.hard.player import DEFAULT_SAMPLES, Departure, Estimate, Hard

__all__ = ["DEFAULT_SAMPLES", "Departure", "Estimate", "Hard"]
