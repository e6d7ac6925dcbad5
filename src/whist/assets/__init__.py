"""The files that a browser is given: the page, and for offline play the Python that runs behind it."""
