import socket
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import segno

from game.phones import addresses
from game.phones.phones import Phones
from game.table.seating import Seating
from game.text.messages import Problem
from game.text.translator import Translator
from game.ui.qr_code import qr_modules
from tests.support.phone_loop import until


def interfaces(monkeypatch, down=(), **ips):
    held = {
        name: [SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)]
        for name, ip in ips.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: held)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in ips})


def test_the_home_network_comes_first_and_tunnels_last():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("Wi-Fi", "192.168.1.20"),
        ("wlan0:1", "192.168.1.20"),
    ]
    real, virtual = ["192.168.1.20", "10.0.0.7"], ["192.168.56.1", "10.8.0.2", "172.17.0.1"]
    assert addresses.ranked(found) == real + virtual


def test_only_ipv4_addresses_are_offered(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1", eth0="fe80::1", wlan0="192.168.0.9")
    assert addresses.reachable_at(addresses.EVERY_INTERFACE) == ["192.168.0.9"]


def test_a_live_cable_beats_the_stale_address_of_a_wifi_that_is_off(monkeypatch):
    interfaces(monkeypatch, down=["wlan0"], wlan0="192.168.0.9", eth0="10.0.0.7")
    assert addresses.reachable_at(addresses.EVERY_INTERFACE) == ["10.0.0.7"]


def test_a_change_of_network_is_noticed_even_after_a_spell_offline(monkeypatch):
    monkeypatch.setattr(addresses, "REREAD_SECONDS", 0.001)
    interfaces(monkeypatch, wlan0="192.168.0.9")
    with closing(addresses.AddressWatch(addresses.EVERY_INTERFACE)) as watch:
        readings = []
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: readings.append("offline") or {})
        until(lambda: len(readings) > 1)
        assert watch.addresses == ["192.168.0.9"]
        interfaces(monkeypatch, eth0="10.0.0.7")
        until(lambda: watch.addresses == ["10.0.0.7"])


def test_loopback_and_a_self_given_address_are_no_network(monkeypatch):
    interfaces(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(Problem, match="not on a network"):
        addresses.reachable_at(addresses.EVERY_INTERFACE)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(Problem, match=f"Port {port} is busy"):
            Phones(Seating(), Translator("en"), ("127.0.0.1", port), None)


@pytest.mark.parametrize(
    ("listen", "words"), [(("127.0.0.1\0", 0), "not an address"), (("127.0.0.1", 70000), "port 70000")]
)
def test_a_bad_host_or_port_is_a_sentence(listen, words):
    with pytest.raises(Problem, match=words):
        Phones(Seating(), Translator("en"), listen, None)


def test_the_chosen_address_is_in_the_url_and_is_kept(room, monkeypatch):
    monkeypatch.setattr("game.phones.addresses.reachable_at", lambda host: ["192.168.1.20", "10.0.0.7"])
    room.start_match()
    room.restart()
    room.phones.choose_address("not ours")
    assert room.phones.address == "192.168.1.20"
    room.phones.choose_address("10.0.0.7")
    room.restart()
    assert urlsplit(room.phones.url).hostname == "10.0.0.7"


def test_the_qr_code_holds_the_url_with_no_quiet_zone(room):
    expected = segno.make_qr(room.phones.url, error="m").matrix_iter(border=0)
    assert qr_modules(room.phones.url) == [list(row) for row in expected]
