"""Data folders and sandbox saves that the release wrote, opened by today's host and sandbox."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from aimc.sandbox import start_game
from aimc.sandbox.launcher import await_url, start_host
from tests.released.scenes import RELEASE, TOWER, gateway_of, options_for_save
from tests.scenarios import observe
from tests.support.flat import Box
from tests.support.materials import held_by_steve
from tests.support.rest import RestClient

OVERWORLD = "minecraft:overworld"
RESERVED_NUMBERS = 1000
BUILT_TOWER = {(8, y, -8): "minecraft:oak_planks" for y in range(64, 74)}


@contextmanager
def opened(name, parent, *, resuming=False, **options):
    """With `resuming`, it is as if only the host had been replaced, a moment ago, while the game went on."""
    folder = shutil.copytree(RELEASE / name, parent / name)
    with start_game(options_for_save(folder, **options)) as game:
        if resuming:
            with closing(sqlite3.connect(folder / "memory.sqlite")) as database, database:
                database.execute("UPDATE progress SET progress = json_set(progress, '$.savedAt', ?)", [time.time()])
            with gateway_of(game) as gateway:
                memo = {"type": "memo", "text": (folder / "memo.json").read_text("utf-8")}
                assert json.loads(gateway.entry_point.send(json.dumps([memo]), -1)) == {}
        with start_host(game.gateways[0], 0, folder) as host:
            client = RestClient(await_url(host))
            # A second player can speak only through their own gateway.
            client.game = game
            yield client


def recorded(name, query):
    """Rows of the file as the release left it."""
    with closing(sqlite3.connect(f"{(RELEASE / name / 'memory.sqlite').as_uri()}?immutable=1", uri=True)) as database:
        return database.execute(query).fetchall()


def full(**counts):
    return {f"minecraft:{item}": count for item, count in counts.items()}


def held(client):
    return dict(observe.tally(client.status()["inventory"]))


def standing(client, box):
    return {pos: block for pos, block in observe.blocks(client, box).items() if block != "minecraft:air"}


def ending(client, task_id):
    answer = client.command("task_wait", taskId=task_id, timeout=80)
    assert answer["completed"], answer
    return answer


def closing_events(client):
    events = client.get("/events", since=1, limit=200)["events"]
    return [each for each in events if each.get("event") in ("task_done", "task_failed")]


def found(client, **what):
    fields = ("source", "x", "y", "z", "count", "container", "use")
    return [tuple(each[key] for key in fields if key in each) for each in client.must("find", **what)["data"]["found"]]


class TestAfterAnUpgrade:
    """The game has been restarted too. These only look, so they share one sandbox."""

    @pytest.fixture(scope="class")
    @staticmethod
    def client(tmp_path_factory):
        with opened("memory", tmp_path_factory.mktemp("released"), players=("Steve", "Alex")) as client:
            yield client

    def test_places_notes_home_and_protected_boxes(self, client):
        entries = {entry.pop("name"): entry for entry in client.must("recall")["data"]["entries"]}
        expected = {
            "My Café": {"kind": "place", "x": 4, "y": 65, "z": -9, "level": OVERWORLD, "note": 'say "hello"'},
            "loot": {"kind": "place", "x": -3, "y": 64, "z": 5, "level": OVERWORLD, "use": True},
            "note 1": {"kind": "note", "note": "buy seeds"},
            "home": {"kind": "place", "x": -3, "y": 64, "z": 2, "level": OVERWORLD, "use": True},
            "yard": {"kind": "protected", "from": [20, 60, 20], "to": [24, 70, 26]},
        }
        assert entries.keys() == expected.keys()
        assert {name: {key: entries[name].get(key) for key in fields} for name, fields in expected.items()} == expected
        assert not entries["My Café"].get("use")
        [[written]] = recorded("memory", "SELECT json_extract(value, '$.written') FROM facts WHERE name = 'loot'")
        assert entries["loot"]["ageSeconds"] == pytest.approx(max(1, time.time() - written), abs=60)

    def test_what_containers_held(self, client):
        assert found(client, item="bread") == [("container", -3, 64, 2, 5, "minecraft:chest", True)]
        assert found(client, item="shears") == [("container", -3, 64, 2, 1, "minecraft:chest", True)]
        assert found(client, item="gold_ingot") == [("container", -3, 64, 5, 7, "minecraft:barrel", True)]
        assert found(client, item="diamond") == [("container", -3, 64, 8, 2, "minecraft:barrel", False)]

    def test_ore_that_was_seen_far_away(self, client):
        assert found(client, block="diamond_ore") == [("memory", 1003, 64, 2)]
        assert found(client, block="starlight:zinthium_ore") == [("memory", 1004, 64, 2)]

    def test_the_results_and_closing_events_of_tasks_that_had_ended(self, client):
        events = {event["taskId"]: event for event in closing_events(client)}
        rows = recorded("memory", "SELECT id, task, outcome FROM tasks WHERE outcome NOT NULL")
        assert len(rows) == 8
        for task_id, *texts in rows:
            task, outcome = map(json.loads, texts)
            for now in (ending(client, task_id), events[task_id]):
                assert {key: now.get(key) for key in outcome} == outcome
                assert (now["ok"], now.get("cid")) == (outcome["reason"] is None, task["cid"])
            kept = [events[task_id].get(key) for key in ("label", "seq", "batchId")]
            assert kept == [task["job"]["label"], task["seq"], task["batch"]]

    def test_tasks_that_were_open_are_closed_with_new_event_numbers(self, client):
        assert [ending(client, task_id)["reason"] for task_id in (9, 10)] == ["interrupted", "interrupted"]
        events = [event for event in closing_events(client) if event["seq"] > RESERVED_NUMBERS]
        assert [(event["taskId"], event["cid"]) for event in events] == [(9, "following"), (10, "queued")]

    def test_the_agent(self, client):
        status = client.status()
        assert (status["name"], status["health"]) == ("Bob", 16)
        assert [status[axis] for axis in "xyz"] == pytest.approx([7.5, 66, -4.5], abs=0.01)
        assert [(each["slot"], each["item"], each["count"], each.get("damage", 0)) for each in status["inventory"]] == [
            (3, "minecraft:dirt", 14, 0), (4, "minecraft:wooden_pickaxe", 1, 9), (10, "minecraft:oak_planks", 7, 0),
            (20, "minecraft:iron_axe", 1, 7), (21, "starlight:zinthium_ingot", 2, 0),
        ]  # fmt: skip

    def test_the_world(self, client):
        assert held_by_steve(client) == full(apple=2)
        stored = [observe.contents(client, f"-3 64 {z}") for z in (2, 5, 8)]
        assert stored == [full(bread=5, shears=1), full(gold_ingot=7), full(diamond=2)]
        assert observe.loose_items(client) == full(flint=5)
        sheep = [each for each in client.get("/entities", r=32)["entities"] if each["type"] == "minecraft:sheep"]
        assert [each["health"] for each in sheep if each["distance"] < 26] == [8]
        client.run("execute if block 1 64 0 furnace[facing=east]", "execute if block -3 64 2 chest[facing=north]")
        assert 3304 <= client.get("/state")["dayTime"] < 6000


class TestWorkAfterAnUpgrade:
    """Each uses another part of one sandbox."""

    client = TestAfterAnUpgrade.client

    def test_scaffolding_is_taken_down_when_the_building_is_finished(self, client):
        answer = client.must("build", shapes=TOWER, wait=True)
        assert answer["taskId"] > RESERVED_NUMBERS
        assert standing(client, Box(3, 64, -13, 13, 76, -3)) == BUILT_TOWER
        assert held(client)["minecraft:dirt"] == 16

    def test_the_loaded_furnace_is_emptied_and_taken_back(self, client):
        result = client.must("obtain", item="iron_ingot", count=3, wait=True)["result"]
        assert full(iron_ingot=3, furnace=1).items() <= result["gained"].items()
        assert "minecraft:iron_ore" not in result["broken"]

    def test_a_block_that_a_player_placed_is_left(self, client):
        client.run("fill -6 64 -14 -5 64 -14 clay")
        client.command("gather", block="clay", count=4, wait=True)
        assert (-6, 64, -8) in standing(client, Box(-6, 64, -8, -5, 64, -8))
        assert standing(client, Box(-6, 64, -14, -5, 64, -14)) == {}

    def test_the_protected_box_is_left(self, client):
        client.run("fill 24 64 24 25 64 24 hay_block")
        client.command("gather", block="hay_block", count=2, radius=64, wait=True)
        assert standing(client, Box(24, 64, 24, 25, 64, 24)).keys() == {(24, 64, 24)}

    def test_it_still_narrates_and_trusts_alex(self, client):
        cursor = client.get("/state")["next"]
        with gateway_of(client.game, player=1) as alex:
            alex.entry_point.chat("Bob, hello")
        [heard] = client.get("/events/wait", since=cursor, chat="mentions", timeout=30)["events"]
        assert (heard["name"], heard["trusted"]) == ("Alex", True)
        client.must("come", wait=True)
        client.status()
        assert [each for each in client.get("/events", since=cursor)["events"] if each.get("own")]

    def test_the_agent_that_was_replaced_drops_its_items_when_it_loads(self, client):
        client.run("tp Steve 1000 64 -8", "tick sprint 40")
        things = client.get("/entities", r=16)["entities"]
        client.run("tp Steve 0.5 64 -2.5", "tick sprint 40")
        kept = [each for each in things if each["type"] in ("minecraft:item", "aimc:agent")]
        assert [(each.get("item"), each.get("count")) for each in kept] == [("minecraft:emerald", 3)]

    def test_enchantments_are_kept(self, client):
        client.must("deposit", x=-3, y=64, z=8, item="iron_axe", wait=True)
        assert '"minecraft:efficiency": 3' in client.chat("/data get block -3 64 8 Items")["output"]


@contextmanager
def resumed(name, tmp_path):
    """Gives a client and the result, once the half-done task and the `goto` behind it have finished."""
    with opened(name, tmp_path, resuming=True) as client:
        last = ending(client, 3 if name == "batch" else 2)
        assert (last["ok"], last["cid"]) == (True, 2), (last, ending(client, 1))
        assert [client.status()[axis] // 1 for axis in "xyz"] == [-3, 64, 0]
        first = ending(client, 1)
        assert (first["ok"], first["cid"]) == (True, "first"), first
        yield client, first["result"]


def test_obtain_goes_on_with_its_furnace(tmp_path):
    with resumed("obtain", tmp_path) as (client, result):
        assert held(client) == full(iron_pickaxe=1, stone_pickaxe=1, furnace=1, crafting_table=1)
        assert result["broken"]["minecraft:iron_ore"] == 3
        assert result["ticks"] > 107


@pytest.mark.slow
def test_gather_goes_on_for_the_remainder(tmp_path):
    with resumed("gather", tmp_path) as (client, result):
        assert held(client) == result["broken"] == result["gained"] == full(dirt=7)


@pytest.mark.slow
def test_build_goes_on_and_takes_its_scaffolding_down(tmp_path):
    with resumed("build", tmp_path) as (client, result):
        assert standing(client, Box(2, 64, -14, 14, 76, -2)) == BUILT_TOWER
        assert held(client) == full(dirt=16)
        assert result["placed"]["minecraft:oak_planks"] == 10


@pytest.mark.slow
def test_a_batch_goes_on_from_the_command_that_it_had_reached(tmp_path):
    with resumed("batch", tmp_path) as (client, result):
        assert [(each["type"], each["ok"]) for each in result["results"]] == [
            ("remember", True), ("gather", True), ("come", True), ("give", True),
        ]  # fmt: skip
        assert (held(client), held_by_steve(client)) == (full(dirt=6), full(dirt=1))
        assert [entry["name"] for entry in client.must("recall")["data"]["entries"]] == ["note 1"]


@pytest.mark.slow
def test_a_task_that_is_not_resumed_reports_what_it_had_done(tmp_path):
    with opened("gather", tmp_path) as client:
        answer = ending(client, 1)
        assert (answer["reason"], answer["result"]["ticks"]) == ("interrupted", 42)
        assert answer["result"]["broken"] == answer["result"]["gained"] == full(dirt=2)
