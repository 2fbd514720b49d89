"""Writes what sitecustomize.py reads. The Python for Windows runs this, since the code is for its version."""

import marshal
import sys
from pathlib import Path

if __name__ == "__main__":
    program, index = Path(sys.prefix), {}
    packages = program / "packages"
    # Where a module comes as machine code too, Python finds that by itself.
    native = {file.with_name(f"{file.name.partition('.')[0]}.py") for file in packages.rglob("*.pyd")}
    with (program / "packages.code").open("wb") as code:
        for file in sorted(set(packages.rglob("*.py")) - native):
            source, start = file.relative_to(packages), code.tell()
            marshal.dump(compile(file.read_bytes(), str(source), "exec"), code)
            name = ".".join(source.with_suffix("").parts).removesuffix(".__init__")
            index[name] = (str(source), start, code.tell())
    (program / "packages.index").write_bytes(marshal.dumps(index))
