"""The token goes to the address that was given, over a verified line, and nowhere else."""

import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from scorekeeper.engines.errors import RuleError
from tests.support.services import program
from tournaments.publishing.services.kinds.far_server import FarServer, check_address


@contextmanager
def answering(status, content=b"", tls=None, **headers):
    """A server on loopback. It notes the `tokens` that reach it."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.tokens.append(self.headers["Authorization"])
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_words):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.tokens, server.url = [], f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def fault_at(url):
    try:
        with FarServer(url, "secret", lambda: None) as server:
            server.copies()
    except RuleError as error:
        return error.code
    return None


@pytest.mark.parametrize("url", ["https://scores.invalid", "http://localhost:8000/", "http://[::1]:8000"])
def test_good_addresses(url):
    check_address(url)


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("http://scores.invalid", "not-https"),
        ("http://localhost.scores.invalid", "not-https"),
        ("http://192.0.2.7:8000", "not-https"),
        ("http://localhost@scores.invalid", "bad-address"),
        ("https://scores.invalid/t/cup/", "bad-address"),
        ("https://scores.invalid:99999", "bad-address"),
        ("https://", "bad-address"),
    ],
)
def test_bad_addresses(url, code):
    with pytest.raises(RuleError) as refusal:
        check_address(url)
    assert refusal.value.code == code


def test_neither_a_redirect_nor_a_proxy_gets_it(monkeypatch):
    with answering(200) as other, answering(307, Location=f"{other.url}/api/v1/copies/") as first:
        monkeypatch.setenv("http_proxy", other.url)
        monkeypatch.setenv("no_proxy", "")
        assert fault_at(first.url) == "redirect"
    assert (first.tokens, other.tokens) == (["Token secret"], [])


@pytest.mark.parametrize(
    ("status", "content", "code"),
    [
        (200, b"<h1>Log in to this hotspot</h1>", "no-scorekeeper"),
        (200, b'{"copies": [1]}', "no-scorekeeper"),
        (502, b"Bad Gateway", "far-fault"),
    ],
)
def test_another_answer_is_never_taken_for_success(status, content, code):
    with answering(status, content) as server:
        assert fault_at(server.url) == code


@pytest.mark.system
def test_the_certificate_is_verified(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    words = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Far"]
    words += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(words, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setenv("no_proxy", "*")
    with answering(200, b'{"copies": []}', tls) as server:
        assert (fault_at(server.url), server.tokens) == ("certificate", [])
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (fault_at(server.url.replace("127.0.0.1", "localhost")), server.tokens) == ("certificate", [])
        assert fault_at(server.url) is None
