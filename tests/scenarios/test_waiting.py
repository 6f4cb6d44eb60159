"""`obtain` of things that take a night or longer."""

import pytest

from tests.scenarios.test_sharing import give, held


def obtained(client, **fields):
    return client.command("obtain", **fields, wait=True, waitTimeoutMs=300_000)


@pytest.mark.slow
def test_it_gives_up_on_monsters_where_the_night_brings_none(new_sandbox):
    client = new_sandbox().client
    client.must("spawn")
    give(client, "stone_sword")
    client.run("time set 12700")

    done = obtained(client, item="bone")

    assert "bone: no monster came by night" in done["message"]
    assert 2700 < done["result"]["ticks"] < 3500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fresh", "item"), [("copper_block", "exposed_copper"), ("copper_door", "exposed_copper_door")]
)
def test_it_sets_copper_out_to_weather_and_takes_it_all_back(new_sandbox, fresh, item):
    client = new_sandbox().client
    client.must("spawn")
    give(client, "stone_pickaxe", f"{fresh} 8")

    done = obtained(client, item=item)

    assert done["ok"], done
    assert held(client)[f"minecraft:{item}"] >= 1
    assert sum(count for kind, count in held(client).items() if "copper" in kind) == 8
