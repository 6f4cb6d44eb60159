"""Keeps .venv in step with pyproject.toml and constraints.txt."""

import os
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

from buildtools.shell import ROOT, SetupError, Stamp, output_of, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WHEELS = VENV / "wheels"
PACKAGES = (ROOT / "pyhost", ROOT / "terminal")
FOR_EDITABLE_INSTALLS = "editables~=0.3"
NEVER_IMPORTED = r"site-packages.*[\\/](tests|mypyc?|cuda|lexers)[\\/]"
COMPILE_SECONDS = 600


def prepare(*, dev: bool, await_jar: Callable[[], object]) -> Path:
    """Installs the project, with its test and lint tools if `dev`, and gives the venv's Python."""
    if not (PYTHON.exists() and (_stamp(dev=True).is_fresh() or _stamp(dev=dev).is_fresh())):
        if not output_of(PYTHON, "-m", "pip", "--version"):
            _create()
        _pip("Fetching Python libraries", "wheel", "--wheel-dir", WHEELS, *_requirements(dev=dev))
        # Installing the project would start a build of its own.
        await_jar()
        options = ["--no-compile", "--no-index", "--find-links", WHEELS.as_uri()]
        _pip("Installing them into .venv", "install", *options, "-e", ".[dev]" if dev else ".")
        # With bytecode, a host starts in a fraction of the time, even where Python is told not to write any.
        output_of(PYTHON, "-m", "compileall", "-q", "-j0", "-x", NEVER_IMPORTED, VENV, timeout=COMPILE_SECONDS)
        _stamp(dev=dev).renew()
    output_of(PYTHON, "-m", "compileall", "-q", *PACKAGES)
    return PYTHON


def offline_pip() -> dict[str, str]:
    """Variables that point pip at the fetched wheels, if they are current: reading an index is most of an install."""
    current = WHEELS.is_dir() and _stamp(dev=True).is_fresh()
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": WHEELS.as_uri()} if current else {}


def _stamp(*, dev: bool) -> Stamp:
    return Stamp(VENV / ("dev.stamp" if dev else "runtime.stamp"), [ROOT / "pyproject.toml", ROOT / "constraints.txt"])


def _requirements(*, dev: bool) -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    tools = project["optional-dependencies"]["dev"] if dev else []
    return [*project["dependencies"], *tools, *settings["build-system"]["requires"], FOR_EDITABLE_INSTALLS]


def _pip(purpose: str, command: str, *arguments: str | Path) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    run(purpose, PYTHON, "-m", "pip", command, *options, *arguments)


def _create() -> None:
    try:
        run("Making .venv", sys.executable, "-m", "venv", "--clear", VENV)
    except SetupError as error:
        raise SetupError(f"{error}. On Debian and Ubuntu, this needs the package python3-venv.") from error
