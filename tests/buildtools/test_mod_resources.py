"""The mod's metadata, text, textures and structures, against the code that names them."""

import gzip
import json
import re
import struct
import tomllib
from string import Template

import pytest

from aimc import __version__
from buildtools.shell import ROOT

GAME = ROOT / "neoforge-mod" / "game"
RESOURCES = GAME / "src" / "main" / "resources"
CODE = "\n".join(path.read_text("utf-8") for path in sorted(GAME.glob("src/**/*.java")))
BUILD = (GAME / "build.gradle").read_text("utf-8")
PROPERTIES = dict(line.split("=", 1) for line in (ROOT / "gradle.properties").read_text("utf-8").splitlines())
[MOD_ID] = re.findall(r'String ID = "(\w+)"', CODE)


def test_the_metadata_names_this_mod_and_this_release():
    given = re.findall(r"(\w+):", re.search(r"def facts = \[(.*)]", BUILD)[1])
    template = Template((GAME / "src/main/templates/META-INF/neoforge.mods.toml").read_text("utf-8"))
    metadata = tomllib.loads(template.substitute({name: PROPERTIES[name] for name in given}))

    assert [(mod["modId"], mod["version"]) for mod in metadata["mods"]] == [(MOD_ID, __version__)]
    assert {each["modId"]: each["versionRange"] for each in metadata["dependencies"][MOD_ID]} == {
        "neoforge": "[21.1.224,)", "minecraft": "[1.21.1]",
    }
    assert (ROOT / "LICENSE").read_text("utf-8").startswith(metadata["license"])
    assert re.search(rf"mods {{\s+{MOD_ID} {{", BUILD)
    assert f"'neoforge.enabledGameTestNamespaces', '{MOD_ID}'" in BUILD


def test_the_mod_and_the_host_use_one_py4j():
    assert f'"py4j=={PROPERTIES["py4jVersion"]}"' in (ROOT / "pyproject.toml").read_text("utf-8")


def test_the_language_file_has_exactly_the_keys_in_use():
    wanted = set(re.findall(rf'"((?:key|gui|message)\.(?:\w+\.)*{MOD_ID}(?:\.\w+)*)"', CODE))
    wanted |= {f"entity.{MOD_ID}.{name}" for name in re.findall(r'ENTITY_TYPES\s*\.register\(\s*"(\w+)"', CODE)}
    wanted.add(f"{MOD_ID}.configuration.title")
    # Another test holds these files to the settings in the core.
    for file in (ROOT / "config").glob("*.toml"):
        section = f"{MOD_ID}.configuration.section.{file.name.replace('-', '.')}"
        wanted |= {section, f"{section}.title"}
        for key in tomllib.loads(file.read_text("utf-8")):
            wanted |= {f"{MOD_ID}.configuration.{key}", f"{MOD_ID}.configuration.{key}.tooltip"}

    text = json.loads((RESOURCES / "assets" / MOD_ID / "lang" / "en_us.json").read_text("utf-8"))
    assert set(text) == wanted
    assert all(text.values())


def test_the_textures_are_those_named_and_a_skin_is_64_by_64():
    assets = RESOURCES / "assets" / MOD_ID
    named = set(re.findall(r'"(textures/[^"]+)"', CODE))
    assert named == {path.relative_to(assets).as_posix() for path in assets.rglob("*.png")} != set()
    for skin in assets.glob("textures/entity/*.png"):
        assert struct.unpack(">8s8xII", skin.read_bytes()[:24]) == (b"\x89PNG\r\n\x1a\n", 64, 64)


def test_each_game_test_has_its_structure():
    constants = re.findall(r"@GameTest\([^)]*template = (?:\w+\.)?(\w+)", CODE)
    assert len(constants) == len(re.findall(r"@GameTest\b", CODE)) > 0
    assert CODE.count("@GameTestHolder(") == CODE.count("@PrefixGameTestTemplate(false)")
    named = {re.search(rf'String {constant} = "(\w+)"', CODE)[1] for constant in constants}
    files = list((RESOURCES / "data" / MOD_ID / "structure").glob("*.nbt"))
    assert named == {file.stem for file in files}
    assert all(b"DataVersion" in gzip.decompress(file.read_bytes()) for file in files)


@pytest.mark.parametrize("file", sorted(RESOURCES.glob("data/*/tags/**/*.json")), ids=lambda file: file.stem)
def test_a_tag_names_only_what_the_mod_registers(file):
    assert file.parent.name in ("block", "item", "entity_type")
    assert set(json.loads(file.read_text("utf-8"))["values"]) <= {f"{MOD_ID}:agent"}
