"""Finds items in the live catalog by what players call them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from aimc.api.assistant.phrases.spelling import corrected, singular
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import VANILLA

SHORT_WORDS = {
    "pick": "pickaxe", "pic": "pickaxe", "pickax": "pickaxe", "picaxe": "pickaxe", "ax": "axe", "spade": "shovel",
    "cobble": "cobblestone", "dia": "diamond", "dias": "diamond", "obby": "obsidian", "obi": "obsidian",
    "pants": "leggings", "legs": "leggings", "trousers": "leggings", "tunic": "chestplate", "cap": "helmet",
    "helm": "helmet", "shoes": "boots", "armour": "armor", "grey": "gray", "pork": "porkchop",
}  # fmt: skip

OTHER_NAMES = {
    "steak": "cooked_beef", "raw beef": "beef", "raw porkchop": "porkchop", "raw chicken": "chicken",
    "raw mutton": "mutton", "raw rabbit": "rabbit", "raw cod": "cod", "raw salmon": "salmon",
    "iron": "iron_ingot", "gold": "gold_ingot", "copper": "copper_ingot", "netherite": "netherite_ingot",
    "iron bar": "iron_bars", "gold bar": "gold_ingot", "lapis": "lapis_lazuli", "lapis lazuli block": "lapis_block",
    "lapis lazuli ore": "lapis_ore", "redstone dust": "redstone", "nether quartz": "quartz",
    "redstone repeater": "repeater", "redstone comparator": "comparator", "hay bale": "hay_block", "hay": "hay_block",
    "book and quill": "writable_book", "empty map": "map", "turtle shell": "turtle_helmet", "bottle": "glass_bottle",
    "bottle o enchanting": "experience_bottle", "empty bucket": "bucket", "workbench": "crafting_table",
    "crafting bench": "crafting_table", "table": "crafting_table", "enchantment table": "enchanting_table",
    "seeds": "wheat_seeds", "rod": "fishing_rod", "fishing pole": "fishing_rod", "pearl": "ender_pearl",
    "gapple": "golden_apple", "rocket": "firework_rocket", "firework": "firework_rocket", "berries": "sweet_berries",
    "loaf bread": "bread", "loaves bread": "bread", "water": "water_bucket", "lava": "lava_bucket",
    "milk": "milk_bucket", "clay": "clay_ball", "slime": "slime_ball", "amethyst": "amethyst_shard",
    "cane": "sugar_cane", "rock": "cobblestone", "cart": "minecart", "powered rails": "powered_rail",
    "lighter": "flint_and_steel", "totem": "totem_of_undying", "pane": "glass_pane", "leash": "lead",
}  # fmt: skip
"""Where the name on the screen, or in common use, is not the id."""

KINDS = {
    **{word: word for word in ("wood", "planks", "food", "bed", "wool", "boat", "door", "fence", "sign", "sapling")},
    "log": "wood", "timber": "wood", "lumber": "wood", "meat": "food", "snack": "food", "something to eat": "food",
    "gate": "fence_gates", "fence gate": "fence_gates", "trapdoor": "wooden_trapdoors", "carpet": "wool_carpets",
    "fish": "fishes", "flower": "small_flowers",
}  # fmt: skip
"""Any item of these kinds will do. Each has the word that `obtain` takes for it."""

_MATERIALS = {"wood": "wooden", "gold": "golden", "wooden": "wood", "golden": "gold", "chain": "chainmail"}
_SETS = {"armor": "armor", "gear": "armor", "tool": "tools"}
_UNSAID = ("of", "the", "with", "on", "a", "set", "full", "out", "made")


def _key(words: Iterable[str]) -> tuple[str, ...]:
    """The same for "blocks of iron" and `iron_block`."""
    return tuple(sorted(singular(word) for word in words if word not in _UNSAID))


class ItemNames:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._by_key: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._by_last_word: dict[str, list[str]] = defaultdict(list)
        self._run_together: dict[str, list[str]] = defaultdict(list)
        words = {*SHORT_WORDS, *_MATERIALS, *_SETS, *_UNSAID}
        for item in catalog.items.keys() - {"minecraft:air"}:
            parts = item.partition(":")[2].split("_")
            words.update(parts)
            self._by_key[_key(parts)].append(item)
            self._by_last_word[singular(parts[-1])].append(item)
            self._run_together[singular("".join(parts))].append(item)
        self._others = {_key(name.split()): VANILLA + item for name, item in OTHER_NAMES.items()}
        self._kinds = {_key(name.split()): kind for name, kind in KINDS.items()}
        words.update(word for name in (*OTHER_NAMES, *KINDS) for word in name.split())
        self.words = frozenset({*words, *map(singular, words), *self._run_together})

    def spelled(self, words: Sequence[str]) -> list[str]:
        """With typos mended, and short words written out."""
        text = re.sub(r"\b(pick|pork|chest) (axe?|chop|plate)", r"\1\2", " ".join(words))
        words = re.sub("^bars? of (.+)", r"\1 ingot", text).split()
        mended = (self._mended(part) for word in words for part in (word.split("_") if ":" not in word else [word]))
        return [SHORT_WORDS.get(word) or SHORT_WORDS.get(singular(word), word) for word in mended]

    def plain_want(self, words: Sequence[str]) -> str | None:
        """What `obtain` would call a kind such as "wooden planks", a set such as "iron gear", or a potion."""
        if len(words) == 2 and singular(words[1]) in _SETS:
            return f"{words[0]}_{_SETS[singular(words[1])]}"
        if effect := [word for word in words if singular(word) not in ("potion", "of")] * ("potion" in _key(words)):
            return "_".join(["potion_of", *effect])
        without_wood = [word for word in words if word not in ("wood", "wooden")]
        return self._kinds.get(_key(words)) or self._kinds.get(_key(without_wood))

    def find(self, words: Sequence[str]) -> list[str]:
        """The items of that name. Vanilla's comes before any mod's, so there are several only if mods share it."""
        if len(words) == 1 and words[0] in self._catalog.items:
            return list(words)
        # Whoever asks for oak wood wants logs, and not the block that is crafted from them.
        readings = [[*words[:-1], "log"]] if len(words) > 1 and words[-1] == "wood" else []
        # And whoever asks for an ore wants what it drops.
        readings += [["raw", words[0]], [words[0]]] if len(words) == 2 and singular(words[1]) == "ore" else []
        readings += [list(words), [_MATERIALS.get(word, word) for word in words], [*words, "log"]]
        readings += [[word for word in words if singular(word) not in ("block", "wood", "wooden")]]
        for reading in readings:
            found = self._by_key.get(_key(reading)) or self._run_together.get(singular("".join(reading)), [])
            # `brick` and `bricks` are two items.
            exact = [item for item in found if item.partition(":")[2] == "_".join(reading)]
            other = self._others.get(_key(reading), "")
            if other in self._catalog.items and not exact and not any(each.startswith(VANILLA) for each in found):
                return [other]
            if other in self._catalog.items and other.endswith("_ball"):
                return [other]
            if found := sorted(exact or found):
                return [item for item in found if item.startswith(VANILLA)][:1] or found
        return []

    def ending_in(self, words: Sequence[str]) -> list[str]:
        """The items whose names end in this one word, such as all the pickaxes."""
        return sorted(self._by_last_word.get(singular(words[0]), ())) if len(words) == 1 else []

    def _mended(self, word: str) -> str:
        if singular(word) in self.words:
            return word
        mended = corrected(word, self.words)
        stems = (corrected(word.removesuffix(ending), self.words) for ending in ("s", "es") if mended == word)
        return next((f"{stem}s" for stem in stems if stem in self.words), mended)


@lru_cache(maxsize=1)
def item_names(catalog: Catalog) -> ItemNames:
    return ItemNames(catalog)
