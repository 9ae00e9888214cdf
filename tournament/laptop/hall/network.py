"""This machine on the network. The system is asked what it knows; no packet is sent."""

import re
from ipaddress import IPv4Address

from django.conf import settings
from django.http import HttpRequest

THIS_MACHINE = ("127.0.0.1", "::1")
# Adapters of virtual machines, containers and VPNs, which no phone in the hall can reach.
UNLIKELY = re.compile(
    r"docker|veth|br-|virbr|vbox|virtualbox|vmnet|vmware|hyper-v|tun|tap|tailscale|wg|vpn|^zt", re.I
)


def own_addresses() -> list[str]:
    """The likeliest to be the hall's comes first."""
    import ifaddr
    import psutil

    # ifaddr has the makers' names, which give a virtual adapter away, but lists unplugged adapters too.
    unplugged = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and ip.nice_name not in unplugged
    ]
    usable = [
        (name, address) for name, address in found if not (address.is_loopback or address.is_link_local)
    ]
    usable.sort(key=lambda pair: _unlikelihood(*pair))
    return list(dict.fromkeys(str(address) for _, address in usable))


def _unlikelihood(adapter: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    return bool(UNLIKELY.search(adapter)), not address.is_private, not str(address).startswith("192.168.")


def is_at_the_laptop(request: HttpRequest) -> bool:
    """Whether the request comes from this machine. Never so behind a proxy, where every visitor seems to."""
    return (
        request.META.get("REMOTE_ADDR") in THIS_MACHINE
        and not settings.PUBLIC_URL
        and not {"X-Forwarded-For", "Forwarded"} & set(request.headers)
    )
