"""The pinned dependencies, as wheels for another system."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement

from installer.product import CHECKOUT


@dataclass(frozen=True)
class System:
    wheel_tag: str
    sys_platform: str
    platform_system: str
    platform_machine: str
    os_name: str


WINDOWS = System("win_amd64", "win32", "Windows", "AMD64", "nt")
MACS = (
    System("macosx_11_0_arm64", "darwin", "Darwin", "arm64", "posix"),
    System("macosx_11_0_x86_64", "darwin", "Darwin", "x86_64", "posix"),
)


def pins_for(system: System, python: str) -> list[str]:
    """pip would judge the markers by the computer that it runs on."""
    markers = vars(system) | {"python_full_version": python, "python_version": _minor(python)}
    lines = (CHECKOUT / "requirements" / "base.txt").read_text("utf-8").splitlines()
    return [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, lines)
        if not each.marker or each.marker.evaluate(markers)
    ]


def _minor(python: str) -> str:
    return ".".join(python.split(".")[:2])


def pip(*words: object) -> None:
    done = subprocess.run(
        [sys.executable, "-m", "pip", *map(str, words)], capture_output=True, text=True, check=False
    )
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if not line.startswith("WARNING")]
        raise SystemExit("\n".join(errors))


def wheels_install(system: System, python: str, folder: Path, *more: Path) -> None:
    choice = ("--platform", system.wheel_tag, "--python-version", python, "--only-binary=:all:")
    pip("install", "--no-deps", "--no-compile", *choice, "--target", folder, *pins_for(system, python), *more)
