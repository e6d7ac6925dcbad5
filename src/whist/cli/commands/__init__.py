"""A file a command: NAME.py holds a function, or a Typer group, called NAME."""
