"""The addresses at which other people can reach this server."""

from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def web_address(host: str, port: int | None) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def local_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be a home's first."""
    found = (IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = dict.fromkeys(str(each) for each in found if not (each.is_loopback or each.is_link_local))
    # Containers and virtual machines mostly take 172.x, and VPNs 100.x.
    return sorted(usable, key=lambda text: (not text.startswith("192.168."), not text.startswith("10.")))
