"""A Windows laptop under Wine, whose owner has a space and umlauts in her name."""

import subprocess
from contextlib import suppress

import psutil

from installer.product import INSTALLER
from installer.wine import Wine
from tests.support.processes import ProcessGroup, has_ended, wait_until
from tests.support.server import Server

OWNER = "Käthe Müller"


class Laptop(Wine):
    def __init__(self, prefix, display):
        super().__init__(prefix, USER=OWNER, DISPLAY=display, TZ="Europe/Berlin", BROWSER="C:/browser.cmd")
        self.home = self.drive / "users" / OWNER
        self.usual_folder = self.home / "AppData/Local/Programs/Scorekeeper"
        self.usual_data = self.home / "AppData/Local/scorekeeper"
        self.menu_entry = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Scorekeeper.lnk"

    def __enter__(self):
        assert INSTALLER.exists(), "Run `make installer` first."
        super().__enter__()
        self.add_random_bytes()
        (self.drive / "browser.cmd").write_text("@>>C:\\opened.txt echo %1\r\n")
        (self.drive / "opened.txt").touch()
        return self

    @property
    def opened(self):
        """The addresses that the browser was given."""
        return (self.drive / "opened.txt").read_text().split()

    def install(self, stick=None, check=True):
        """Through cmd, since Wine would put quotes around the folder, which the installer does not take."""
        options = ["/STICK", "/D=%FOLDER%"] if stick else []
        places = {"SETUP": f'"{self.path(INSTALLER)}"', "FOLDER": self.path(stick or self.drive)}
        return self.run("cmd", "/c", "%SETUP%", "/S", *options, check=check, **places)

    def double_click(self, file, *options):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        opener = [] if file.suffix == ".exe" else ["start"]
        subprocess.run(
            ["wine", *opener, self.path(file), *options], env=self.environment, check=True, **quiet
        )

    def pythons(self):
        """Those of this laptop alone. Wine takes each out of its parent's process group."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_python = process.name() in ("python.exe", "pythonw.exe")
                if is_python and process.environ().get("WINEPREFIX") == str(self.prefix):
                    found.append(process)
        return found

    def kill_pythons(self):
        while running := [each for each in self.pythons() if not has_ended(each)]:
            for process in running:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            wait_until(lambda: all(map(has_ended, running)), pause=0.005)


class WindowsServer(Server):
    """`data` is the data folder that it is to be given. Without one, the program finds its own."""

    def __init__(self, laptop, folder, installed=None, data=None):
        self.laptop = laptop
        self.python = (installed or laptop.usual_folder) / "scorekeeper-program" / "python.exe"
        super().__init__(folder, ["wine", str(self.python), "-m", "scorekeeper.cli"])
        self.environment = laptop.environment | ({"SCOREKEEPER_DATA": laptop.path(data)} if data else {})

    def launch(self, *words):
        # Python does not start with a file of Linux's as its output, but does with a pipe.
        piped = ["sh", "-c", '"$@" </dev/null 2>&1 | cat >> server.log', "sh", *self.command, *words]
        self.launched.append(ProcessGroup(piped, env=self.environment, cwd=self.folder))
        return self.launched[-1]

    def kill(self):
        self.laptop.kill_pythons()
        super().kill()
