"""`build` in command mode and as a dry run, and the tools that read the world back."""

import json
import os
import signal

import pytest
from mcp import Client

from tests.support.plans import box, cell, rgb_of
from tests.support.schematic_files import packed, sponge

LOW, HIGH = [2, 63, 2], [8, 69, 6]
REGION = {"from": LOW, "to": HIGH}
HOUSE = [
    box((2, 64, 2), (6, 68, 6), "oak_planks", hollow=True),
    cell((4, 65, 2), "oak_door[facing=south]"),
    cell((2, 66, 4), "glass_pane"),
    cell((7, 66, 4), "wall_torch[facing=east]"),
    cell((4, 67, 4), "lantern[hanging=true]"),
    cell((3, 65, 4), "red_bed[facing=south]"),
    cell((5, 65, 5), "chest[facing=west]"),
    box((2, 69, 2), (6, 69, 2), "oak_stairs[facing=south]"),
]


@pytest.fixture
def bob(sandbox):
    client = sandbox.client.with_token(sandbox.token)
    client.must("spawn", name="Bob")
    return client


def fill(client, *shapes):
    return client.must("build", shapes=list(shapes), mode="command", wait=True)["result"]


def read(client, region=REGION):
    return client.must("read_region", **region)["data"]


@pytest.mark.parametrize("dry_run", [False, True])
def test_command_mode_refuses_to_cross_a_protected_box(bob, dry_run):
    bob.must("protect", name="house", **{"from": [4, 64, 0], "to": [6, 66, 2]})
    wall = {"shape": "box", "from": [2, 64, 1], "to": [8, 64, 1], "block": "stone"}
    answer = bob.command("build", shapes=[wall], mode="command", dryRun=dry_run, wait=True)
    bob.must("unprotect", name="house")
    assert (answer["ok"], answer["reason"]) == (False, "protected")
    assert "3 of the plan's cells are in the protected box `house`" in answer["message"]
    bob.run("execute if block 2 64 1 air", "execute if block 5 64 1 air")


def test_command_mode_builds_every_state_and_drops_nothing(bob):
    result = fill(bob, *HOUSE)
    assert (result["contested"], result["differing"], result["correct"]) == (3, 0, result["cells"])
    assert result["covered"] == [{"index": 0, "shape": "box", "lost": 3, "of": 98, "all": False}]
    bob.run("execute if block 4 66 2 oak_door[facing=south,half=upper]", "execute if block 3 65 5 red_bed[part=head]")
    fill(bob, cell((4, 65, 2), "birch_door[facing=north]"))
    bob.run("execute if block 4 66 2 birch_door[facing=north]")
    assert not [each for each in bob.get("/entities")["entities"] if each.get("item", "oak_door")[-8:] != "oak_door"]


def test_reading_a_region_and_writing_it_back_changes_nothing(bob):
    fill(bob, *HOUSE)
    bob.run("item replace block 5 65 5 container.0 with diamond 3", "setblock 8 64 6 iron_door")
    region = REGION | {"from": [2, 62, 2]}
    before = read(bob, region)
    assert set("".join(before["layers"][0]["rows"] + before["layers"][1]["rows"])) > {"?"}
    assert fill(bob, before)["fills"] == 0
    bob.run("fill 6 64 2 6 68 6 glass", "setblock 8 69 2 dirt")
    assert fill(bob, before)["fills"] == 2
    assert read(bob, region) == before
    assert "diamond" in bob.chat("/data get block 5 65 5 Items")["output"]


def test_a_clone_keeps_its_states_and_turns_them(bob):
    fill(bob, *HOUSE)
    copy = {"shape": "clone", "from": [2, 64, 2], "to": [7, 69, 6], "at": [-10, 64, 2], "rotate": 90}
    assert fill(bob, copy)["differing"] == 0
    door = bob.get("/block", x=-6, y=65, z=4)["data"]
    assert door["state"] == "minecraft:oak_door[facing=west,half=lower,hinge=left,open=false,powered=false]"
    assert bob.must("get_block", x=-8, y=66, z=7)["data"]["properties"] == {"facing": "south"}


