"""Run the benchmarks: `make bench`, or `python -m benchmarks NAME…` for some of them."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path


def main() -> int:
    folder = Path(__file__).parent
    known = sorted(path.stem for path in folder.glob("[!_]*.py") if "\ndef run(" in path.read_text("utf-8"))
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        for figure in import_module(f"benchmarks.{name}").run():
            print(f"  {figure}", flush=True)
            missed += not figure.holds
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
