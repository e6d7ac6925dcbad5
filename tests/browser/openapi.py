"""Prints the server's OpenAPI description, from which `make lint` generates the page's types."""

import httpx2

from tests.serving import running_server

if __name__ == "__main__":
    with running_server() as server:
        print(httpx2.get(f"{server.url}/openapi.json", trust_env=False).raise_for_status().text)
