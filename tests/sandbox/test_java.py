import os

import pytest

from aimc.sandbox import LaunchError
from aimc.sandbox.java import find_java

pytestmark = pytest.mark.skipif(os.name != "posix", reason="its pretend JDKs are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a pretend Java, and points JAVA_HOME or PATH at it."""
    monkeypatch.delenv("JAVA_HOME", raising=False)

    def make(variable, version, programs=("java", "javac")):
        home = tmp_path / f"jdk {version}"
        (home / "bin").mkdir(parents=True)
        for name in programs:
            script = home / "bin" / name
            script.write_text(f"#!/bin/sh\necho ' java.home = {home}\n java.specification.version = {version}' >&2\n")
            script.chmod(0o755)
        monkeypatch.setenv(variable, str(home / "bin" if variable == "PATH" else home))
        return home

    return make


def test_java_home_comes_first(install):
    install("PATH", "17")
    home = install("JAVA_HOME", "21")
    assert find_java(compiler=True).home == home


def test_an_old_java_home_gives_way_to_the_path(install):
    install("PATH", "17")
    install("JAVA_HOME", "1.8")
    assert find_java().version == 17


def test_each_unfit_java_is_named(install):
    install("PATH", "11")
    install("JAVA_HOME", "1.8")
    with pytest.raises(LaunchError, match=r"Java 17 or newer is needed, but .* is Java 8 and .* is Java 11"):
        find_java()


def test_a_runtime_runs_the_sandbox_but_cannot_build_it(install):
    install("PATH", "21", programs=["java"])
    assert find_java().version == 21
    with pytest.raises(LaunchError, match="a runtime with no compiler"):
        find_java(compiler=True)
