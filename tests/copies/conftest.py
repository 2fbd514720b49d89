import httpx
import pytest
from django.test import Client

from tests.copies.link import Link
from tournaments.publishing.services.kinds.far_server import FarServer


@pytest.fixture
def link(organiser, outsider, monkeypatch, settings, tmp_path):
    """From the organiser's club to the outsider's, in one database. So every slug is taken there."""
    settings.DATA_FOLDER = tmp_path
    link = Link(organiser, outsider)

    def carry(_transport, request):
        link.bodies.append(request.read())
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Content-Encoding")
            if name in request.headers
        }
        answer = Client().generic(request.method, request.url.path, request.content, headers=headers)
        if request.method == "PUT" and link.loses_answers:
            raise httpx.ReadError("lost")
        return httpx.Response(answer.status_code, content=answer.content)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", carry)
    # Another thread would not see the test's transaction.
    monkeypatch.setattr(FarServer, "_waiting_for", lambda _server, exchange: exchange())
    return link
