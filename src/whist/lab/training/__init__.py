"""Trains Hard's networks. Needs the `train` extra: Numba for the simulator and PyTorch for the learner."""
