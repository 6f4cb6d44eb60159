"""The wheel, installed with only its declared dependencies and used away from the checkout."""

import os
import subprocess
import sys
import venv

import pytest

from aimc import __version__
from buildtools.shell import ROOT
from buildtools.virtualenv import offline_pip


def output_of(*command, cwd):
    # Without bytecode, each process would compile every library again.
    unwanted = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted} | offline_pip()
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.timeout(600)
@pytest.mark.slow
def test_an_empty_venv_gets_a_working_demo(tmp_path):
    venv.create(tmp_path / "my venv")
    scripts = tmp_path / "my venv" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", ROOT]
    output_of(sys.executable, "-m", "pip", "--python", tmp_path / "my venv", *install, cwd=tmp_path)

    assert output_of(scripts / "aimc", "--version", cwd=tmp_path) == f"aimc {__version__}\n"
    assert "Steve received an iron_pickaxe" in output_of(scripts / "aimc", "demo", cwd=tmp_path)
