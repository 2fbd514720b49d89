"""Where other devices reach this site."""

from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from rest_framework.request import Request


def hall_addresses() -> list[str]:
    """From the list of interfaces, so that nothing is sent. A home router's range comes first."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: not address.startswith("192.168."))


def on_this_computer_only(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def site_url(request: HttpRequest | Request) -> str:
    """This site as another device reaches it, with no slash at the end."""
    domain, port = split_domain_port(request.get_host())
    if settings.OPEN_TO_HALL and on_this_computer_only(f"//{domain}"):
        domain = next(iter(hall_addresses()), domain)
    return f"{request.scheme}://{domain}{port and f':{port}'}"


def trusted_site_url() -> str:
    """This site by its settings alone. A link that is mailed must not follow a request's Host header."""
    if settings.SITE_URL:
        return settings.SITE_URL
    names = [name.lstrip(".") for name in settings.ALLOWED_HOSTS if name != "*"]
    if settings.BEHIND_PROXY:
        return f"https://{names[0]}"
    host = next(iter(names or (hall_addresses() if settings.OPEN_TO_HALL else [])), "localhost")
    return f"http://{host}:{settings.PORT}"
