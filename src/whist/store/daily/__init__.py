"""The Daily and its leaderboards."""