def test_a_schematic_comes_from_the_hosts_folder(sandbox, bob):
    file = sandbox.running.data_dir / "schematics" / "post.schem"
    file.write_bytes(packed(sponge({(0, 2, 0): "oak_log[axis=x]"}, (1, 3, 1), 3)))
    fill(bob, {"shape": "schematic", "file": "post", "at": "owner"})
    bob.run("execute if block 0 66 -3 oak_log[axis=x]")


def test_command_mode_needs_the_token_and_an_operator(borrow_sandbox):
    sandbox = borrow_sandbox(players=("Steve", "Alex"), rules={"publicChat": True}, latency_ms=0)
    order = {"type": "build", "shapes": [cell((3, 64, 3), "gold_block")], "mode": "command"}
    assert sandbox.client.request("POST", "/agent", order).status == 403
    assert not sandbox.client.chat(f"/agent json {json.dumps(order)}")["ok"]
    refusal = sandbox.clients["Alex"].with_token(sandbox.token).post("/agent", order)
    assert (refusal["reason"], "operators" in refusal["message"]) == ("not_allowed", True)
    sandbox.client.run("execute if block 3 64 3 air")


def test_without_an_agent_the_player_builds_and_reads(sandbox):
    owner = sandbox.client.with_token(sandbox.token)
    assert fill(owner, box((2, 64, 2), (4, 66, 4), "gold_block"))["fills"] == 1
    assert read(owner, {"from": [3, 65, 1], "to": [3, 65, 4]})["layers"] == [{"y": 65, "rows": [".", "a", "?", "a"]}]
    assert owner.get("/block", x=9000, y=64, z=0)["data"] == {"x": 9000, "y": 64, "z": 0, "seen": False, "block": None}


def test_assess_counts_and_names_what_differs(bob):
    plan = [box((2, 64, 2), (4, 66, 4), "oak_log[axis=y]"), cell((3, 67, 3), "air")]
    fill(bob, *plan)
    whole = bob.post("/assess", {"shapes": plan})["data"]
    assert (whole["plan"]["correct"], whole["plan"]["unseen"], whole["plan"]["differences"]) == (26, 2, [])
    assert [each["differences"] for each in whole["symmetry"].values()] == [[], [], []]
    bob.run("setblock 2 66 2 air", "setblock 3 66 2 dirt", "setblock 4 64 3 oak_log[axis=x]", "setblock 3 67 3 glass")
    bob.run("setblock 4 67 4 cobblestone")
    data = bob.must("assess", shapes=plan)["data"]
    assert {each["is"]: each["at"] for each in data["plan"]["differences"]} == {
        "missing": [2, 66, 2],
        "wrongBlock": [3, 66, 2],
        "wrongState": [4, 64, 3],
        "extra": [3, 67, 3],
    }
    assert data["unplanned"]["differences"] == [{"at": [4, 67, 4], "found": "minecraft:cobblestone"}]
    assert [data["symmetry"]["mirrorX"][key] for key in ("otherBlock", "otherState", "unseen")] == [2, 1, 2]
    assert data["composition"]["blocks"]["minecraft:oak_log"] == 23


def test_the_assessment_of_an_unfinished_house_is_short_and_starts_with_its_sum(bob):
    fill(bob, box((2, 64, 2), (9, 64, 5), "bricks"))
    answer = bob.must("assess", shapes=[box((2, 64, 2), (10, 70, 10), "bricks", hollow=True)])
    assert "290 missing where bricks is planned, within 2 64 2 to 10 70 10" in answer["message"]
    assert len(json.dumps(answer)) < 5000


def test_a_height_map_finds_the_level_plot_that_is_free(bob):
    bob.run("fill -6 64 -6 6 64 -4 dirt", "fill -6 63 2 6 63 6 water", "setblock -2 64 -1 oak_planks")
    data = bob.get("/heights", x=0, y=64, z=0, radius=6, size=5)["data"]
    assert [data["rows"][row].split()[4] for row in (0, 3, 5, 12)] == ["64", "63", "64#", "63~"]
    assert data["plots"][0] == {"from": [0, 63, -3], "to": [4, 63, 1], "earthwork": 0, "trees": 0}


