"""Reviews and deal links."""
