import pytest

from aimc.game.link import requests
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.loot import Loot, Mob
from aimc.game.world.content.names import short
from aimc.game.world.terrain.crops import Crop, crops_of
from aimc.support.errors import Refused
from tests.support import linked

game, gateway = linked.game, linked.gateway


async def test_the_table_says_which_state_and_tool_give_each_item(game):
    loot = await game.loot()

    def yields(block):
        return {
            each.item.removeprefix("minecraft:"): (each.mean, str(game.catalog.state(each.state)), each.tool)
            for each in loot.blocks[f"minecraft:{block}"]
        }

    assert yields("stone") == {
        "cobblestone": (1, "minecraft:stone", None),
        "stone": (1, "minecraft:stone", "minecraft:silk_touch"),
    }
    assert yields("gravel")["flint"] == (pytest.approx(0.1, abs=0.03), "minecraft:gravel", None)
    assert yields("wheat")["wheat"] == (1, "minecraft:wheat[age=7]", None)
    assert yields("carrots")["carrot"] == (pytest.approx(3.714, abs=0.1), "minecraft:carrots[age=7]", None)
    assert yields("sugar_cane")["sugar_cane"] == (1, "minecraft:sugar_cane[age=0]", None)
    assert yields("peony")["peony"] == (1, "minecraft:peony[half=lower]", None)
    assert "part=head" in yields("red_bed")["red_bed"][1]
    assert "berries=true" in yields("cave_vines")["glow_berries"][1]
    tools = {item: tool for item, (_, _, tool) in yields("oak_leaves").items()}
    assert tools == {"oak_sapling": None, "stick": None, "apple": None, "oak_leaves": "minecraft:shears"}
    assert yields("glow_lichen")["glow_lichen"][2] == "minecraft:shears"
    assert yields("glass")["glass"][2] == "minecraft:silk_touch"
    assert "minecraft:spawner" not in loot.blocks

    drops = {"minecraft:white_wool": 1, "minecraft:mutton": pytest.approx(1.5, abs=0.05)}
    assert loot.mobs["minecraft:sheep"] == Mob("minecraft:sheep", 8, hostile=False, livestock=True, drops=drops)
    assert loot.mobs["minecraft:blaze"].hostile
    assert loot.mobs["minecraft:blaze"].drops == {"minecraft:blaze_rod": pytest.approx(0.5, abs=0.05)}
    assert not any(loot.mobs[f"minecraft:{name}"].livestock for name in ("wolf", "horse", "villager", "goat"))
    assert len(loot.mobs) == 82
    assert await game.loot() is loot

    with pytest.raises(Refused, match="page"):
        await game.link.request(requests.ReadLoot(page=-1))


async def test_a_wait_for_the_table_shows_its_progress(game, monkeypatch):
    unready = [requests.LootPage(edition=1, done=done, total=9) for done in (2, 7)]
    request, shown = game.link.request, []

    async def slow(message):
        return unready.pop(0) if unready and isinstance(message, requests.ReadLoot) else await request(message)

    monkeypatch.setattr(game.link, "request", slow)
    loot = await game.loot(lambda *progress: shown.append(progress))
    assert shown[:2] == [(2, 9), (7, 9)]
    assert "minecraft:stone" in loot.blocks


async def test_crops_are_told_by_their_loot(game):
    crops = crops_of(game.catalog, await game.loot())
    assert {short(block): crop.habit for block, crop in crops.items()} == {
        **dict.fromkeys(["wheat", "carrots", "potatoes", "beetroots", "nether_wart", "cocoa"], "sown"),
        **dict.fromkeys(["pitcher_crop", "sweet_berry_bush"], "sown"),
        **dict.fromkeys(["attached_melon_stem", "attached_pumpkin_stem"], "stem"),
        "sugar_cane": "cane",
    }


def test_a_modded_crop_is_one_too(catalog_document):
    first = Catalog(catalog_document).state_count
    rice = {"id": "paddy:rice", "firstState": first, "defaultState": first, "properties": {"age": list("012")}}
    added = {
        "blocks": [{**rice, "facts": 0}],
        "items": [{"id": "paddy:seed", "stackSize": 64, "places": "paddy:rice"}, {"id": "paddy:ear", "stackSize": 64}],
    }
    catalog = Catalog(catalog_document | {key: catalog_document[key] + more for key, more in added.items()})
    yields = [{"item": item, "mean": 1, "state": first + 2} for item in ("paddy:ear", "paddy:seed")]
    loot = Loot({"blocks": [{"id": "paddy:rice", "yields": yields}], "mobs": []})
    assert crops_of(catalog, loot) == {"paddy:rice": Crop("paddy:rice", "sown", "paddy:seed")}
