"""A proxy on loopback between the browser and a club, which can fail as a CDN or a weak signal does."""

import asyncio
import re
import threading
from urllib.parse import urlsplit


class Proxy:
    """`held` has the first line of each request that it has kept from the club."""

    def __init__(self, server_url):
        self._server, self._fault, self.held = urlsplit(server_url), None, []
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._listener = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def fail(self, status, pattern=" /"):
        """Answer the requests that match with this status, or with None never answer them."""
        self._fault = re.compile(pattern.encode()), status

    def mend(self):
        self._fault = None

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection(self._server.hostname, self._server.port)
        both_ways = self._pass(from_browser, to_server, to_browser), self._pass(from_server, to_browser)
        await asyncio.gather(*both_ways, return_exceptions=True)

    async def _pass(self, source, sink, to_browser=None):
        try:
            while data := await source.read(1 << 16):
                first_line = data.partition(b"\r\n")[0]
                if to_browser and (fault := self._fault) and fault[0].search(first_line):
                    self.held.append(first_line.decode())
                    if fault[1]:
                        head = f"HTTP/1.1 {fault[1]} Error\r\nConnection: close\r\nContent-Length: 5\r\n\r\n"
                        to_browser.write(f"{head}Down!".encode())
                    await source.read()
                    return
                sink.write(data)
        finally:
            sink.close()
