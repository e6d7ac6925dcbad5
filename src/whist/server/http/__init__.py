"""What the routes share: the guard, identity, limits, refusals and invitations."""