def test_a_region_or_plan_out_of_bounds_is_refused(bob):
    answer = bob.request("GET", "/region?from=0,0,0&to=40,40,40")
    assert (answer.status, "27,000" in answer.body["message"]) == (400, True)
    assert len(json.dumps(read(bob, {"from": [-16, 48, -16], "to": [13, 77, 13]}))) < 35_000
    bob.status()
    assert bob.command("build", shapes=[cell((0, 400, 0), "stone")])["reason"] == "out_of_bounds"


async def test_a_dry_run_and_a_view_are_pictures_over_mcp(sandbox, bob):
    bob.run("item replace entity @e[type=aimc:agent] container.0 with oak_planks 64", "setblock 2 64 2 oak_planks")
    async with Client(f"{sandbox.url}/mcp") as session:
        names = {"agent_build", "read_region", "get_block", "assess", "view"}
        tools = [tool for tool in (await session.list_tools()).tools if tool.name in names]
        dry = await session.call_tool("agent_build", {"shapes": HOUSE, "dryRun": True})
        view = await session.call_tool("view", {"radius": 6})
    assert len(tools) == len(names)
    assert sum(len(tool.model_dump_json(by_alias=True, exclude_none=True)) for tool in tools) <= 5000
    data = dry.structured_content["data"]
    assert (data["materials"]["minecraft:oak_planks"], data["lacking"]["minecraft:oak_planks"]) == (94, 30)
    assert (data["materials"]["minecraft:oak_door"], data["materials"]["minecraft:torch"]) == (1, 1)
    assert data["ticks"] > 0
    for result, colour in ((dry, 0x8F7748), (view, 0xFF00FF)):
        assert [each.mime_type for each in result.content[1:]] == ["image/png"] * 2
        assert all(colour in rgb_of(each.data) for each in result.content[1:])
    assert bob.status()["task"] is None


def test_a_large_dry_run_counts_every_block(bob):
    sphere = {"shape": "sphere", "center": [0, 100, 0], "radius": 32, "block": "oak_planks"}
    answer = bob.must("build", shapes=[sphere], dryRun=True)
    assert answer["data"]["materials"] == answer["data"]["lacking"] == {"minecraft:oak_planks": 137_065}
    assert len(json.dumps(answer)) < 40_000


def test_a_dry_run_says_when_the_build_would_be_refused_as_too_large(bob):
    shapes = [{"shape": "box", "from": [0, 64, 0], "to": [58, 122, 58], "block": "stone"}]
    assert "over the limit of 200,000 cells" in bob.must("build", shapes=shapes, dryRun=True)["message"]


def test_survival_mode_leaves_a_reading_as_it_is(bob):
    fill(bob, *HOUSE)
    result = bob.must("build", shapes=[read(bob)], wait=True)["result"]
    assert (result["broken"], result["placed"]) == ({}, {})


@pytest.mark.slow
def test_a_resumed_clone_builds_what_was_first_read(sandbox, bob):
    bob.run("fill 2 64 2 4 65 4 oak_planks", "item replace entity @e[type=aimc:agent] container.0 with oak_planks 18")
    bob.run("tick freeze")
    task = bob.must("build", shapes=[{"shape": "clone", "from": [2, 64, 2], "to": [4, 65, 4], "at": [-6, 64, 2]}])
    while bob.status()["inventory"][0]["count"] == 18:
        bob.run("tick sprint 10")
    bob.run("fill 2 64 2 4 65 4 air")
    os.kill(sandbox.running.hosts[0].pid, signal.SIGKILL)
    sandbox.running.restart_host(0)
    bob.run("tick unfreeze")
    # The middle of its lower layer was never seen.
    assert bob.get(f"/tasks/{task['taskId']}")["result"]["placed"] == {"minecraft:oak_planks": 17}
