"""Listening, and the addresses at which the server can then be found."""

import errno
import ipaddress
import socket

import psutil
from tornado.netutil import bind_sockets

from lore_widgets.core.errors import LoreError

EVERYWHERE = ("0.0.0.0", "::", "")
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "wg", "tailscale")
"""How the interfaces of containers and VPNs are named. A friend's phone is on none of them."""


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise LoreError(
                f"Port {port} is in use, perhaps by another Lore Widgets. "
                "Stop that, or choose another port with --port."
            ) from error
        cause = getattr(error, "strerror", None) or "that is not an address"
        raise LoreError(f"Cannot listen on {host}, port {port}: {cause}.") from error


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest first. It reads the interfaces and sends nothing."""
    states = psutil.net_if_stats()
    found = [
        (name, ipaddress.ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in states and states[name].isup
    ]
    found.sort(key=lambda each: (each[0].lower().startswith(VIRTUAL), not each[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def url_of(host: str, port: int, base_url: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_url}"
