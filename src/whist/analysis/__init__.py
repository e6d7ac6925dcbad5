"""Hints, the review of a hand, and the open-hands solver."""
