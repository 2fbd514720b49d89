"""The real `scorekeeper serve`, on a data folder and a loopback port of its own."""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

import psutil

COMMAND = [sys.executable, "-m", "scorekeeper.cli"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, command=COMMAND, **environment):
        self.folder = folder
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        inherited = {
            name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")
        }
        self.environment = inherited | {"SCOREKEEPER_DATA": str(folder / "data"), **environment}
        self.process = None
        self.token = None

    def run(self, *words, check=True):
        """Another command on the same data."""
        done = subprocess.run(
            [*self.command, *map(str, words)],
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            check=False,
        )
        assert not (check and done.returncode), done.stderr.decode()
        return done

    def start(self, *options):
        with self.log.open("ab") as log:
            words = [*self.command, "serve", "--port", str(self.port), *options]
            self.process = subprocess.Popen(
                words, env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        for _attempt in range(1200):
            assert self.process.poll() is None, self.log.read_text()
            try:
                urllib.request.urlopen(f"{self.url}/healthz", timeout=30).close()
                return self
            except OSError:
                time.sleep(0.05)
        raise TimeoutError(self.log.read_text())

    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self):
        if self.process and self.process.poll() is None:
            processes = self.processes()
            for process in processes:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    @property
    def setup_url(self):
        return self.url + re.search(r"/setup/\w+/", self.log.read_text())[0]

    def fetch(self, method, route, body=None, **headers):
        """The status and the bytes of a route under /api/v1/, called as an organiser."""
        self.token = self.token or self.run("token", "Olga").stdout.decode().strip()
        headers = {"Authorization": f"Token {self.token}", "Content-Type": "application/json", **headers}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1/{route}", data, headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read()

    def api(self, method, route, body=None, **headers):
        """As `Person.api`, so that a `Day` can be played on a real server."""
        status, content = self.fetch(method, route, body, **headers)
        assert status < 300, content
        return json.loads(content)
