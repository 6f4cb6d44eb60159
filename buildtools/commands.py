"""The commands of dev.py. Each takes the rest of the command line and gives an exit status."""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from aimc.support.errors import AimcError
from buildtools import adapter as adapter_check
from buildtools import gradle, host_bundle, node, virtualenv
from buildtools.shell import ROOT, SetupError, output_of, say

INTERRUPTED = 130
KERNEL_SECONDS = 600
WARM_UP = "from aimc.planning import paths; paths.warm_up()"
CHECKSTYLE = ("checkstyleMain", "checkstyleTest", "checkstyleTestFixtures", "checkstyleAdapter")


def demo(arguments: list[str]) -> int:
    """take the agent from empty hands to an iron pickaxe, in the sandbox, through a real MCP client"""
    return aimc(["demo", *arguments])


def test(arguments: list[str]) -> int:
    """run the Java and Python tests; options go to pytest, and naming a test skips the Java ones"""
    python = _prepare(dev=True)
    narrowed = any(word.startswith("-k") or Path(word.partition("::")[0]).exists() for word in arguments)
    with TemporaryFile("w+", errors="replace") as log, ThreadPoolExecutor() as beside:
        java_tests = partial(gradle.run_gradle, "Running the Java tests", "--continue", "test", output=log)
        java = None if narrowed else beside.submit(_passes, java_tests)
        _prepare_pytest(python, beside)
        python_passed = _module_passes(python, "pytest", "-n", "2", "--dist", "worksteal", *arguments, cwd=Path.cwd())
        java_passed = java is None or java.result()
        log.seek(0)
        sys.stderr.write(log.read())
    if not java_passed:
        say("The Java tests failed; see above")
    return 0 if java_passed and python_passed else 1


def lint(arguments: list[str]) -> int:
    """run ruff, mypy, import-linter, javac's lints and Checkstyle, and compile the adapter; options go to ruff"""
    python = _prepare(dev=True)
    results = [
        _module_passes(python, "ruff", "check", *arguments),
        _module_passes(python, "mypy"),
        _imports_pass(python),
        _passes(gradle.run_gradle, "Linting the Java", "--continue", *CHECKSTYLE),
        _passes(adapter_check.check),
    ]
    return 0 if all(results) else 1


def adapter(_: list[str]) -> int:
    """compile the NeoForge adapter against the declarations table"""
    adapter_check.check()
    return 0


def bundle(arguments: list[str]) -> int:
    """write the host's wheel and its lists of libraries to DIR/aimc/host, for the mod's jar"""
    if len(arguments) != 1 or arguments[0].startswith("-"):
        print("usage: python3 dev.py bundle DIR", file=sys.stderr)
        return 2
    host_bundle.write(Path(arguments[0]))
    return 0


def bench(arguments: list[str]) -> int:
    """run the benchmarks"""
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return _become(_prepare(dev=False), "-m", "bench", *arguments)


def aimc(arguments: list[str]) -> int:
    """run the aimc command from this checkout"""
    return _become(_prepare(dev=False), "-P", "-m", "aimc", *arguments)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command for command in (demo, test, lint, adapter, bundle, bench, aimc)
}


def main(argv: list[str]) -> int:
    name = argv[0] if argv else ""
    if name not in COMMANDS:
        asked_for_help = name in ("-h", "--help")
        lines = [f"  {name:8} {command.__doc__}" for name, command in COMMANDS.items()]
        print("usage: python3 dev.py COMMAND [OPTIONS]", *lines, sep="\n", file=None if asked_for_help else sys.stderr)
        return 0 if asked_for_help else 2
    try:
        return COMMANDS[name](argv[1:])
    except AimcError as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _prepare(*, dev: bool) -> Path:
    with ThreadPoolExecutor() as beside:
        jar = beside.submit(gradle.build_jar)
        python = virtualenv.prepare(dev=dev, await_jar=jar.result)
        jar.result()
    return python


def _prepare_pytest(python: Path, beside: ThreadPoolExecutor) -> None:
    # Otherwise each worker and its first hosts would all compile the path search at once.
    kernel = beside.submit(output_of, python, "-c", WARM_UP, timeout=KERNEL_SECONDS)
    try:
        node.install_clients()
    except SetupError as error:
        say(f"Some tests with outside clients cannot run: {error}")
    kernel.result()


def _passes(step: Callable[..., None], *arguments: str) -> bool:
    try:
        step(*arguments)
    except SetupError as error:
        say(str(error))
        return False
    return True


def _module_passes(python: Path, module: str, *arguments: str, cwd: Path = ROOT) -> bool:
    say(f"Running {module}")
    return subprocess.run([python, "-m", module, *arguments], cwd=cwd, check=False).returncode == 0


def _imports_pass(python: Path) -> bool:
    say("Running import-linter")
    command = [str(python.with_name("lint-imports")), "--no-cache", "--no-logo"]
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def _become(python: Path, *arguments: str) -> int:
    """Replaces this process where the system can, so that a signal sent to it reaches the command."""
    if os.name == "posix":
        os.execv(python, [str(python), *arguments])
    return subprocess.run([python, *arguments], check=False).returncode
