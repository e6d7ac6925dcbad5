"""Counting every byte that a browser is sent: headers, socket and service worker included."""

import asyncio
import threading
from urllib.parse import urlsplit

from tests.browser.helpers import button
from tests.browser.table.player import legal_cards


class Relay:
    """A port on loopback that passes everything to the server and back."""

    def __init__(self, server_url):
        self.downloaded = 0
        self.round_trip = 0.0
        self._server = urlsplit(server_url)
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        listening = asyncio.run_coroutine_threadsafe(
            asyncio.start_server(self._connect, "127.0.0.1", 0), loop
        )
        self.url = f"http://127.0.0.1:{listening.result().sockets[0].getsockname()[1]}"

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection(self._server.hostname, self._server.port)
        both_ways = self._pass(from_browser, to_server, False), self._pass(from_server, to_browser, True)
        await asyncio.gather(*both_ways, return_exceptions=True)

    async def _pass(self, source, sink, counted):
        try:
            while data := await source.read(1 << 16):
                self.downloaded += len(data) * counted
                await asyncio.sleep(self.round_trip / 2)
                sink.write(data)
        finally:
            sink.close()


def bytes_to_first_card(page, relay):
    page.goto(relay.url)
    button(page, "New game").tap()
    legal_cards(page).first.wait_for()
    return relay.downloaded
