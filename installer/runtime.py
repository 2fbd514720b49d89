"""Python for Windows, laid out as python.org's is, so that it needs no conda environment around it."""

import asyncio
import shutil
from pathlib import Path

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

_PINS = dict(
    line.split()
    for line in Path(__file__).with_name("runtime.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
)
PYTHON_VERSION = next(name.split("-")[1] for name in _PINS if name.startswith("python-"))
LIBRARY_ZIP = f"python{''.join(PYTHON_VERSION.split('.')[:2])}.zip"

# What is taken from any package, and the folder that it goes to.
_WANTED = {
    "python*.exe": "",
    "python3*.dll": "",
    "vcruntime140.dll": "",
    "vcruntime140_1.dll": "",
    "zlib.dll": "",
    "DLLs/*.pyd": "DLLs",
    "Library/bin/*.dll": "DLLs",
    "Library/lib/t[ck]*8": "tcl",
    "Library/lib/t[ck]*8.6": "tcl",
    "Lib": "",
}
_UNUSED = ("__pycache__", "demos", "ensurepip", "idlelib", "pydoc_data", "test", "turtledemo", "venv")
# On a busy computer its question can hang a start for good. Without it, `platform` has other ways.
_ASKS_WMI = "_wmi.pyd"


def packages_fetch(cache: Path) -> list[Path]:
    """Each package's folder."""
    channel = Channel("conda-forge").base_url
    folders = []
    for file, checksum in _PINS.items():
        folders.append(folder := cache / file.removesuffix(".conda"))
        if not folder.exists():
            draft = cache / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            url = f"{channel}win-64/{file}"
            found, _md5 = asyncio.run(download_and_extract(Client(), url, draft))
            if found.hex() != checksum:
                raise SystemExit(f"{file} has not the SHA-256 that runtime.txt gives.")
            draft.rename(folder)
    return folders


def runtime_lay_out(packages: list[Path], program: Path) -> None:
    for package in packages:
        for pattern, place in _WANTED.items():
            # The C++ runtime has many parts that nothing here links to.
            if package.name.startswith("vc14") and place:
                continue
            for source in package.glob(pattern):
                target = program / place / source.name
                target.parent.mkdir(parents=True, exist_ok=True)
                if source.is_dir():
                    shutil.copytree(source, target, ignore=shutil.ignore_patterns(*_UNUSED))
                elif "test" not in source.name and source.name != _ASKS_WMI:
                    shutil.copyfile(source, target)


def runtime_isolate(program: Path) -> None:
    """With this file, Python heeds no other Python of the computer, and no PYTHON… variable."""
    paths = [LIBRARY_ZIP, "DLLs", "packages", "import site"]
    (program / LIBRARY_ZIP).with_suffix("._pth").write_text("\n".join(paths) + "\n", "ascii")
