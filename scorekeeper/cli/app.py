"""Run Scorekeeper from a small window, and open it in the browser."""

import argparse
import sys
from importlib import import_module
from importlib.util import find_spec

from scorekeeper.cli.arguments import number_between


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=number_between(1, 65535), metavar="N", help="else the one used last")


def run(arguments: argparse.Namespace) -> int:
    if not (find_spec("tkinter") and find_spec("_tkinter")):
        print("scorekeeper: this Python has no Tk. Install it, or run `scorekeeper serve`.", file=sys.stderr)
        return 1
    return int(import_module("scorekeeper.window.start").start(arguments.port))
