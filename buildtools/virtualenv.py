"""Keeps .venv in step with pyproject.toml and constraints.txt."""

import os
import sys
from pathlib import Path

from buildtools.shell import ROOT, SetupError, Stamp, output_of, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(*, dev: bool) -> Path:
    """Installs the project, with its test and lint tools if `dev`, and gives the venv's Python."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    runtime, tools = Stamp(VENV / "runtime.stamp", inputs), Stamp(VENV / "dev.stamp", inputs)
    if not (PYTHON.exists() and (tools.is_fresh() or (runtime.is_fresh() and not dev))):
        if not output_of(PYTHON, "-m", "pip", "--version"):
            _create()
        # With bytecode, a host starts in a fraction of the time, even where Python is told not to write any.
        install = ["install", "--quiet", "--disable-pip-version-check", "--compile", "--constraint", "constraints.txt"]
        run("Installing Python libraries into .venv", PYTHON, "-m", "pip", *install, "-e", ".[dev]" if dev else ".")
        (tools if dev else runtime).renew()
    output_of(PYTHON, "-m", "compileall", "-q", ROOT / "pyhost")
    return PYTHON


def _create() -> None:
    try:
        run("Making .venv", sys.executable, "-m", "venv", "--clear", VENV)
    except SetupError as error:
        raise SetupError(f"{error}. On Debian and Ubuntu, this needs the package python3-venv.") from error
