"""Python runs this as it starts. It finds modules by one index, and takes their code from one file.

A start imports some 1,800 modules. On Windows each file that is opened or looked for costs time, all the more
with a virus scanner or on a stick. The modules still name their source files, beside which their data lies.
"""

import marshal
import mmap
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

_PROGRAM = f"{sys.prefix}\\"

with open(f"{_PROGRAM}modules.index", "rb") as _file:  # noqa: PTH123
    # By folder and name: the module's file, and where its code begins and ends.
    _INDEX: dict[str, dict[str, tuple[str, int, int]]] = marshal.loads(_file.read())
with open(f"{_PROGRAM}modules.code", "rb") as _file:  # noqa: PTH123
    _CODE = mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)


class _Loader(SourceFileLoader):
    span = slice(0)

    def get_code(self, fullname: str) -> "CodeType":
        code: CodeType = marshal.loads(_CODE[self.span])
        return code


class _Folder:
    """Finds the modules of one entry of `sys.path`, or of a package's `__path__`."""

    def __init__(self, path: str) -> None:
        # Python asks about a script too, and would take it for a folder.
        if not path.startswith(_PROGRAM) or path.endswith(".py"):
            raise ImportError(path)
        self.path = path
        self.modules = _INDEX.get(path.removeprefix(_PROGRAM), {})

    def find_spec(self, fullname: str, target: object = None) -> ModuleSpec | None:
        name = fullname.rpartition(".")[2]
        if name not in self.modules:
            return None
        file, start, end = self.modules[name]
        spec = ModuleSpec(fullname, None)
        if file:
            spec.origin, spec.has_location = _PROGRAM + file, True
        if file.endswith(".pyd"):
            spec.loader = ExtensionFileLoader(fullname, _PROGRAM + file)
        elif file:
            spec.loader = loader = _Loader(fullname, _PROGRAM + file)
            loader.span = slice(start, end)
        if not file or _is_package(file):
            spec.submodule_search_locations = [f"{self.path}\\{name}"]
        return spec

    def iter_modules(self, prefix: str = "") -> list[tuple[str, bool]]:
        """For `pkgutil`, by which Django finds migrations, commands and template tags."""
        found = sorted(self.modules.items())
        return [(prefix + name, _is_package(file)) for name, (file, _start, _end) in found if file]


def _is_package(file: str) -> bool:
    return "\\__init__." in file


sys.path_hooks.insert(0, _Folder)
sys.path_importer_cache.clear()
