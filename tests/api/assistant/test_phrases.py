"""What the phrases make of a line, and what the agent then does."""

from dataclasses import replace
from pathlib import Path

import pytest

from aimc.api.assistant.phrases.reader import read
from aimc.game.world.content.catalog import Catalog
from bench.phrases import agrees, labelled, scene_with
from tests.support.linked import eventually

LINES = labelled(Path(__file__).parents[2] / "data" / "phrases.tsv")


@pytest.fixture(scope="module")
def scene(catalog):
    return scene_with(catalog)


def test_each_line_is_read_as_labelled_and_gives_commands_that_the_host_takes(scene):
    readings = [(line, label, read(scene, line)) for line, label in LINES]
    assert not [each for each in readings if not agrees(each[2], each[1])]
    assert not [each for *_, reading in readings if reading for each in reading.commands if not scene.accepts(each)]


@pytest.mark.parametrize("frame", ["don't {}", "please do not {}", "never {}", "i told you to {} yesterday", "{}, jk"])
def test_no_order_is_taken_from_a_line_that_negates_or_quotes_it(scene, frame):
    orders = ["come here", "follow me", "stop", "get me 5 torches", "chop this tree", "put that away", "farm here"]
    assert all(read(scene, f"@Bob {order}").commands for order in orders)
    assert not [order for order in orders if read(scene, f"@Bob {frame.format(order)}")]


def test_every_item_goes_by_its_own_name(scene, catalog):
    def asked(item):
        reading = read(scene, f"@Bob get me 2 {item.removeprefix('minecraft:').replace('_', ' ')}")
        return reading and reading.commands and f"minecraft:{reading.commands[0]['item']}"

    meant_otherwise = ("air", "clay", "_wood", "_ore")
    assert not [item for item in catalog.items if asked(item) != item and not item.endswith(meant_otherwise)]


def test_a_mods_items_are_known_and_a_name_that_two_mods_share_is_asked_about(catalog_document):
    stick = next(item for item in catalog_document["items"] if item["id"] == "minecraft:stick")
    added = [stick | {"id": name} for name in ("create:brass_ingot", "a:tin_gear", "b:tin_gear")]
    scene = scene_with(Catalog(catalog_document | {"items": catalog_document["items"] + added}))
    assert agrees(read(scene, "@Bob get me a stack of brass ingtos"), "obtain item=create:brass_ingot count=64")
    assert read(scene, "@Bob get me 2 tin gears").says == "Several mods have that. Say which: a:tin_gear, b:tin_gear."


def test_me_is_whoever_speaks_and_a_guest_gets_none_of_the_owners_things(scene):
    guest = replace(scene, guest="Alex", players={"Alex": (5, 64, 5)})
    assert agrees(read(guest, "@Bob follow me"), "follow player=Alex")
    assert agrees(read(guest, "@Bob come here"), "goto x=5 y=64 z=5")
    assert agrees(read(guest, "@Bob give me everything"), "ask")
    assert agrees(read(guest, "@Bob light this place up"), "light x=5 y=64 z=5")
    assert not any(read(guest, f"@Bob {order}").if_yes for order in ("sort the chests", "find the stronghold"))


def test_it_asks_before_it_throws_eyes_of_ender(scene):
    reading = read(scene, "@Bob find the stronghold")
    assert not reading.commands
    assert agrees(reading.if_yes, "locate structure=stronghold")


async def test_it_says_what_it_understood_does_it_and_says_how_that_went(start):
    bob = await start()
    await bob.is_given("oak_planks 2")
    assert await bob.answers("make me four stciks") == "Getting you 4 stick."
    assert await bob.says() == "Done: obtained 4 stick and handed it over."
    assert await bob.answers("what do you have?") == "I have nothing."
    assert (await bob.answers("get me 3 unobtainium")).startswith("I know no item called unobtainium")
    assert await bob.answers("get me a bedrock") == "Getting you 1 bedrock."
    assert (await bob.says()).startswith("I can't: ")


async def test_a_question_is_answered_by_the_next_line_and_only_by_that(start):
    bob = await start()
    await bob.is_given("iron_sword", "stone_sword")
    assert await bob.answers("hold your sword") == "Which sword: iron, stone?"
    assert await bob.answers("the stone one") == "Holding my stone sword."
    assert await bob.answers("we need more coal") == "Shall I get you 16 coal? Say yes."
    assert await bob.answers("no") == "OK."
    assert (await bob.answers("yes")).startswith("I took that for no order")
    assert await bob.answers("we need a stone sword") == "Shall I get you 1 stone sword? Say yes."
    assert await bob.answers("yes please") == "Getting you 1 stone sword."


@pytest.mark.slow
async def test_it_chops_the_tree_by_the_owner_and_puts_the_logs_away(start):
    bob = await start()
    for x, z in ((2, -4), (1, 8)):
        await bob.run(f"fill {x - 1} 67 {z - 1} {x + 1} 68 {z + 1} oak_leaves[distance=1]")
        await bob.run(f"setblock {x} 63 {z} dirt", f"fill {x} 64 {z} {x} 67 {z} oak_log")
    await bob.run("setblock -2 64 -3 chest")
    assert (await bob.answers("chop this tree"), (await bob.says())[:5]) == ("Chopping that tree.", "Done:")
    assert await bob.answers("put the logs away") == "Putting oak log in the chest at -2 64 -3."
    assert (await bob.says()).startswith("Done:")
    await bob.run("execute if block 2 66 -4 air", "execute if block 1 64 8 oak_log")
    assert "oak_log" in (await bob.context.game.link.chat("/data get block -2 64 -3 Items"))["output"]
    await bob.run("fill -3 64 -6 4 69 10 air")


async def test_it_sorts_the_chests_by_the_owner_once_they_have_said_yes(start):
    bob = await start()
    assert await bob.answers("sort the chests") == "Stand by the chests, and ask again."
    for x, count in ((-2, 9), (2, 1)):
        await bob.run(f"setblock {x} 64 -3 barrel", f"item replace block {x} 64 -3 container.0 with dirt {count}")
    await eventually(lambda: bob.context.game.world.has_trait((2, 64, -3), "holds_data"))
    assert (await bob.answers("sort the chests")).startswith("Shall I sort the chests within 6 blocks of you")
    assert await bob.answers("yes") == "Sorting the chests around 0 64 -3."
    assert (await bob.says()).startswith("Done: moved 1 item among 2 containers")
    await bob.run("fill -2 64 -3 2 64 -3 air")


async def test_this_is_the_block_that_the_owner_looks_at(start):
    bob = await start()
    await bob.run("setblock 0 65 0 dirt", "tp Steve 0.5 64 -2.5 0 0")
    assert await bob.answers("break this block") == "Breaking the dirt at 0 65 0."
    assert (await bob.says()).startswith("Done:")
    await bob.run("execute if block 0 65 0 air")
