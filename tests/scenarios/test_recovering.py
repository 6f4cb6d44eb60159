"""`recover`. A scenario file has no deaths."""

import pytest

from tests.scenarios.stage import AGENT
from tests.scenarios.test_sharing import ending, give, held, worn

HEIRLOOM = "iron_pickaxe[damage=9,custom_name='\"Heirloom\"']"


def events(client, name):
    return [each for each in client.get("/events")["events"] if each.get("event") == name]


def recover(client, **fields):
    return ending(client, client.must("recover", **fields))


def die_at(client, place, *stacks):
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} {place}")
    give(client, *stacks)
    client.run(f"kill {AGENT}", "tick sprint 20")


def test_it_comes_back_to_life_and_fetches_only_its_own_things(client):
    client.run('summon item 13 64 2 {Item:{id:"minecraft:emerald",count:1}}')
    die_at(client, "12 64 0", "diamond 5", "iron_helmet")

    done = recover(client)

    assert done.ok, done
    assert held(client) == done.result["recovered"] == {"minecraft:diamond": 5, "minecraft:iron_helmet": 1}
    assert worn(client) == ["minecraft:iron_helmet"]
    assert client.must("goto", place="agent death", wait=True)["message"] == "arrived at 12 64 0"
    assert client.command("recover", who="agent")["reason"] == "nothing_there"


def test_a_second_death_with_empty_hands_does_not_hide_the_first(client):
    die_at(client, "12 64 0", "diamond 5")
    die_at(client, "-12 64 0")

    assert recover(client, who="agent").result["recovered"] == {"minecraft:diamond": 5}


def test_it_goes_down_its_own_mine_without_making_tools(client):
    client.must("spawn", name="Bob")
    give(client, "diamond_pickaxe")
    assert client.must("goto", x=14, y=54, z=0, dig=True, wait=True)["ok"]
    client.run(f"kill {AGENT}", "tick sprint 20")

    done = recover(client)

    assert done.ok, done
    assert not done.result["missing"]
    assert [item for item in held(client) if item.endswith("pickaxe")] == ["minecraft:diamond_pickaxe"]
    assert done.result["ticks"] < 600


def test_it_waits_for_drops_to_float_up_from_deep_water(client):
    client.run("fill 10 34 -4 18 63 4 water")
    die_at(client, "14 34 0", "diamond 5")

    done = recover(client)

    assert done.ok, done
    assert held(client) == {"minecraft:diamond": 5}


def test_it_says_what_is_gone(client):
    die_at(client, "12 64 0", "diamond 5")
    client.run("kill @e[type=item]")

    done = recover(client)

    assert (done.reason, done.result["missing"]) == ("not_found", {"minecraft:diamond": 5})
    assert "burnt, vanished or taken: 5 diamond" in done.message


def test_the_owner_gets_their_very_things_back_in_two_trips(client, catalog):
    dyes = [item for item in catalog.items if item.endswith(("_dye", "_wool"))][:30]
    client.must("spawn")
    give(client, "iron_pickaxe")
    give(client, HEIRLOOM, "diamond_boots", *dyes, agent="Steve")
    client.run("tp Steve 14 64 0", "kill Steve", "tick sprint 20")
    client.must("status")
    [death] = events(client, "owner_died")
    assert (death["x"], death["level"], len(death["items"])) == (14.5, "minecraft:overworld", 32)

    done = recover(client, who="owner")

    assert done.ok, done
    assert done.result["recovered"] == done.result["lost"] == death["items"]
    [kept] = client.status()["inventory"]
    assert (kept["item"], kept.get("damage", 0)) == ("minecraft:iron_pickaxe", 0)


@pytest.mark.slow
def test_it_makes_tools_to_dig_down_to_a_sealed_cave(new_sandbox):
    client = new_sandbox().client
    client.run("fill -9 68 -9 -7 69 -7 oak_leaves", "fill -8 64 -8 -8 68 -8 oak_log", "fill 28 40 -2 32 42 2 air")
    die_at(client, "30 40 0", "diamond 5")

    done = recover(client)

    assert done.ok, done
    assert held(client)["minecraft:diamond"] == 5
    assert client.status()["y"] >= 63
