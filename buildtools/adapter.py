"""Compiles the NeoForge adapter against the declarations table, on a machine that cannot fetch the game."""

import os
import shutil
import sys
from pathlib import Path

from buildtools import conda, gradle
from buildtools.shell import ROOT, SetupError, Stamp, output_of, run, say

TABLE = ROOT.parent / "shared" / "neoforge-api"
SOURCES = ROOT / "neoforge-mod" / "game" / "src"
OUT = ROOT / "build" / "adapter"
JAVA = 21


def check() -> None:
    """Raises SetupError on any error or warning, and on client code that a dedicated server would load."""
    if not TABLE.is_dir():
        say(f"The adapter is not compiled: that needs {TABLE}")
        return
    javac = _find_javac()
    _gather_libraries()
    classes = OUT / "classes"
    shutil.rmtree(classes, ignore_errors=True)
    # Real libraries come first, as the table has only parts of some.
    libraries = os.pathsep.join(map(str, [*sorted(OUT.glob("libraries/*.jar")), _declarations()]))
    options = ["--release", str(JAVA), "-encoding", "UTF-8", "-proc:none", "-Xlint:all", "-Werror"]
    run("Compiling the adapter", javac, *options, "-cp", libraries, "-d", classes, *sorted(SOURCES.rglob("*.java")))
    run("Looking for client code on the server's side", sys.executable, TABLE / "api", "sides", classes)


def _gather_libraries() -> None:
    stamp = Stamp(OUT / "libraries.stamp", [ROOT / "build.gradle", *ROOT.glob("neoforge-mod/core/src/**/*")])
    if not stamp.is_fresh():
        gradle.run_gradle("Gathering the adapter's libraries", "--quiet", ":adapterLibraries")
        stamp.renew()


def _declarations() -> Path:
    jar, stamp = OUT / "declarations.jar", Stamp(OUT / "declarations.stamp", TABLE.iterdir())
    if not stamp.is_fresh():
        run("Writing the declarations as a jar", sys.executable, TABLE / "api", "jar", jar)
        stamp.renew()
    return jar


def _find_javac() -> Path:
    homes = [*filter(None, [os.environ.get("JAVA_HOME")]), *map(str, sorted(Path("/usr/lib/jvm").glob("*")))]
    for program in [shutil.which("javac"), *(shutil.which("javac", path=Path(home, "bin")) for home in homes)]:
        version = program and output_of(program, "--version").removeprefix("javac ").split(".")[0].strip()
        if program and version and version.isdigit() and int(version) >= JAVA:
            return Path(program)
    package = f"openjdk={JAVA}"
    prefix = conda.cached(package) or conda.fetch(package)
    if prefix is None:
        raise SetupError(f"the adapter needs a JDK {JAVA} or newer: set JAVA_HOME, or put micromamba on PATH")
    return next(prefix.glob("**/bin/javac*"))
