"""Where the server can be reached, and whom it trusts there."""

import ipaddress
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

from greenroom.stage.tls import Tls

# Twisted's Windows reactor fails near 512 sockets; the rest is left for pages being fetched.
WINDOWS_SOCKETS = 440
_SPARE_FILES = 200
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "vbox", "vmnet", "utun", "tun", "tailscale", "wg")


@dataclass
class Network:
    """`hosts` are names that the server answers to, besides its own and its certificate's."""

    port: int
    lan: bool = False
    hosts: tuple[str, ...] = ()
    remote_director: bool = False
    tls: Tls | None = None
    max_sockets: int = WINDOWS_SOCKETS
    visited: bool = False

    def __post_init__(self) -> None:
        own = socket.gethostname()
        names = ["localhost", *self.hosts, *([own, f"{own}.local"] if self.lan else [])]
        self._certified = self.tls.names if self.tls else ()
        self._names = {name.lower() for name in (*names, *self._certified)}

    def knows(self, host: str) -> bool:
        """An unknown name could be another site's, pointed at this machine to get in."""
        name = _name(host)
        return name in self._names or _address(name) is not None

    def may_direct(self, peer: str, host: str) -> bool:
        """The host counts too, because a proxy makes every peer look local."""
        local = is_loopback(peer) and is_loopback(_name(host))
        return local or self.remote_director or self.tls is not None

    def note_visit(self, peer: str) -> None:
        if not self.visited and not is_loopback(peer):
            self.visited = peer not in _own_addresses()

    def addresses(self) -> tuple[str, ...]:
        """What pupils can type, likeliest first."""
        if not self.lan:
            return ()
        own = _own_addresses()
        # A browser warns of any name or address that the certificate does not list.
        named = [name for name in self._certified if _address(name) is None and name != "localhost"]
        hosts = [*named, *(address for address in own if address in self._certified)]
        if self.tls and not hosts:
            hosts = list(self.hosts)
        return tuple(map(self._url, hosts or own))

    def director_link(self, key: str) -> str:
        local = [self._url(name) for name in ("127.0.0.1", "localhost") if name in self._certified]
        url = [*local, *(self.addresses() if self.tls else ()), self._url("127.0.0.1")][0]
        # A fragment is never sent to a server, so it reaches no log.
        return f"{url}/direct#key={key}"

    def _url(self, host: str) -> str:
        return f"{'https' if self.tls else 'http'}://{host}:{self.port}"


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


def raise_socket_limit() -> int:
    """Allow as many sockets as the system will, and return how many that is."""
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    ceiling = 10_240 if sys.platform == "darwin" else 65_536
    limit = ceiling if hard == resource.RLIM_INFINITY else min(hard, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return limit - _SPARE_FILES


def _name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def _own_addresses() -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL_ADAPTERS), ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], pair[1].is_link_local))
    return [str(address) for _, address in ranked if not address.is_loopback]
