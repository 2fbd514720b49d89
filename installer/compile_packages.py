"""Writes what sitecustomize.py reads. The Python for Windows runs this, since the code is for its version."""

import marshal
import sys
from collections import defaultdict
from pathlib import Path

if __name__ == "__main__":
    program = Path(sys.prefix)
    index: dict[str, dict[str, tuple[str, int, int]]] = defaultdict(dict)
    # By the folder that they are in now: their place on `sys.path`.
    places = {"Lib": sys.argv[1], "DLLs": "DLLs", "packages": "packages"}
    with (program / "modules.code").open("wb") as code:
        # Where a module comes as machine code too, that comes later and wins.
        for kind, root in [(kind, root) for kind in ("py", "pyd") for root in places]:
            for file in sorted((program / root).rglob(f"*.{kind}")):
                source, start = Path(places[root], file.relative_to(program / root)), code.tell()
                if kind == "py":
                    marshal.dump(compile(file.read_bytes(), str(source), "exec"), code)
                module = source.with_name(source.name.partition(".")[0])
                module = module.parent if module.name == "__init__" else module
                index[str(module.parent)][module.name] = (str(source), start, code.tell())
                for folder in source.parents[:-2]:
                    # A folder with no `__init__` is a package too.
                    index[str(folder.parent)].setdefault(folder.name, ("", 0, 0))
    (program / "modules.index").write_bytes(marshal.dumps(dict(index)))
