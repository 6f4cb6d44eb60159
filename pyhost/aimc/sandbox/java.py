"""Finds a Java that is new enough, and the sandbox's jar."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from aimc.sandbox.process import LaunchError

OLDEST_JAVA = 17
JAR_NAME = "aimc-sandbox.jar"
JAR_IN_CHECKOUT = Path("neoforge-mod/sandbox/build/libs") / JAR_NAME


@dataclass(frozen=True)
class Java:
    program: Path
    home: Path
    version: int


def find_java(*, compiler: bool = False) -> Java:
    """Tries JAVA_HOME, then PATH. With `compiler`, a bare runtime will not do."""
    places = {"PATH": os.environ.get("PATH", os.defpath)}
    if home := os.environ.get("JAVA_HOME"):
        places = {"JAVA_HOME": str(Path(home, "bin")), **places}
    faults = []
    for place, folders in places.items():
        program = shutil.which("java", path=folders)
        if program is None:
            faults.append(f"{place} has no java")
        elif (java := _inspect(Path(program))) is None:
            faults.append(f"{program} does not run")
        elif java.version < OLDEST_JAVA:
            faults.append(f"{program} is Java {java.version}")
        elif compiler and not shutil.which("javac", path=java.home / "bin"):
            faults.append(f"{program} is a runtime with no compiler")
        else:
            return java
    wanted = f"a JDK {OLDEST_JAVA}" if compiler else f"Java {OLDEST_JAVA}"
    raise LaunchError(
        f"{wanted} or newer is needed, but {' and '.join(faults)}. "
        "Install one (https://adoptium.net), then put it on PATH or set JAVA_HOME."
    )


def find_jar() -> Path:
    """A wheel carries the jar beside this file; in a checkout it is where Gradle leaves it."""
    package = Path(__file__).resolve().parent
    for jar in (package / JAR_NAME, package.parents[2] / JAR_IN_CHECKOUT):
        if jar.is_file():
            return jar
    raise LaunchError(f"{JAR_NAME} is missing. In a checkout, `python3 dev.py aimc ...` builds it first.")


def _inspect(program: Path) -> Java | None:
    # Asking it sees through the shims of version managers, where following links would not.
    command = [str(program), "-XshowSettings:properties", "-version"]
    try:
        report = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stderr
    except (OSError, subprocess.CalledProcessError):
        return None
    home = re.search(r"java\.home = (.+)", report)
    version = re.search(r"java\.specification\.version = (?:1\.)?(\d+)", report)
    return Java(program, Path(home[1].strip()), int(version[1])) if home and version else None
