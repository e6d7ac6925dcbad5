"""Each player's finished hands."""
