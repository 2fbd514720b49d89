#!/usr/bin/env python3
import sys

from scorekeeper.cli import WITHOUT_DJANGO, main, manage
from scorekeeper.cli.output import run_with_checked_output

if __name__ == "__main__":
    is_plain = len(sys.argv) > 1 and sys.argv[1] in WITHOUT_DJANGO
    sys.exit(main() if is_plain else run_with_checked_output(lambda: manage(sys.argv)))
