"""The address at which a phone can reach this machine."""

import ipaddress

import ifaddr

ANY = "0.0.0.0"
_LIKELY_FIRST = ("wl", "wi-fi", "en", "eth")


def reachable_host(host: str, port: int) -> str:
    """Return the address and any port for a browser, or nothing while there is no network."""
    host = _own_address() if host == ANY else host
    return host if port == 80 or not host else f"{host}:{port}"


def _own_address() -> str:
    found = [
        (_rank(adapter.nice_name), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_on_a_home_network(each.ip)
    ]
    return min(found)[1] if found else ""


def _rank(adapter: str) -> int:
    likely = (n for n, start in enumerate(_LIKELY_FIRST) if adapter.lower().startswith(start))
    return next(likely, len(_LIKELY_FIRST))


def _is_on_a_home_network(text: str) -> bool:
    address = ipaddress.ip_address(text)
    return address.is_private and not (address.is_loopback or address.is_link_local)
