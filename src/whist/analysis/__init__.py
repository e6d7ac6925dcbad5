"""The coach (hints, readings and reviews), lessons, puzzles, and the open-hands solver."""
