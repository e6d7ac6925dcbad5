"""Finished hands: listing, exporting and sharing them."""
