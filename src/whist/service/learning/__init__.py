"""Lessons, puzzles, and what a player has made of them."""
