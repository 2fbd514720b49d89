"""Real processes, each in a process group of its own, so that ending one ends all that it started."""

import contextlib
import os
import signal
import subprocess
import time

import psutil


def wait_until(condition, pause=0.05):
    """The first true value of `condition()`. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(pause)
    return value


def command_of(process):
    """Empty for one that has ended since it was listed."""
    try:
        return " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return ""


def has_ended(process):
    try:
        # The first thread shows as a zombie while the others still hold the process's files.
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
    except psutil.NoSuchProcess:
        return True


class ProcessGroup(subprocess.Popen):
    """Use it in `with`, or call `end` in a `finally`."""

    def __init__(self, words, **options):
        super().__init__(words, start_new_session=True, **options)
        self.ended = False

    def members(self):
        """Those that outlived their parent too."""
        found = []
        for process in psutil.process_iter():
            with contextlib.suppress(ProcessLookupError):
                if process.pid and os.getpgid(process.pid) == self.pid:
                    found.append(process)
        return found

    def end(self):
        # Only once: an empty group's id is free for a stranger to take.
        if not self.ended:
            self.ended = True
            members = self.members()
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self.wait()
            wait_until(lambda: all(map(has_ended, members)), pause=0.005)

    def __exit__(self, *failure):
        self.end()
        return super().__exit__(*failure)
