"""What speaks for and against a card. `python -m benchmarks.medium_points` fits the points."""
