"""Node and the npm packages for the tests that use outside MCP clients."""

import os
import re
import shutil
from pathlib import Path

from buildtools import conda
from buildtools.shell import ROOT, SetupError, Stamp, output_of, run

# The conformance suite crashes on anything older.
WANTED_VERSION = 22
PACKAGE = f"nodejs={WANTED_VERSION}"
CLIENTS = ROOT / "tests" / "system" / "outside_mcp_clients"


def find_node() -> Path | None:
    """A Node that is new enough: from PATH, or fetched before."""
    prefix = conda.cached(PACKAGE)
    fetched = prefix and shutil.which("node", path=os.pathsep.join([str(prefix / "bin"), str(prefix)]))
    for program in filter(None, [shutil.which("node"), fetched]):
        version = re.match(r"v(\d+)", output_of(program, "--version"))
        if version and int(version[1]) >= WANTED_VERSION:
            return Path(program)
    return None


def clients_installed() -> bool:
    return _stamp().is_fresh()


def install_clients() -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SetupError("npm is not on PATH")
    if not clients_installed():
        options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        run("Installing the outside MCP clients", npm, "install", *options, cwd=CLIENTS)
        _stamp().renew()
    if find_node() is None and conda.fetch(PACKAGE) is None:
        raise SetupError(f"neither Node {WANTED_VERSION} nor micromamba is on PATH")


def _stamp() -> Stamp:
    return Stamp(CLIENTS / "node_modules" / "install.stamp", [CLIENTS / "package.json"])
