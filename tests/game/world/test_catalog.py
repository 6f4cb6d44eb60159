import pytest

from aimc.game.world.content.catalog import HIDDEN, NOT_LOADED, Catalog
from aimc.support.errors import AimcError


def default(catalog, name):
    return catalog.state(catalog.blocks[f"minecraft:{name}"].default_state)


def test_a_state_reads_as_in_the_game(catalog):
    assert str(default(catalog, "stone")) == "minecraft:stone"
    assert str(default(catalog, "oak_slab")) == "minecraft:oak_slab[type=bottom,waterlogged=false]"


def test_a_state_has_its_colour_on_a_map(catalog):
    log = default(catalog, "oak_log")
    states = log, catalog.changed(log, axis="x"), default(catalog, "stone"), default(catalog, "glass")
    assert list(map(catalog.colour, states)) == [0x8F7748, 0x815631, 0x707070, 0]


def test_a_changed_state_has_its_own_facts(catalog):
    slab = default(catalog, "oak_slab")
    assert slab.facts.boxes == ((0, 0, 0, 1, 0.5, 1),)
    top = catalog.changed(slab, type="top", waterlogged=True)
    assert (top.facts.boxes, top.facts.fluid) == (((0, 0.5, 0, 1, 1, 1),), "water")
    with pytest.raises(ValueError, match="type=sideways"):
        catalog.changed(slab, type="sideways")


def test_every_state_of_a_block_is_found_by_its_properties(catalog):
    stairs = catalog.blocks["minecraft:oak_stairs"]
    found = [catalog.changed(stairs.default_state, **catalog.state(state).properties).id for state in stairs.states]
    assert found == list(stairs.states)


def test_markers_and_ids_past_the_end_are_not_states(catalog):
    for state in (NOT_LOADED, HIDDEN, catalog.state_count):
        with pytest.raises(KeyError):
            catalog.state(state)


@pytest.mark.parametrize(
    ("item", "block", "speed", "correct"),
    [
        (None, "stone", 1, False),
        ("minecraft:stick", "stone", 1, False),
        ("minecraft:wooden_pickaxe", "iron_ore", 2, False),
        ("minecraft:stone_pickaxe", "iron_ore", 4, True),
        ("minecraft:iron_axe", "stone", 1, False),
        ("minecraft:shears", "cobweb", 15, True),
    ],
)
def test_tools_follow_their_rules(catalog, item, block, speed, correct):
    block = f"minecraft:{block}"
    assert (catalog.tool_speed(item, block), catalog.correct_tool(item, block)) == (speed, correct)


def test_recipes_are_listed(catalog):
    table = next(recipe for recipe in catalog.recipes if recipe.result == "minecraft:crafting_table")
    assert (table.width, len(table.ingredients)) == (2, 4)
    assert all("minecraft:birch_planks" in slot for slot in table.ingredients)


@pytest.mark.parametrize("version", [1, 3])
def test_another_version_is_refused(version):
    with pytest.raises(AimcError, match=f"has version {version}"):
        Catalog({"version": version})
