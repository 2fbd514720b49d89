"""A real SMTP server on loopback."""

import re
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.server import free_port


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.letters = []
        # Runs while the sender waits. It may give a reply, such as "550 No".
        self.on_letter = lambda: None

    async def handle_DATA(self, server, session, envelope):
        if refusal := self.on_letter():
            return refusal
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @contextmanager
    def running(self, **options):
        controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60, **options)
        controller.start()
        try:
            yield self
        finally:
            controller.stop()

    def use_in(self, settings):
        settings.SENDS_MAIL, settings.IS_SERVER = True, True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", self.port
        settings.SITE_URL = "https://scores.example.org"
        return self

    def last_link(self):
        return re.search(r"https?://\S+", self.letters[-1].get_content())[0]
