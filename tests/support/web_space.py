"""A club's web space on loopback: Debian's OpenSSH or vsftpd, behind a `Line`.

Each runs without privileges, in a folder of its own, and knows no account of this computer.
"""

import contextlib
import os
import pwd
import random
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.line import FAR_HOST, NEAR_HOST, Line
from tests.support.processes import ProcessGroup, wait_until
from tests.support.server import free_port

PASSWORD = "Schellen-Sau 9%"
# vsftpd draws a port for each file, and gives up after a few that are in use.
_DATA_PORTS = 40
_ACCOUNT = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())


def _program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(
        f"{name} is not installed"
    )


def _run(*words):
    return subprocess.run([*map(str, words)], check=True, capture_output=True, text=True).stdout.strip()


def _free_ports_in_a_row(count):
    """Below those that the system hands out by itself."""
    while True:
        ports = range(first := random.randrange(20_000, 30_000), first + count)
        with contextlib.suppress(OSError):
            for port in ports:
                socket.create_server((NEAR_HOST, port)).close()
            return ports


class WebSpace:
    """Use it in `with`. The club's pages go into `folder`, which is not there at first."""

    def __init__(self, **line):
        self.port, self.line_options = free_port(), line
        self.ports = [self.port]
        self.password, self.largest_file = PASSWORD, None
        self.process = None
        # What a laptop needs in order to trust it.
        self.environment = {}

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            self.home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="web-space-")))
            self.folder = self.home / "www" / "skat"
            self.folder.parent.mkdir()
            self.prepare()
            self.line = stack.enter_context(Line(self.ports, **self.line_options))
            stack.callback(lambda: self.process and self.process.end())
            self.restart()
            self.stack = stack.pop_all()
        return self

    def __exit__(self, *failure):
        self.stack.close()

    def restart(self):
        if self.process:
            self.line.cut()
            self.process.end()
        words, environment = self.configure()
        self.own(self.home)
        account = {"user": _ACCOUNT.pw_uid, "group": _ACCOUNT.pw_gid, "extra_groups": []}
        self.process = ProcessGroup(
            words,
            env=environment,
            stderr=subprocess.DEVNULL,
            preexec_fn=self._limit_files,
            **(account if os.getuid() == 0 else {}),
        )
        wait_until(self._listens)
        self.line.mend()

    def own(self, folder):
        for path in (folder, *folder.rglob("*")):
            os.chown(path, _ACCOUNT.pw_uid, _ACCOUNT.pw_gid)

    def _limit_files(self):
        if self.largest_file is not None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (self.largest_file, self.largest_file))

    def _listens(self):
        assert self.process.poll() is None, "The server has not started."
        with contextlib.suppress(OSError), socket.create_connection((FAR_HOST, self.port)):
            return True
        return False

    def change_password(self, password):
        self.password = password
        self.restart()

    def fill_disk(self, room=200):
        """The server's writes fail in mid-file, after `room` bytes. None makes room again."""
        self.largest_file = room
        self.restart()

    @property
    def form(self):
        """What the organiser types."""
        place = {"host": NEAR_HOST, "port": self.port, "user": self.user, "folder": self.far_folder}
        return {"kind": self.scheme, "secret": self.password, **place}

    @property
    def url(self):
        return f"{self.scheme}://{self.user}@{NEAR_HOST}:{self.port}{self.far_folder}"


class OpenSsh(WebSpace):
    scheme, user = "sftp", "club"

    def prepare(self):
        self.far_folder = str(self.folder)
        self.accounts_library = next(Path("/usr/lib").glob("*/libnss_wrapper.so"), None)
        if not self.accounts_library:
            pytest.skip("libnss-wrapper is not installed")
        self.new_host_key()

    def new_host_key(self):
        key = self.home / "host-key"
        key.unlink(missing_ok=True)
        _run(_program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key)
        self.fingerprint = _run("ssh-keygen", "-l", "-f", f"{key}.pub").split()[1]

    def configure(self):
        hashed = _run(_program("openssl"), "passwd", "-6", self.password)
        files = {
            "passwd": f"club:x:{_ACCOUNT.pw_uid}:{_ACCOUNT.pw_gid}::{self.home}:/bin/sh\n",
            "shadow": f"club:{hashed}:19000:0:99999:7:::\n",
            "group": f"club:x:{_ACCOUNT.pw_gid}:\n",
        }
        environment = {"LD_PRELOAD": str(self.accounts_library)}
        for name, content in files.items():
            (self.home / name).write_text(content)
            environment[f"NSS_WRAPPER_{name.upper()}"] = str(self.home / name)
        options = {
            "ListenAddress": f"{FAR_HOST}:{self.port}",
            "HostKey": self.home / "host-key",
            "PidFile": "none",
            "UsePAM": "no",
            "Subsystem": "sftp internal-sftp",
            "ForceCommand": "internal-sftp",
            "DisableForwarding": "yes",
        }
        config = self.home / "sshd.conf"
        config.write_text("".join(f"{name} {value}\n" for name, value in options.items()))
        return [_program("sshd"), "-D", "-e", "-f", str(config)], environment


class Vsftpd(WebSpace):
    """Without privileges it has one user, whose passwords are a list. It demands that TLS sessions resume."""

    scheme, user = "ftps", "ftp"

    def prepare(self):
        self.far_folder = str(self.folder)
        self.ports += _free_ports_in_a_row(_DATA_PORTS)
        self.certificate = self.home / "certificate.pem"
        _run(
            *(_program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Web space"),
            *("-addext", f"subjectAltName=IP:{NEAR_HOST}", "-days", "2"),
            *("-keyout", self.home / "key.pem", "-out", self.certificate),
        )
        self.environment = {"SSL_CERT_FILE": str(self.certificate)}

    def configure(self):
        (self.home / "passwords").write_text(f"{self.password}\n")
        yes = """listen run_as_launching_user anonymous_enable secure_email_list_enable write_enable
            anon_upload_enable anon_mkdir_write_enable anon_other_write_enable
            ssl_enable allow_anon_ssl force_anon_logins_ssl force_anon_data_ssl require_ssl_reuse"""
        options = dict.fromkeys(yes.split(), "YES") | {
            "listen_address": FAR_HOST,
            "listen_port": self.port,
            "pasv_min_port": self.ports[1],
            "pasv_max_port": self.ports[-1],
            "email_password_file": self.home / "passwords",
            "anon_root": self.folder.parent,
            "anon_umask": "022",
            "rsa_cert_file": self.certificate,
            "rsa_private_key_file": self.home / "key.pem",
            "seccomp_sandbox": "NO",
            "delay_failed_login": 0,
        }
        config = self.home / "vsftpd.conf"
        config.write_text("".join(f"{name}={value}\n" for name, value in options.items()))
        return [_program("vsftpd"), str(config)], {}
