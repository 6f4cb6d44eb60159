"""Every name that the release offered to programs is still there. Names may be added."""

import json
import re
import tomllib

import pytest

from aimc.sandbox import start_sandbox
from buildtools.shell import ROOT
from tests.released import surface
from tests.released.scenes import OAK_TREE, RELEASE, gets_a_plan, parsed
from tests.support.pool import Sandbox, options_for_tests


def released(name):
    return json.loads((RELEASE / "names" / f"{name}.json").read_text("utf-8"))


def settings(side):
    return tomllib.loads((RELEASE / "settings" / f"aimc-{side}.toml").read_text("utf-8"))


def breaks(before, now):
    """What a program written against `before` would miss in `now`, or would now have to give."""
    found = [f"{name} is gone" for name in before if name not in now]
    for name in filter(now.__contains__, before):
        old, new = set(before[name]), set(now[name])
        found += [f"{name} lost {each}" for each in sorted(old - new) if not each.endswith("!")]
        found += [f"{name} now requires {each[:-1]}" for each in sorted(new - old) if each.endswith("!")]
    return found


@pytest.fixture(scope="module")
def configured():
    """A sandbox that is given each released setting which the server or a host reads."""
    for_host = ("tmuxBinary", "defaultSession", "defaultCommand", *surface.EVERY_POWER)
    rules = settings("common") | {key: settings("client")[key] for key in for_host}
    with start_sandbox(options_for_tests(rules=rules)) as running:
        yield Sandbox(running)


def test_only_losses_and_new_demands_count_as_breaks():
    before = {"go": ["x", "x!", "how", "how=walk"], "stop": []}
    assert breaks(before, {"go": ["x", "how", "how=walk", "how=run", "y"], "stop": [], "fly": ["to!"]}) == []
    assert breaks(before, {"go": ["x", "how", "how!"]}) == ["stop is gone", "go lost how=walk", "go now requires how"]


def test_commands_and_their_fields(configured):
    assert breaks(released("commands"), surface.commands(configured.client)) == []


def test_routes_and_their_fields(configured):
    assert breaks(released("routes"), surface.routes(configured.client)) == []


async def test_tools_prompts_and_resources(configured):
    assert breaks(released("mcp"), await surface.mcp(configured.url, configured.token)) == []


def test_flags():
    assert breaks(released("flags"), surface.flags()) == []


def test_python_names_and_their_parameters():
    assert breaks(released("python"), surface.python_names()) == []


def test_the_servers_settings_take_effect(configured):
    assert settings("common").items() <= configured.client.get("/state")["rules"].items()


def test_typed_lines_mean_what_they_did(client):
    def meaning(command):
        """A field may be sent under any of its synonyms, and shapes as text or as a list."""
        if isinstance(command, str):
            return command
        values = [json.loads(value) if str(value).startswith('[{"') else value for value in command.values()]
        return command["type"], sorted(map(json.dumps, values))

    lines = released("typed")
    assert {line: meaning(parsed(client, line)) for line in lines} == {line: meaning(lines[line]) for line in lines}
    for line in ("help", "admin list", 'json {"type": "spawn"}', "admin stop Steve", "admin remove Steve"):
        client.run(f"agent {line}")


def test_each_reason_is_still_in_the_source():
    """As text or as a constant. The tests of each feature show when it is given."""
    files = [*(ROOT / "pyhost").rglob("*.py"), *(ROOT / "neoforge-mod").glob("*/src/main/**/*.java")]
    source = "".join(file.read_text("utf-8") for file in files)
    words = {*re.findall(r'"([a-z_]+)"', source), *map(str.lower, re.findall(r"\b[A-Z_]{3,}\b", source))}
    assert set((RELEASE / "names" / "reasons.txt").read_text("utf-8").split()) - words == set()


@pytest.mark.slow
def test_every_item_that_got_a_plan_still_gets_one(client):
    client.run(*OAK_TREE)
    client.must("spawn")
    items = (RELEASE / "planned-items.txt").read_text("utf-8").split()
    assert len(items) == 667
    assert [item for item in items if not gets_a_plan(client, item)] == []
