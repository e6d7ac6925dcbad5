"""One file for each command: NAME.py holds a function, or a Typer group, called NAME."""
