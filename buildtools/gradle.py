"""Finds or fetches Gradle, and builds the sandbox's jar with it."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from aimc.sandbox.java import JAR_IN_CHECKOUT, find_java
from buildtools import conda
from buildtools.shell import ROOT, SetupError, Stamp, output_of, run, say

VERSION = "9.2.1"
OLDEST_VERSION = (8, 8)
NEWEST_JAVA = 25
DOWNLOAD_SECONDS = 900
SCRIPT_SUFFIX = ".bat" if os.name == "nt" else ""
# A JVM that ends with its one build never earns back the time of its optimising compiler.
SHORT_RUN = "-XX:TieredStopAtLevel=1"
OPTIONS = (
    "--no-daemon", "--console=plain", "-Pgame=false", f"-Dorg.gradle.jvmargs=-Xmx1g -XX:+UseSerialGC {SHORT_RUN}",
)
JAR = ROOT / JAR_IN_CHECKOUT
JAR_INPUTS = ("*.gradle", "gradle.properties", "neoforge-mod/*/build.gradle", "neoforge-mod/*/src/main/**/*")


def build_jar() -> Path:
    """Starting Gradle takes seconds, so it is left alone when no source has changed."""
    stamp = _jar_stamp()
    if not (stamp.is_fresh() and JAR.is_file()):
        run_gradle("Building the sandbox", "--quiet", ":sandbox:jar")
        stamp.renew()
    return JAR


def run_gradle(purpose: str, *arguments: str, output: IO[str] | None = None) -> None:
    java = find_java(compiler=True)
    environment = {**os.environ, "JAVA_HOME": str(java.home)}
    environment["GRADLE_OPTS"] = f"{SHORT_RUN} {environment.get('GRADLE_OPTS', '')}"
    gradle = find_gradle(environment)
    try:
        run(purpose, gradle, *OPTIONS, *arguments, environment=environment, output=output)
    except SetupError:
        if java.version > NEWEST_JAVA:
            say(
                f"Gradle {VERSION} supports Java up to {NEWEST_JAVA}, and this is {java.version}. "
                "Set JAVA_HOME to an older JDK, or put a newer Gradle on PATH."
            )
        raise


def find_gradle(environment: Mapping[str, str]) -> Path:
    if on_path := shutil.which("gradle"):
        if _version(Path(on_path), environment) >= OLDEST_VERSION:
            return Path(on_path)
        say(f"Passing over {on_path}, which is too old or does not run")
    package = f"gradle={VERSION}"
    prefix = conda.cached(package)
    if prefix is None:
        wrapper = ROOT / f"gradlew{SCRIPT_SUFFIX}"
        say(f"Asking the wrapper for Gradle {VERSION}, which it downloads the first time")
        if _version(wrapper, environment) >= OLDEST_VERSION:
            return wrapper
        say("The wrapper could not get it")
        # Without its dependencies, as it runs on the installed JDK, which trusts this machine's certificates.
        prefix = conda.fetch(package, dependencies=False)
    if prefix is None:
        raise SetupError(
            f"Gradle could not be fetched; `./gradlew --version` shows why. Put Gradle {VERSION} or micromamba on PATH."
        )
    return next(prefix.glob(f"**/gradle-{VERSION}/bin")) / f"gradle{SCRIPT_SUFFIX}"


def _version(gradle: Path, environment: Mapping[str, str]) -> tuple[int, ...]:
    report = output_of(gradle, "--version", environment=environment, timeout=DOWNLOAD_SECONDS)
    found = re.search(r"^Gradle (\d+)\.(\d+)", report, re.MULTILINE)
    return tuple(map(int, found.groups())) if found else ()


def _jar_stamp() -> Stamp:
    return Stamp(JAR.parents[1] / "jar.stamp", (file for pattern in JAR_INPUTS for file in ROOT.glob(pattern)))
