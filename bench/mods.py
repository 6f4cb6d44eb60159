"""A made-up modpack for the sandbox's `--pack`: metals, woods, decoration, and parts in tiers that cross mods."""

import random
from collections import defaultdict
from itertools import cycle
from typing import Any

MODS = 60
RECIPES = 50_000
METALS = 40
"""Mods share them through tags, as they share tin."""
TIERS = 8
PARTS_IN_A_TIER = 14
STONES = 12
DYED_FAMILIES = 5
COLOURS = ("white", "orange", "magenta", "light_blue", "yellow", "lime", "pink", "gray", "light_gray", "cyan", "purple",
           "blue", "brown", "green", "red", "black")  # fmt: skip
TOOL_HEADS = {"pickaxe": 3, "axe": 3, "shovel": 1, "hoe": 2, "sword": 2}
STAPLES = ("redstone", "glass", "iron_ingot", "copper_ingot", "gold_ingot", "#planks", "stick", "cobblestone",
           "diamond")  # fmt: skip
OUT_OF_REACH = ("blaze_rod", "ender_pearl", "quartz")
SHARE_OUT_OF_REACH = 0.06


class Mods:
    """`tiers` holds the parts by depth. Each needs one or two of the tier below, besides lower parts and metals."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._blocks: list[dict[str, Any]] = []
        # These have most of the states, more than the sandbox can place, so they come last and no item places them.
        self._cut_blocks: list[dict[str, Any]] = []
        self._items: list[dict[str, Any]] = []
        self._recipes: list[dict[str, Any]] = []
        self._block_tags: dict[str, list[str]] = defaultdict(list)
        self._item_tags: dict[str, list[str]] = defaultdict(list)
        self._stock: dict[str, list[str]] = defaultdict(list)
        self.tiers: list[list[str]] = []
        mods = [f"mod{number}" for number in range(MODS)]
        for mod in mods:
            for metal in self._chance.sample(range(METALS), 3):
                self._metal(mod, f"metal{metal}")
            self._wood(mod)
            self._decoration(mod)
        for _ in range(TIERS):
            self.tiers.append([self._part(mod, number) for mod in mods for number in range(PARTS_IN_A_TIER)])
        self._machine_recipes(mods)

    @property
    def items(self) -> list[str]:
        return [item["id"] for item in self._items]

    def pack(self) -> dict[str, Any]:
        lists = {"blocks": self._blocks + self._cut_blocks, "items": self._items, "recipes": self._recipes}
        return {"version": 1, "blockTags": self._block_tags, "itemTags": self._item_tags, **lists}

    def _item(self, item: str, like: str, *tags: str, block: tuple[str, ...] | None = None) -> str:
        """With `block`, it places one with those tags."""
        self._items.append({"id": item, "like": like, **({} if block is None else {"places": item})})
        if block is not None:
            self._block(item, like, item, *block)
        for tag in tags:
            self._item_tags[tag].append(item)
        return item

    def _block(self, block: str, like: str, drops: str, *tags: str) -> None:
        self._blocks.append({"id": block, "like": like, "drops": drops})
        for tag in tags:
            self._block_tags[tag].append(block)

    def _craft(self, result: str, slots: list[str], count: int = 1) -> None:
        self._recipes.append({"slots": slots, "result": result, "count": count})

    def _process(self, kind: str, source: str, result: str) -> None:
        self._recipes.append({"type": kind, "slots": [source], "result": result, "ticks": 200})

    def _metal(self, mod: str, metal: str) -> None:
        raw, ingot, nugget, dust, plate, gear, block = (
            self._item(f"{mod}:{metal}_{form}", "iron_ingot", f"c:{form}s/{metal}")
            for form in ("raw", "ingot", "nugget", "dust", "plate", "gear", "block")
        )
        self._block(f"{mod}:{metal}_ore", "iron_ore", raw, "c:ores", "mineable/pickaxe", "incorrect_for_wooden_tool")
        ingots = f"#c:ingots/{metal}"
        for kind in ("smelting", "blasting"):
            self._process(kind, f"#c:raws/{metal}", ingot)
            self._process(kind, f"#c:dusts/{metal}", ingot)
        self._craft(nugget, [ingots], 9)
        self._craft(ingot, [f"#c:nuggets/{metal}"] * 9)
        self._craft(block, [ingots] * 9)
        self._craft(ingot, [block], 9)
        self._craft(dust, [ingots, "flint"])
        self._craft(plate, [ingots] * 2)
        self._craft(gear, [ingots] * 4 + ["iron_nugget"])
        for tool, head in TOOL_HEADS.items():
            self._craft(self._item(f"{mod}:{metal}_{tool}", f"iron_{tool}"), [ingots] * head + ["stick"] * 2)
        self._stock[mod] += [ingots, f"#c:plates/{metal}", f"#c:gears/{metal}", f"#c:dusts/{metal}"]

    def _wood(self, mod: str) -> None:
        wild = ("logs", "overworld_natural_logs", "mineable/axe")
        log = self._item(f"{mod}:log", "oak_log", "logs", "logs_that_burn", block=wild)
        planks = self._item(f"{mod}:planks", "oak_planks", "planks", block=("mineable/axe",))
        self._craft(planks, [log], 4)
        for form, (taken, made) in {"slab": (3, 6), "stairs": (6, 4), "door": (6, 3), "trapdoor": (6, 2)}.items():
            tags = ("wooden_slabs",) if form == "slab" else ()
            self._craft(self._item(f"{mod}:wooden_{form}", f"oak_{form}", *tags, block=()), [planks] * taken, made)

    def _decoration(self, mod: str) -> None:
        """Each stone is made from the one before, in a ring, and each colour from any other."""
        stones = [self._item(f"{mod}:stone{number}", "stone", block=()) for number in range(STONES)]
        self._craft(stones[0], ["cobblestone"] * 4, 4)
        for number, stone in enumerate(stones):
            self._craft(stone, [stones[number - 1]] * 4, 4)
            for form, taken in {"slab": 3, "stairs": 6, "wall": 6}.items():
                cut = self._item(f"{stone}_{form}", f"cobblestone_{form}")
                self._cut_blocks.append({"id": cut, "like": f"cobblestone_{form}", "drops": cut})
                self._craft(cut, [stone] * taken, 4)
                self._process("stonecutting", stone, cut)
            self._craft(stone, [f"{stone}_slab"] * 2)
        for family in range(DYED_FAMILIES):
            for colour in COLOURS:
                dyed = self._item(f"{mod}:{colour}_tile{family}", "stone", f"{mod}:tiles{family}", block=())
                self._craft(dyed, [stones[family]] * 8 + [f"{colour}_dye"], 8)
                self._craft(dyed, [f"#{mod}:tiles{family}", f"{colour}_dye"])

    def _part(self, mod: str, number: int) -> str:
        """The first of each mod's tier is a circuit, for which any mod's will do."""
        chance, tier = self._chance, len(self.tiers)
        part = self._item(f"{mod}:part{tier}_{number}", "iron_ingot", *[f"c:circuits/{tier}"] * (number == 0))
        for _ in range(chance.choice((1, 1, 2, 3))):
            lower = [self._part_of(mod, tier - 1) for _ in range(chance.choice((1, 2)) if tier else 0)]
            lower += [self._part_of(mod, chance.randrange(tier))] if tier and chance.random() < 0.5 else []
            plain = [chance.choice(self._stock[mod]), chance.choice(STAPLES)]
            plain += [chance.choice(OUT_OF_REACH)] if chance.random() < SHARE_OUT_OF_REACH else []
            self._craft(part, [*lower, *plain, *plain], chance.choice((1, 1, 1, 2, 4)))
        if tier and chance.random() < 0.3:
            # Taking one apart gives a piece back.
            self._craft(next((each for each in lower if each[0] != "#"), "iron_nugget"), [part])
        return part

    def _part_of(self, mod: str, tier: int) -> str:
        roll = self._chance.random()
        if roll < 0.2:
            return f"#c:circuits/{tier}"
        own = f"{mod}:part{tier}_{self._chance.randrange(PARTS_IN_A_TIER)}"
        return self._chance.choice(self.tiers[tier]) if roll < 0.35 else own

    def _machine_recipes(self, mods: list[str]) -> None:
        """The rest are for machines that an agent cannot work, and a few things have no other."""
        only = [self._item(f"{mod}:alloy{number}", "iron_ingot") for mod in mods for number in range(5)]
        items, results = self.items, cycle(only)
        while len(self._recipes) < RECIPES:
            result = next(results) if self._chance.random() < 0.1 else self._chance.choice(items)
            self._process(f"{self._chance.choice(mods)}:machining", self._chance.choice(items), result)
