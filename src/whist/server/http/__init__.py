"""What HTTP routes share: security checks, authentication, limits, errors and invitations."""
