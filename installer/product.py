"""What is built, and from where."""

import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
VERSION = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
INSTALLER = CHECKOUT / "dist" / f"Scorekeeper-{VERSION}-setup.exe"
