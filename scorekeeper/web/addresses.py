"""Where other devices reach this site."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from rest_framework.request import Request

from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.reach import Reach


def laptop_reach() -> Reach:
    return Reach(Memory(settings.DATA_FOLDER), int(settings.PORT))


def reach_from_the_hall() -> Reach | None:
    """Only for a laptop that lets phones in."""
    return laptop_reach() if settings.OPEN_TO_HALL and not settings.IS_SERVER else None


def _hall_host() -> str | None:
    return laptop_reach().hand_out() if settings.OPEN_TO_HALL else None


def on_this_computer_only(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def site_url(request: HttpRequest | Request) -> str:
    """This site as another device reaches it, with no slash at the end."""
    host = request.get_host()
    if on_this_computer_only(f"//{host}"):
        host = _hall_host() or host
    return f"{request.scheme}://{host}"


def trusted_site_url() -> str:
    """This site by its settings alone. A link that is mailed must not follow a request's Host header."""
    if settings.SITE_URL:
        return settings.SITE_URL
    names = [name.lstrip(".") for name in settings.ALLOWED_HOSTS if name != "*"]
    if settings.BEHIND_PROXY:
        return f"https://{names[0]}"
    if names:
        return f"http://{names[0]}:{settings.PORT}"
    return f"http://{_hall_host() or f'localhost:{settings.PORT}'}"
