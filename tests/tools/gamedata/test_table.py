"""Compares the committed table with a reference made from the game's own data generator."""

import gzip
import json
from collections import Counter
from itertools import product

import pytest

from tools.gamedata.__main__ import ROOT, TABLE

REFERENCE = ROOT.parent / "shared/gamedata/gamedata-1.21.1.json.gz"
TOOL_KINDS = {None: None, "shears": "shears", "#cluster_max_harvestables": "pickaxe"}

# Every known difference from the reference. A test fails if one appears that is not here, or one here goes away.
DIFFERENT_DROPS = {"decorated_pot"}  # A cracked pot gives its four bricks; the reference leaves them out.
DIFFERENT_HEALTH = {"armor_stand"}  # It has 20, as every living entity does by default; the reference lists only mobs.


@pytest.fixture(scope="module")
def table():
    return json.loads(gzip.decompress(TABLE.read_bytes()))


@pytest.fixture(scope="module")
def reference():
    if not REFERENCE.exists():
        pytest.skip("../shared/gamedata is absent")
    return json.loads(gzip.decompress(REFERENCE.read_bytes()))


def states(block):
    return [dict(zip(block["properties"], values, strict=True)) for values in product(*block["properties"].values())]


def pick(column, offset):
    return column if isinstance(column, int) else column[offset % len(column)]


def test_blocks_have_the_same_states_and_numbers(table, reference):
    assert [block["id"] for block in table["blocks"]] == list(reference["blocks"])
    for block in table["blocks"]:
        expected = reference["blocks"][block["id"]]
        facts = table["facts"][pick(block["facts"], block["initial"])]
        assert list(block["properties"].items()) == list(expected["properties"].items())
        assert states(block)[block["initial"]] == expected["default"]
        assert (facts["hardness"], facts["friction"], facts["speed"]) == pytest.approx(
            (expected["hardness"], expected.get("friction", 0.6), expected.get("speed_factor", 1))
        ), block["id"]
        assert ("NEEDS_TOOL" in facts["traits"]) == expected["needs_tool"], block["id"]
        assert ("REPLACEABLE" in facts["traits"]) == expected["replaceable"], block["id"]


def test_every_state_has_the_same_collision(table, reference):
    different = set()
    for block in table["blocks"]:
        for offset in range(len(states(block))):
            facts = table["facts"][pick(block["facts"], offset)]
            # The reference gives a shifting shape as it stands at 0 0 0.
            shift = [facts["shift"], 0, facts["shift"]] * 2
            boxes = [[a - b for a, b in zip(box, shift, strict=True)] for box in table["shapes"][facts["shape"]]]
            if sorted(boxes) != sorted(reference["shapes"][pick(reference["blocks"][block["id"]]["shape"], offset)]):
                different.add(block["id"])
    assert not different


def expected_odds(block, state, tool):
    matching = (
        case["drops"]
        for case in block.get("drops_when", [])
        if case.get("tool", tool) == tool and case.get("state", {}).items() <= state.items()
    )
    odds = Counter()
    for pool in next(matching, block.get("drops", [])):
        for option in pool:
            counts = range(option["min"], option["max"] + 1)
            for count, weight in zip(counts, option.get("weights", [1 / len(counts)] * len(counts)), strict=True):
                odds[option["item"], count] += option["chance"] * weight
    return {outcome: chance for outcome, chance in odds.items() if outcome[1] > 0 and chance > 0}


def test_every_state_drops_the_same_with_every_tool(table, reference):
    different = set()
    for block in table["blocks"]:
        for (offset, state), (tool, kind) in product(enumerate(states(block)), TOOL_KINDS.items()):
            odds = Counter()
            for pool in table["drops"][pick(block["dropsWith"].get(tool, block["drops"]), offset)]:
                odds.update({(item, count): chance for item, count, chance in pool})
            expected = expected_odds(reference["blocks"][block["id"]], state, kind)
            if any(abs(odds[outcome] - expected.get(outcome, 0)) > 1e-4 for outcome in {*odds, *expected}):
                different.add(block["id"])
    assert different == DIFFERENT_DROPS


def test_items_agree(table, reference):
    assert [item["id"] for item in table["items"]] == list(reference["items"])
    for item in table["items"]:
        expected = reference["items"][item["id"]]
        for key in ("stack", "durability", "places", "fuel", "remainder"):
            assert item.get(key) == expected.get(key), (item["id"], key)
        assert ("tool" in item) == ("tool" in expected), item["id"]
        if "tool" in item:
            assert item["tool"]["wear"] == expected["tool"]["wear_per_block"]
            assert [(rule["blocks"], rule["speed"], rule["correct"]) for rule in item["tool"]["rules"]] == [
                (as_list(rule["blocks"]), rule.get("speed"), rule.get("correct")) for rule in expected["tool"]["rules"]
            ]


def as_list(blocks):
    return [blocks] if isinstance(blocks, str) else blocks


@pytest.mark.parametrize("kind", ["block", "item"])
def test_tags_agree(table, reference, kind):
    ours, expected = table[kind + "Tags"], reference["tags"][kind]
    assert {tag: set(ours[tag]) for tag in ours} == {tag: set(expected[tag]) for tag in expected}


def essence(kind, slots, width, recipe):
    slots = [tuple(sorted(slot)) for slot in slots]
    return (
        kind,
        tuple(slots if width else sorted(slots)),
        width,
        recipe["result"],
        recipe["count"],
        recipe.get("ticks", 0),
    )


def test_recipes_agree_in_all_but_their_ids(table, reference):
    expected = Counter()
    for recipe in (recipe for group in reference["recipes"].values() for recipe in group):
        if recipe["type"] == "shaped":
            slots = [recipe["key"].get(symbol, []) for row in recipe["pattern"] for symbol in row]
            expected[essence("crafting", slots, len(recipe["pattern"][0]), recipe)] += 1
        elif recipe["type"] == "shapeless":
            expected[essence("crafting", recipe["ingredients"], 0, recipe)] += 1
        else:
            expected[essence(recipe["type"], [recipe["ingredient"]], 0, recipe)] += 1
    ours = Counter(essence(recipe["type"], recipe["slots"], recipe["width"], recipe) for recipe in table["recipes"])
    assert (list(ours - expected), list(expected - ours)) == ([], [])


def test_recipe_ids_are_unique(table):
    assert len({recipe["id"] for recipe in table["recipes"]}) == len(table["recipes"])


def test_entities_agree(table, reference):
    assert {entity["id"] for entity in table["entities"]} == set(reference["entities"])
    health = set()
    for entity in table["entities"]:
        expected = reference["entities"][entity["id"]]
        assert (entity["width"], entity["height"]) == pytest.approx((expected["width"], expected["height"])), entity
        if entity["health"] != expected.get("health", 0):
            health.add(entity["id"])
    assert health == DIFFERENT_HEALTH
