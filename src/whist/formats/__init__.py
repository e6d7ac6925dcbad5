"""Whist as text: PBN files and the bot protocol."""
