"""Where Gradle comes from. Scripts play the parts of the programs, so nothing is downloaded."""

import os

import pytest

from buildtools import gradle
from buildtools.shell import SetupError, Stamp

pytestmark = pytest.mark.skipif(os.name != "posix", reason="its pretend programs are shell scripts")

MICROMAMBA = 'while [ "$1" != --prefix ]; do shift; done; /bin/mkdir -p "$2/share/gradle-9.2.1/bin"'


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Writes a script into a folder that is both the checkout and all of PATH."""
    monkeypatch.setattr(gradle, "ROOT", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("MAMBA_EXE", raising=False)

    def write(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    return write


@pytest.mark.parametrize(("version", "chosen"), [("8.14.3", "gradle"), ("10.0", "gradle"), ("4.4.1", "gradlew")])
def test_gradle_on_the_path_is_used_if_new_enough(version, chosen, program):
    program("gradle", f"echo Gradle {version}")
    program("gradlew", "echo Gradle 9.2.1")
    assert gradle.find_gradle(os.environ).name == chosen


def test_conda_forge_stands_in_for_the_wrapper_and_is_asked_once(program, tmp_path):
    program("gradlew", "exit 1")
    program("micromamba", MICROMAMBA)
    fetched = gradle.find_gradle(os.environ)
    assert fetched == tmp_path / "cache/aimc/tools/gradle-9.2.1/share/gradle-9.2.1/bin/gradle"

    program("micromamba", "exit 1")
    assert gradle.find_gradle(os.environ) == fetched


def test_a_broken_download_is_not_kept(program):
    program("gradlew", "exit 1")
    program("micromamba", MICROMAMBA + "; exit 1")
    for _ in range(2):
        with pytest.raises(SetupError, match="from conda-forge failed"):
            gradle.find_gradle(os.environ)


def test_with_no_source_it_says_what_to_install(program):
    program("gradlew", "exit 1")
    with pytest.raises(SetupError, match=r"Put Gradle 9\.2\.1 or micromamba on PATH"):
        gradle.find_gradle(os.environ)


@pytest.mark.parametrize("change", [
    lambda source: source.write_text("class B {}"),
    lambda source: source.rename(source.with_name("B.java")),
    lambda source: source.unlink(),
], ids=["edited", "renamed", "deleted"])
def test_any_change_of_source_calls_for_a_new_build(change, tmp_path):
    def stamp():
        return Stamp(tmp_path / "jar.stamp", tmp_path.glob("*.java"))

    (tmp_path / "A.java").write_text("class A {}")
    assert not stamp().is_fresh()
    stamp().renew()
    assert stamp().is_fresh()
    change(tmp_path / "A.java")
    assert not stamp().is_fresh()
