"""Desktops find each other's lobbies by multicast DNS."""

import asyncio
import ipaddress
import re
import secrets
import socket
from collections.abc import Sequence

import ifaddr
import psutil
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.link.address import lobby_url

SERVICE = "_dice-st._tcp.local."
_MOST_LOBBIES = 64
_RESOLVE_MILLISECONDS = 3000
_MDNS = ("224.0.0.251", 5353)
_SMALLEST_NETWORK = 30
_VIRTUAL = re.compile(
    r"^(br-|docker|lx[cd]br|podman|veth|virbr|vboxnet|vmnet|bridge|u?tun|tap|wg|ppp|zt)"
    r"|hyper-v|virtualbox|vmware|vpn|tunnel|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
"""Adapters of containers, virtual machines and VPNs: by their names, or on Windows their makes."""


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on networks, the one that a phone most likely reaches first.

    The default route comes last among the reasons, since a VPN takes it over.
    """
    states, routed, doubts = psutil.net_if_stats(), _routed_address(), {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ipaddress.ip_address(ip.ip).is_loopback:
                state = states.get(ip.nice_name)
                tunnel = ip.network_prefix > _SMALLEST_NETWORK or (
                    state is not None and "pointopoint" in state.flags
                )
                doubts[ip.ip] = (
                    state is not None and not state.isup,
                    tunnel or bool(_VIRTUAL.search(adapter.nice_name)),
                    ipaddress.ip_address(ip.ip).is_link_local,
                    ip.ip != routed,
                )
    return sorted(doubts, key=doubts.__getitem__)


def _routed_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_MDNS)  # This only consults the routing table: nothing is sent.
        except OSError:
            return ""
        return str(probe.getsockname()[0])


class Discovery:
    """Announces one lobby on some addresses, and keeps the list of the others."""

    def __init__(self, addresses: Sequence[str], port: int) -> None:
        self.lobbies: dict[str, str] = {}
        """URLs, by service name."""
        self._addresses = list(addresses)
        self._lookups: dict[str, asyncio.Task[None]] = {}
        label = f"dice-st-{secrets.token_hex(6)}"
        self._own = AsyncServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=port,
            parsed_addresses=self._addresses,
            server=f"{label}.local.",
        )

    async def run(self) -> None:
        """Until cancelled. Raises OSError if multicast cannot be used."""
        async with AsyncZeroconf(self._addresses, ip_version=IPVersion.V4Only) as service:
            browser = AsyncServiceBrowser(service.zeroconf, SERVICE, handlers=[self._changed])
            try:
                # The name is random, so there is no need to spend a second probing for it.
                await service.async_register_service(self._own, cooperating_responders=True)
                await asyncio.Future()
            finally:
                for lookup in self._lookups.values():
                    lookup.cancel()
                await browser.async_cancel()

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if lookup := self._lookups.pop(name, None):
            lookup.cancel()
        if state_change is ServiceStateChange.Removed:
            self.lobbies.pop(name, None)
        elif name != self._own.name and len(self._lookups) < _MOST_LOBBIES:
            self._lookups[name] = asyncio.create_task(self._look_up(zeroconf, name))

    async def _look_up(self, zeroconf: Zeroconf, name: str) -> None:
        info = AsyncServiceInfo(SERVICE, name)
        await info.async_request(zeroconf, _RESOLVE_MILLISECONDS)
        address = self._neighbouring(info.parsed_addresses(IPVersion.V4Only))
        if address and info.port:
            self.lobbies[name] = lobby_url(f"{address}:{info.port}")

    def _neighbouring(self, offered: list[str]) -> str | None:
        """An address on one of our own networks, so that no announcement sends us elsewhere."""
        ours = {
            ip.ip: ipaddress.ip_network(f"{ip.ip}/{ip.network_prefix}", strict=False)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str) and ip.ip in self._addresses
        }
        near = [a for a in offered if any(ipaddress.ip_address(a) in net for net in ours.values())]
        # Two machines may have the same address on a private bridge, as with containers.
        return min(near, key=lambda address: address in ours, default=None)
