"""Where phones can reach this computer. Addresses come from its list of interfaces: nothing is sent."""

from __future__ import annotations

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from game.text.messages import Problem, msg

DEFAULT_PORT = 8427
EVERY_INTERFACE = "0.0.0.0"

#: Containers, virtual machines and tunnels, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|virbr|veth|lx[cd]|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|docker|podman|vbox|vmnet|vmware|virtual|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
#: From the most to the least usual in a home.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """From (interface name, IPv4 address) pairs, the usable addresses, the likeliest home network first."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, list[bool]]:
        name, address = interface[0], IPv4Address(interface[1])
        return bool(_VIRTUAL.search(name)), address.is_link_local, [address not in n for n in _HOME_NETWORKS]

    addresses = (IPv4Address(address) for _, address in sorted(interfaces, key=unlikeliness))
    return list(
        dict.fromkeys(str(each) for each in addresses if not (each.is_loopback or each.is_unspecified))
    )


def reachable_at(host: str) -> list[str]:
    """The addresses to offer for a server that listens on `host`."""
    if host not in (EVERY_INTERFACE, "::"):
        return [host]
    addresses = ranked(
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )
    if not addresses:
        raise Problem(msg("This computer is not on a network. Connect it to the same Wi-Fi as the phones."))
    return addresses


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
