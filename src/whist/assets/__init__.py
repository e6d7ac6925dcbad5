"""The files that a browser is given: the page and, for offline play, Python and its packages."""
