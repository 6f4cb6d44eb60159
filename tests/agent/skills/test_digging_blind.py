"""What is sealed in the rock is unknown until a dig breaks into it."""

import pytest

from tests.scenarios.stage import AGENT
from tests.support.flat import Box, fill


def wounds(client):
    return [event for event in client.get("/events")["events"] if event.get("event") in ("damaged", "died")]


def seal(client, x, radius, low, high, block):
    fill(client, Box(x - radius, low, 5000 - radius, x + radius, high, 5000 + radius), block)


@pytest.mark.parametrize(("x", "pocket"), [(10_000, "air"), (10_200, "lava"), (10_400, "water"), (10_600, "gravel")])
def test_it_digs_down_past_what_is_sealed_under_it(set_out, x, pocket):
    client = set_out(x, "diamond_pickaxe", "cobblestone 32")
    seal(client, x, 5, 50, 58, pocket)

    client.must("goto", x=x, y=44, z=5000, dig=True, wait=True)

    assert not wounds(client)


@pytest.mark.parametrize(("x", "pocket"), [(10_800, "lava"), (11_000, "water")])
def test_it_plugs_a_lake_that_it_digs_up_into(set_out, x, pocket):
    client = set_out(x, "diamond_pickaxe", "cobblestone 32")
    seal(client, x, 2, 56, 57, pocket)
    client.run(f"fill {x} 50 5000 {x} 51 5000 air", f"tp {AGENT} {x} 50 5000")

    client.must("goto", x=x, y=64, z=5000, dig=True, wait=True)

    assert not wounds(client)
    assert not client.chat(f"/fill {x - 8} 48 4992 {x + 8} 55 5008 air replace {pocket}")["ok"], "some ran out"


def test_with_nothing_to_plug_lava_with_it_backs_away(set_out):
    client = set_out(11_200, "diamond_shovel")
    # It waits outside, as the game goes on between two commands and solid rock would choke it.
    client.run(f"tp {AGENT} 11200 64 5008", "fill 11195 63 4996 11216 68 5004 bedrock")
    client.run("fill 11196 64 5000 11206 65 5000 air", f"tp {AGENT} 11200 64 5000")
    client.run("fill 11207 64 5000 11212 65 5000 clay", "fill 11209 64 5000 11209 65 5000 lava")

    assert not client.command("goto", x=11_212, y=64, z=5000, dig=True, wait=True)["ok"]

    client.run("tick sprint 200")
    assert not wounds(client)
    assert client.status()["x"] < 11_204


@pytest.mark.slow
@pytest.mark.parametrize(("x", "pocket"), [(11_400, "air"), (11_600, "lava"), (11_800, "water"), (12_000, "gravel")])
def test_its_shaft_gets_past_what_is_sealed_and_it_comes_back(set_out, x, pocket):
    client = set_out(x, "diamond_pickaxe", "oak_log 2", "crafting_table")
    seal(client, x, 12, 40, 46, pocket)
    seal(client, x, 60, 30, 30, "iron_ore")

    client.must("obtain", item="raw_iron", count=2, wait=True)

    assert not wounds(client)
    assert client.status()["y"] >= 63
