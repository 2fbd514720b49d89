"""Python runs this as it starts. It takes the packages' compiled code from one file.

A start imports over a thousand modules. On Windows each file that is opened costs time, all the more with
a virus scanner or on a stick. The modules still name their source files, beside which their data lies.
"""

import marshal
import mmap
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType

_PACKAGES = f"{sys.prefix}\\packages\\"

with open(f"{sys.prefix}\\packages.index", "rb") as _file:  # noqa: PTH123
    # By each module's name: its source file, and where its code begins and ends.
    _INDEX: dict[str, tuple[str, int, int]] = marshal.loads(_file.read())
with open(f"{sys.prefix}\\packages.code", "rb") as _file:  # noqa: PTH123
    _CODE = mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        _source, start, end = _INDEX[fullname]
        code: CodeType = marshal.loads(_CODE[start:end])
        return code


class _Finder:
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if fullname not in _INDEX:
            return None
        source = _PACKAGES + _INDEX[fullname][0]
        return spec_from_file_location(fullname, source, loader=_Loader(fullname, source))


sys.meta_path.insert(0, _Finder())
