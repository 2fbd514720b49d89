"""Whose code runs, and which Redis is talked to."""

import subprocess
import sys

import pytest
import redis as client

from tests.support.days import Day
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.services import Redis, program

pytestmark = pytest.mark.system

# Each is first imported at another stage, or by another process.
MODULES = [
    "segno",
    "granian",
    "kombu",
    "orjson",
    "typst",
    "xlsxwriter",
    "multiprocessing",
    "shelve",
    "gevent",
]


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_no_code_runs_from_the_current_folder(idle_server, start_method):
    folder = idle_server.folder
    for name in MODULES:
        (folder / f"{name}.py").write_text(f"open('ran-{name}', 'w').close()")
    # As the installed command does, this starts without the current folder on the path.
    start = "import multiprocessing, sys;"
    start += f"multiprocessing.set_start_method('{start_method}');"
    script = folder / "bin" / "scorekeeper"
    script.parent.mkdir()
    script.write_text(
        f"if __name__ == '__main__': {start} from scorekeeper.cli import main; sys.exit(main())"
    )
    idle_server.command = [sys.executable, script]
    server = idle_server.start()
    assert server.report_file(Day(server).do("reports", format="pdf")).startswith(b"%PDF")
    assert server.run("report", "cup", "--format", "pdf").stdout.startswith(b"%PDF")
    assert list(folder.glob("ran-*")) == []


@pytest.fixture
def redis_with_tls(tmp_path):
    """Its certificate is for localhost, and signed by itself."""
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    certificate += " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    redis = Redis(tmp_path)
    redis.words += ["--port", "0", "--tls-port", str(redis.port), "--tls-auth-clients", "no"]
    redis.words += ["--tls-cert-file", tmp_path / "certificate.pem", "--tls-key-file", tmp_path / "key.pem"]
    redis.start()
    try:
        yield redis
    finally:
        redis.stop()


@pytest.mark.parametrize(
    ("host", "trusted", "connects"),
    [("localhost", False, False), ("127.0.0.1", True, False), ("localhost", True, True)],
)
def test_a_worker_checks_the_certificate_of_its_broker(tmp_path, redis_with_tls, host, trusted, connects):
    port, trust = redis_with_tls.port, f"?ssl_ca_certs={tmp_path / 'certificate.pem'}"
    with (
        Server(tmp_path, REDIS_URL=f"rediss://{host}:{port}/0{trust if trusted else ''}") as server,
        client.from_url(f"rediss://localhost:{port}/0{trust}") as watcher,
    ):
        server.start_worker()
        wait_until(lambda: watcher.keys("_kombu*") or "certificate verify failed" in server.log.read_text())
        assert bool(watcher.keys("_kombu*")) == connects
