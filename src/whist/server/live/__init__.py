"""Sockets, and the news that they pass on."""
