"""What every request passes through: the guard, identity and limits."""
