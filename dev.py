#!/usr/bin/env python3
"""Runs the demo, tests, linters and benchmarks from a checkout, fetching what they need. Try `python3 dev.py -h`."""

# Any Python 3 must be able to read this file, to get as far as the message about its version.
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("dev.py: Python 3.11 or newer is needed, but this is " + sys.version.split()[0])
    sys.path.insert(0, str(Path(__file__).resolve().parent / "pyhost"))
    from buildtools.commands import main

    sys.exit(main(sys.argv[1:]))
