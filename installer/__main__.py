"""Builds dist/Scorekeeper-VERSION-setup.exe, on Linux."""

import io
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import typst
from PIL import Image

from installer.licences import licences_text
from installer.product import CHECKOUT, INSTALLER, VERSION
from installer.runtime import LIBRARY_ZIP, PYTHON_VERSION, packages_fetch, runtime_isolate, runtime_lay_out
from installer.wheels import WINDOWS, pip, wheels_install
from installer.wine import Wine, tool

_RECIPE = Path(__file__).parent
_DOWNLOADS = CHECKOUT / "build" / "conda-forge"
_LANGUAGES = ("en", "de", "ja")
# What Python imports before sitecustomize.py has read its index.
_BEFORE_THE_INDEX = ("encodings/*.pyc", "importlib/__init__.pyc", "sitecustomize.pyc")
# Each file costs time on a stick. The first two would also tell where the installer was built.
_UNUSED = (
    "bin",
    "*.dist-info/direct_url.json",
    "share",
    "django/contrib/gis",
    "django/contrib/admin/static",
    "django/contrib/admin/templates",
    "rest_framework/static",
    "*.dist-info/entry_points.txt",
    "**/*.po",
    "**/*.pyi",
    "**/*.c",
)


def main() -> None:
    # Now, and not after minutes of work.
    tool("makensis")
    tool("wine")
    with tempfile.TemporaryDirectory() as work:
        _assemble(Path(work))
        _pack(Path(work))
    print(f"{INSTALLER.relative_to(CHECKOUT)}: {INSTALLER.stat().st_size / 1e6:.0f} MB")


def _assemble(work: Path) -> None:
    program = work / "scorekeeper-program"
    print(f"Fetching Python {PYTHON_VERSION} and the wheels", flush=True)
    runtime = packages_fetch(_DOWNLOADS)
    runtime_lay_out(runtime, program)
    pip("wheel", "--no-deps", "--wheel-dir", work, CHECKOUT)
    wheels_install(WINDOWS, PYTHON_VERSION, program / "packages", *work.glob("*.whl"))
    licences = licences_text(runtime, program / "packages")
    (program / "Licences.txt").write_text(licences, "utf-8-sig", newline="\r\n")
    _unused_remove(program / "packages")
    _pictures_draw(program / "scorekeeper.ico", work / "side.bmp")
    shutil.copy(_RECIPE / "upgrade_backup.py", program)
    command = (_RECIPE / "scorekeeper.cmd").read_text("ascii")
    (program / "scorekeeper.cmd").write_text(command, "ascii", newline="\r\n")
    print("Compiling", flush=True)
    with tempfile.TemporaryDirectory() as prefix, Wine(Path(prefix)) as wine:
        _compile(wine, program)
    runtime_isolate(program)


def _pack(work: Path) -> None:
    print("Packing", flush=True)
    options = ("-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DVERSION={VERSION}", f"-DWORK={work}")
    for script in ("starter.nsi", "setup.nsi"):
        subprocess.run([tool("makensis"), *options, _RECIPE / script], check=True)
    INSTALLER.parent.mkdir(exist_ok=True)
    shutil.move(work / "Scorekeeper-setup.exe", INSTALLER)


def _unused_remove(packages: Path) -> None:
    unused = [path for pattern in _UNUSED for path in packages.glob(pattern)]
    for library in ("django", "rest_framework"):
        locales = (packages / library).glob("**/locale/*/")
        unused += [path for path in locales if path.is_dir() and path.name not in _LANGUAGES]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _pictures_draw(icon_file: Path, side_file: Path) -> None:
    """The site's icon, and the picture at the side of the installer's last page."""
    page = b"#set page(width: 256pt, height: 256pt, margin: 0pt, fill: none)\n"
    page += b"#image(bytes(sys.inputs.icon), width: 100%)"
    drawing = (CHECKOUT / "scorekeeper/site/static/icon.svg").read_text("utf-8")
    picture = typst.compile(page, sys_inputs={"icon": drawing}, format="png", ppi=72)
    icon = Image.open(io.BytesIO(picture))
    icon.save(icon_file)
    side = Image.new("RGB", (328, 628), icon.getpixel((128, 8)))
    side.paste(icon, (36, 120), icon)
    side.save(side_file)


def _compile(wine: Wine, program: Path) -> None:
    """By the Python that will run it."""
    python, library = program / "python.exe", program / "Lib"
    wine.run(python, "-B", "-I", wine.path(_RECIPE / "compile_packages.py"), LIBRARY_ZIP)
    shutil.copy(_RECIPE / "sitecustomize.py", library)
    wine.run(python, "-B", "-S", "-m", "compileall", "-q", "-b", "-s", wine.path(program), wine.path(library))
    with zipfile.ZipFile(program / LIBRARY_ZIP, "w") as archive:
        for file in sorted(file for pattern in _BEFORE_THE_INDEX for file in library.glob(pattern)):
            archive.write(file, file.relative_to(library))
    shutil.rmtree(library)


if __name__ == "__main__":
    main()
