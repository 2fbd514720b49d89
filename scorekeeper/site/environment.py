"""Reading settings from the environment. A refusal names the variable, and never repeats a password."""

import os
import re
import time
from email.utils import parseaddr
from importlib.util import find_spec
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from tzlocal import get_localzone_name

_YES, _NO = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def switch(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in _YES + _NO:
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in _YES


def hosts() -> list[str]:
    names = os.environ.get("SCOREKEEPER_HOSTS", "").lower().replace(",", " ").split()
    for name in names:
        if name != "*" and split_domain_port(name) != (name, ""):
            raise ImproperlyConfigured(
                f"SCOREKEEPER_HOSTS takes names such as scores.example.org, with no scheme or port: {name!r}."
            )
    return names


def time_zone() -> str:
    name = os.environ.get("SCOREKEEPER_TIME_ZONE", "")
    try:
        return ZoneInfo(name).key if name else _zone_of_this_computer()
    except (LookupError, ValueError, OSError):
        raise ImproperlyConfigured("Set SCOREKEEPER_TIME_ZONE to a zone such as Europe/Berlin.") from None


def _zone_of_this_computer() -> str:
    try:
        return ZoneInfo(get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        # Windows has names of its own, and a new one must not keep the evening from starting.
        # These zones count westward.
        return f"Etc/GMT{-round(time.localtime().tm_gmtoff / 3600):+d}"


def postgresql() -> dict[str, Any] | None:
    example = "postgresql://user:password@host:5432/database"
    url = _url("DATABASE_URL", ("postgresql", "postgres"), "psycopg", example)
    if url is None:
        return None
    database: dict[str, Any] = environ.Env.db_url_config(os.environ["DATABASE_URL"].strip())
    if not database.get("NAME"):
        raise _malformed("DATABASE_URL", example)
    options = {"connect_timeout": 5, **database.get("OPTIONS", {})}
    # The health check replaces a connection that a restart of the database has cut.
    return database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def redis_url() -> str:
    example = "redis://host:6379/0"
    url = _url("REDIS_URL", ("redis", "rediss"), "redis", example)
    if url and not (url.hostname and (url.path.strip("/") or "0").isdecimal()):
        raise _malformed("REDIS_URL", example)
    if url and url.scheme == "rediss":
        # Unless it is told to, Celery checks no certificate.
        options = {"ssl_cert_reqs": "required"} | dict(parse_qsl(url.query))
        url = url._replace(query=urlencode(options))
    return url.geturl() if url else ""


def mail_server() -> dict[str, Any]:
    """Django's `EMAIL_…` settings, or none."""
    example = "smtp+tls://user:password@host:587"
    url = _url("EMAIL_URL", tuple(_MAIL_PORTS), "smtplib", example)
    if url is None:
        return {}
    if not url.hostname or url.path.strip("/") or url.query or url.fragment:
        raise _malformed("EMAIL_URL", example)
    return {
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": url.port or _MAIL_PORTS[url.scheme],
        "EMAIL_HOST_USER": unquote(url.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
        "EMAIL_USE_TLS": url.scheme == "smtp+tls",
        "EMAIL_USE_SSL": url.scheme == "smtp+ssl",
    }


def mail_sender() -> str:
    sender = os.environ.get("EMAIL_FROM", "").strip()
    if sender and not (sender.isprintable() and re.fullmatch(r"[^@]+@[^@]+", parseaddr(sender)[1])):
        raise ImproperlyConfigured(f"EMAIL_FROM must be an address such as scores@example.org: {sender!r}.")
    return sender


def site_url() -> str:
    value = os.environ.get("SCOREKEEPER_URL", "").strip().rstrip("/")
    scheme, _, host = value.partition("://")
    if value and not (scheme in ("http", "https") and split_domain_port(host)[0]):
        raise ImproperlyConfigured("SCOREKEEPER_URL must look like https://scores.example.org, with no path.")
    return value


def _url(name: str, schemes: tuple[str, ...], driver: str, example: str) -> SplitResult | None:
    value = os.environ.get(name, "").strip()
    if not value:
        return None
    try:
        url = urlsplit(value)
        is_sound = url.scheme in schemes and url.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise _malformed(name, example)
    if find_spec(driver) is None:
        raise ImproperlyConfigured(
            f'{name} needs the server extra. In Scorekeeper\'s source folder, run: pip install ".[server]"'
        )
    return url


def _malformed(name: str, example: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must look like {example}, with signs in a password as %XX.")
