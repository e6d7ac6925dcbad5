"""Players: their profiles, and how a browser signs in as one."""
