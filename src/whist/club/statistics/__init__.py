"""A player's statistics, worked out from their finished hands."""
