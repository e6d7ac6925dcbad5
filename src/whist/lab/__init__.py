"""For those who study the game: matches, baselines, training, puzzle mining and an environment."""
