"""A host of plain files on loopback, with a site under a sub-path."""

from datetime import UTC, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch

from whist.assets import files
from whist.assets.folder import write_site
from whist.assets.runtime import runtime

# Python's shuffles draw on this, so that every run of a test is dealt the same cards.
SEEDED = b"""
let drawn = 1;
crypto.getRandomValues = (bytes) => {
  for (let i = 0; i < bytes.length; i++) bytes[i] = (drawn = (drawn * 48271) % 2147483647) >> 8;
  return bytes;
};
"""
# The Daily's deals come from the date, so Python is told that the tests began at one noon.
SHIFT_MS = (datetime(2026, 3, 10, 12, tzinfo=UTC) - datetime.now(UTC)).total_seconds() * 1000
SEEDED += f"{{ const now = Date.now; Date.now = () => now() + {SHIFT_MS:.0f}; }}\n".encode()


def seeded_site(note=b""):
    """A site's files. Another `note` makes another release."""
    read, worker = files._read, "client/device/worker/main.js"

    def with_seed(folder):
        found = read(folder)
        return found | {worker: found[worker] + SEEDED + note} if worker in found else found

    with patch.object(files, "_read", with_seed):
        return files.page_files("site", runtime(print))


class FileHost:
    """`asked` has each path that was fetched.

    Paths that end with `broken` arrive cut short, and those that end with `broken_once` do so the first time.
    WebAssembly is served with the wrong type, as some hosts serve it.
    """

    def __init__(self, folder, site):
        self._folder, self.asked, self.broken, host = folder, [], None, self
        self.broken_once = None
        self.publish(site)

        class Handler(SimpleHTTPRequestHandler):
            extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

            def log_message(self, *_):
                pass

            def copyfile(self, source, output):
                host.asked.append(self.path)
                is_first = host.asked.count(self.path) == 1
                broken = host.broken or (is_first and host.broken_once)
                output.write(source.read(10 if broken and self.path.endswith(broken) else -1))

            def send_head(self):
                # It dates files to the second, and a test publishes faster than that.
                del self.headers["If-Modified-Since"]
                return super().send_head()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}/games/whist/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def publish(self, site):
        write_site(self._folder / "games/whist", site)

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
