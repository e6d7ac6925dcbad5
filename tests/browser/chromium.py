"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

# The headless shell comes first: it opens a page with a third of the work.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A name for loopback that, like an address on a home network, is not a secure context.
    "--host-resolver-rules=MAP whist.test 127.0.0.1",
]


class NoChromium(Exception):
    pass


def launch(playwright):
    """Start the browser named by $CHROMIUM, else the one on PATH, else Playwright's own."""
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    path = os.environ.get("CHROMIUM") or on_path or playwright.chromium.executable_path
    if not Path(path).exists():
        raise NoChromium(
            "The browser tests need Chromium, and none was found. Install it with your package manager, "
            "or run `python -m playwright install chromium`, or set CHROMIUM to its path."
        )
    return playwright.chromium.launch(executable_path=path, args=FLAGS)
