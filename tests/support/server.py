"""The real `scorekeeper serve`, on a data folder and a loopback port of its own."""

import json
import os
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.support.processes import ProcessGroup, wait_until

COMMAND = [sys.executable, "-m", "scorekeeper.cli"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def in_background(function, *arguments):
    return ThreadPoolExecutor(1).submit(function, *arguments)


class Server:
    def __init__(self, folder, command=COMMAND, options=(), **environment):
        self.folder = folder
        self.command = command
        self.options = options
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        own = ("DATABASE_URL", "REDIS_URL", "EMAIL_", "SCOREKEEPER_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.environment = inherited | {"SCOREKEEPER_DATA": str(folder / "data"), **environment}
        self.process = None
        self.launched = []
        self.token = None

    def run(self, *words, check=True, typed=b""):
        """Another command on the same data."""
        words = [*self.command, *map(str, words)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with ProcessGroup(words, env=self.environment, cwd=self.folder, **pipes) as process:
            output = process.communicate(typed, timeout=300)
        done = subprocess.CompletedProcess(words, process.returncode, *output)
        assert not (check and done.returncode), done.stderr.decode()
        return done

    def refusal(self, *words, typed=b""):
        """The one line with which a command is refused."""
        done = self.run(*words, check=False, typed=typed)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr.decode()
        return done.stderr.decode()

    def launch(self, *words):
        with self.log.open("ab") as log:
            process = ProcessGroup(
                [*self.command, *words], env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        self.launched.append(process)
        return process

    def start(self, *options):
        self.process = self.launch("serve", "--port", str(self.port), *self.options, *options)
        try:
            wait_until(self.is_healthy)
        except BaseException:
            self.process.end()
            raise
        return self

    def is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            urllib.request.urlopen(f"http://localhost:{self.port}/healthz", timeout=30).close()
        except OSError:
            return False
        return True

    def start_worker(self):
        return self.launch("worker")

    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self):
        for process in self.launched:
            process.end()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()

    @property
    def setup_url(self):
        return self.url + wait_until(lambda: re.search(r"/setup/\w+/", self.log.read_text()))[0]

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

    def report_file(self, report):
        """Waits for a report that was asked for."""
        route = f"reports/{report['id']}/"
        wait_until(lambda: self.api("GET", route)["state"] in ("done", "failed"), pause=0.2)
        status, content = self.fetch("GET", route + "file/")
        assert status == 200, self.api("GET", route)
        return content
