"""The addresses at which other people can reach this server."""

import re
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return f".{host}".lower().rstrip(".").endswith(".localhost")


def names_loopback(host_header: str) -> bool:
    """Whether a Host header, such as "localhost:1742" or "[::1]", names this machine's loopback."""
    match = re.fullmatch(r"\[([\w:.]+)\](?::\d+)?|([\w.-]+)(?::\d+)?", host_header)
    return match is not None and is_loopback(match[1] or match[2])


def web_address(host: str, port: int | None) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def invitation_address(host: str, port: int) -> str:
    """The address at which others are likeliest to reach a server that listens on `host`."""
    if host in EVERY_INTERFACE:
        host = next(iter(local_addresses()), "127.0.0.1")
    return web_address(host, port)


def local_addresses() -> list[str]:
    """This machine's addresses on its networks, with those typical of a home network first."""
    found = (IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = dict.fromkeys(str(each) for each in found if not (each.is_loopback or each.is_link_local))
    # Containers and virtual machines mostly take 172.x, and VPNs 100.x.
    return sorted(usable, key=lambda text: (not text.startswith("192.168."), not text.startswith("10.")))
