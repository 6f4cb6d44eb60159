import pytest

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import gather_blocks, item_id, short
from aimc.support.errors import BadInput


@pytest.mark.parametrize("text", ["oak_planks", "Oak Planks", " MINECRAFT:OAK_PLANKS ", "oak-planks"])
def test_an_item_may_be_spelt_loosely(catalog, text):
    assert item_id(catalog, text) == "minecraft:oak_planks"


def test_a_near_miss_gets_a_suggestion(catalog):
    with pytest.raises(BadInput) as error:
        item_id(catalog, "oak_plank")
    assert str(error.value) == "item: no item `oak_plank`; did you mean `oak_planks`?"


def test_a_mods_item_needs_its_namespace_only_if_another_mod_has_the_name():
    items = [{"id": item, "stackSize": 64} for item in ("tin:ingot", "lead:ingot", "tin:wrench")]
    empty = {key: {} for key in ("shapes", "facts", "blocks", "choices", "recipes", "blockTags", "itemTags")}
    modded = Catalog({"version": 2, "items": items, **empty})
    assert item_id(modded, "wrench") == "tin:wrench"
    with pytest.raises(BadInput, match="lead:ingot, tin:ingot"):
        item_id(modded, "ingot")


@pytest.mark.parametrize(
    ("texts", "blocks"),
    [
        (["diamonds", "Diamond", "diamond ore", "#diamond_ores"], {"diamond_ore", "deepslate_diamond_ore"}),
        (["iron", "raw iron", "iron ingots", "minecraft:iron_ore"], {"iron_ore", "deepslate_iron_ore"}),
        (["lapis", "lapis lazuli"], {"lapis_ore", "deepslate_lapis_ore"}),
        (["deepslate_iron_ore"], {"deepslate_iron_ore"}),
        (["quartz"], {"nether_quartz_ore"}),
        (["dirt"], {"dirt"}),
        (["glass"], {"glass"}),
        (["oak_log"], {"oak_log"}),
        (["pumpkin", "pumpkins"], {"pumpkin"}),
        (["#c:pumpkins"], {"pumpkin", "carved_pumpkin", "jack_o_lantern"}),
        (["stone", "stones"], {"stone"}),
        (["#c:stones"], {"stone", "andesite", "diorite", "granite", "deepslate", "tuff"}),
        (["cobblestones"], {"cobblestone"}),
        (["obsidians"], {"obsidian"}),
        (["sands"], {"sand"}),
        (["chests"], {"chest"}),
        (["clusters"], {"amethyst_cluster"}),
        (["rails"], {"rail", "powered_rail", "detector_rail", "activator_rail"}),
        (
            ["spruce", "spruce wood", "spruce trees"],
            {"spruce_log", "spruce_wood", "stripped_spruce_log", "stripped_spruce_wood"},
        ),
    ],
)
def test_gather_takes_plain_names(catalog, texts, blocks):
    for text in texts:
        assert set(map(short, gather_blocks(catalog, text))) == blocks, text


@pytest.mark.parametrize("text", ["wood", "logs", "log", "Trees", "#minecraft:logs"])
def test_wood_is_every_log(catalog, text):
    assert gather_blocks(catalog, text) == catalog.block_tags["minecraft:logs"]


def test_ore_is_every_ore(catalog):
    ores = set(map(short, gather_blocks(catalog, "ores")))
    assert {"coal_ore", "deepslate_emerald_ore", "nether_gold_ore"} <= ores
    assert "stone" not in ores


@pytest.mark.parametrize(("text", "hint"), [("dimond", "`diamond`"), ("#loggs", "`logs`"), ("qqqq", "a #tag")])
def test_an_unknown_name_says_what_would_do(catalog, text, hint):
    with pytest.raises(BadInput, match=hint):
        gather_blocks(catalog, text)
