"""Puzzles: positions from play in which one card is clearly best on what the seat can know."""
