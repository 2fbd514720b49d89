"""nginx in front of the site, as deploy/nginx.conf sets it up."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import Server, free_port
from tests.support.services import is_listening, program

DEPLOY = Path(__file__).parents[2] / "deploy"
BEHIND_A_PROXY = {"SCOREKEEPER_PROXY": "true", "SCOREKEEPER_HOSTS": "localhost,127.0.0.1"}


@contextmanager
def nginx(server, without="no such line"):
    """Gives its port. Its certificate, for localhost, is `certificate.pem` in the server's folder."""
    folder, port = server.folder, free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    certificate += " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = (
        "\n".join(line for line in (DEPLOY / "nginx.conf").read_text().splitlines() if without not in line)
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("http://127.0.0.1:8000", server.url)
        .replace("/etc/ssl/scorekeeper", str(folder))
        .replace("/var/log/nginx", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch} {site} }}"
    )
    with ProcessGroup([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        yield port


class ProxiedServer(Server):
    """A test's own calls go round the line, and say what the proxy would."""

    def fetch(self, method, route, body=None, **headers):
        return super().fetch(method, route, body, **headers, **{"X-Forwarded-Proto": "https"})
