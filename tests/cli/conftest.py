import os
import subprocess
import sys
from contextlib import ExitStack

import pytest


@pytest.fixture
def aimc_process(tmp_path):
    """`aimc_process(*arguments, **variables)` starts the command, with pipes, and ends it after the test."""
    with ExitStack() as stack:

        def start(*arguments, **variables):
            environment = {key: value for key, value in os.environ.items() if not key.startswith(("AIMC_", "MC_RCON_"))}
            environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": str(tmp_path), **variables}
            process = subprocess.Popen(
                [sys.executable, "-m", "aimc", *map(str, arguments)], env=environment, cwd=tmp_path, encoding="utf-8",
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def run_aimc(aimc_process):
    """Runs the command to its end."""

    def run(*arguments, **variables):
        process = aimc_process(*arguments, **variables)
        output, errors = process.communicate(timeout=170)
        assert "Traceback" not in errors, errors
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    return run
