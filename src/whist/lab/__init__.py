"""For those who study the game: matches between players, baselines, training and an environment."""
