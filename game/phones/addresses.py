"""Where phones can reach this computer. Addresses come from its list of interfaces: nothing is sent."""

from __future__ import annotations

import errno
import re
import socket
import threading
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import psutil

from game.text.messages import Problem, msg

DEFAULT_PORT = 8427
EVERY_INTERFACE = "0.0.0.0"
REREAD_SECONDS = 3.0

#: Containers, virtual machines and tunnels, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|virbr|veth|lx[cd]|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|docker|podman|vbox|vmnet|vmware|virtual|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
#: VirtualBox's, which Windows names like any Ethernet.
_HOST_ONLY = IPv4Network("192.168.56.0/24")
#: From the most to the least usual in a home.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """From (interface name, IPv4 address) pairs, the usable addresses, the likeliest home network first."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, list[bool]]:
        name, address = interface[0], IPv4Address(interface[1])
        is_virtual = bool(_VIRTUAL.search(name)) or address in _HOST_ONLY
        return is_virtual, [address not in network for network in _HOME_NETWORKS]

    addresses = (IPv4Address(address) for _, address in sorted(interfaces, key=unlikeliness))
    return list(dict.fromkeys(str(each) for each in addresses if _is_usable(each)))


def _is_usable(address: IPv4Address) -> bool:
    """A computer gives itself a link-local address (169.254) when no router answers."""
    return not (address.is_loopback or address.is_unspecified or address.is_link_local)


def reachable_at(host: str) -> list[str]:
    """The addresses to offer for a server that listens on `host`."""
    if host not in (EVERY_INTERFACE, "::"):
        return [host]
    # An adapter that is unplugged or switched off may keep its last address.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    addresses = ranked(
        (name, each.address)
        for name, held in psutil.net_if_addrs().items()
        for each in held
        if each.family == socket.AF_INET and name not in down
    )
    if not addresses:
        raise Problem(msg("This computer is not on a network. Connect it to the same Wi-Fi as the phones."))
    return addresses


class AddressWatch:
    """Keeps `addresses` up to date, on a thread of its own: Windows can take several frames to answer."""

    def __init__(self, host: str) -> None:
        """Raises Problem if there is no network. If it goes later, the last addresses stay."""
        self.addresses = reachable_at(host)
        self._closed = threading.Event()
        threading.Thread(target=self._watch, args=(host,), name="addresses", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _watch(self, host: str) -> None:
        while not self._closed.wait(REREAD_SECONDS):
            with suppress(Problem, OSError):
                self.addresses = reachable_at(host)


def listen_on(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            sentence = msg("Port {port} is busy. Close the program that uses it, or use --listen.", port=port)
        elif code == errno.EACCES or isinstance(error, OverflowError):
            sentence = msg("The game may not use port {port}. Choose another with --listen.", port=port)
        else:
            sentence = msg("{host} is not an address of this computer. Check --listen.", host=host)
        raise Problem(sentence) from error
