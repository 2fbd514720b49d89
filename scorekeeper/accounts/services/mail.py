"""Sending mail. Never inside a transaction: on SQLite a slow mail server would hold up every deal."""

import logging
from collections.abc import Iterable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection

from scorekeeper.web.addresses import trusted_site_url

logger = logging.getLogger(__name__)


def letter(*, to: str, subject: str, paragraphs: Iterable[str]) -> EmailMessage:
    sender = settings.DEFAULT_FROM_EMAIL or f"scorekeeper@{urlsplit(trusted_site_url()).hostname}"
    return EmailMessage(" ".join(subject.split()), "\n\n".join(paragraphs) + "\n", sender, [to])


def deliver(letters: list[EmailMessage]) -> bool:
    """Whether the mail server took them all. It is called even for none, so an outage shows alike to all."""
    try:
        with get_connection() as connection:
            connection.send_messages(letters)
    # SMTP's errors are OSErrors. An address that cannot be encoded gives a ValueError.
    except (OSError, ValueError) as error:
        # Its text may hold somebody's address.
        cause = getattr(error, "smtp_code", None) or getattr(error, "strerror", None) or ""
        logger.warning("A mail was not sent; check EMAIL_URL: %s %s", type(error).__name__, cause)
        return False
    return True
