"""What holds for this computer alone. It is kept beside the database, so that no backup carries it off."""

import contextlib
from pathlib import Path


class Memory:
    """A file for each thing, since the window and the site write without knowing of each other."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "laptop"

    def read(self, name: str) -> str:
        try:
            return (self.folder / name).read_text("utf-8", "replace").strip()
        except OSError:
            return ""

    def write(self, name: str, text: str) -> None:
        # A full disk must not keep the standings from being shown.
        with contextlib.suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            (self.folder / name).write_text(text, "utf-8")

    def port(self, name: str) -> int | None:
        text = self.read(name)
        return int(text) if text.isdecimal() and 0 < int(text) < 2**16 else None
