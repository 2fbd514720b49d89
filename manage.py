#!/usr/bin/env python3
import sys

from scorekeeper.cli import WITHOUT_DATABASE, main, manage

if __name__ == "__main__":
    is_pure = len(sys.argv) > 1 and sys.argv[1] in WITHOUT_DATABASE
    sys.exit(main() if is_pure else manage(sys.argv))
