"""From what people call things to the catalog's ids."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from aimc.game.world.content.catalog import Catalog
from aimc.support.errors import BadInput
from aimc.support.text import did_you_mean, quote

VANILLA = "minecraft:"
_WOOD = frozenset({"wood", "log", "tree", "timber"})


def short(full_id: str) -> str:
    return full_id.removeprefix(VANILLA)


def item_id(catalog: Catalog, text: str, field: str = "item") -> str:
    return _require(catalog.items, "item", text, field)


def block_id(catalog: Catalog, text: str, field: str = "block") -> str:
    return _require(catalog.blocks, "block", text, field)


def gather_blocks(catalog: Catalog, text: str, field: str = "block") -> frozenset[str]:
    """The blocks that an id, a `#tag` or a plain name such as `diamonds` or `spruce` stands for."""
    name = tidy(text)
    if name.startswith("#"):
        tag = _require(catalog.block_tags, "block tag", name[1:], field)
        if not catalog.block_tags[tag]:
            raise BadInput(field, f"the tag {quote(name)} holds no blocks")
        return catalog.block_tags[tag]
    words = (name, name.removesuffix("s"), name.removesuffix("es"))
    # Other tags come last, as they are broad: NeoForge's `c:pumpkins` has carved ones, and its `c:stones` granite.
    meanings = chain(
        (blocks for word in words for blocks in _meanings(catalog, word, field)),
        (_tagged(catalog, word, f"{word}s") for word in words),
    )
    if blocks := next(filter(None, meanings), None):
        return blocks
    known = [*map(short, catalog.blocks), "wood", "ore", *(mineral(ore) for ore in _ores(catalog))]
    hint = did_you_mean(short(name), known) or "; give a block id, a #tag, or a plain name such as `wood` or `iron`"
    raise BadInput(field, f"no block {quote(text)}{hint}")


def tidy(text: str) -> str:
    return re.sub(r"\s+", "_", text.strip().lower())


def _require(ids: Collection[str], kind: str, text: str, field: str) -> str:
    name = tidy(text)
    found = _find(ids, name, field)
    if found is None:
        raise BadInput(field, f"no {kind} {quote(text)}{did_you_mean(short(name), map(short, ids))}")
    return found


def _find(ids: Collection[str], name: str, field: str) -> str | None:
    """Without a namespace, vanilla comes first, and then the one mod that has the name."""
    for spelling in (name, name.replace("-", "_")):
        full = spelling if ":" in spelling else VANILLA + spelling
        if full in ids:
            return full
    modded = sorted(each for each in ids if _path(each) == name)
    if len(modded) > 1:
        raise BadInput(field, f"several mods have {quote(name)}; say which: {', '.join(modded)}")
    return modded[0] if modded else None


def _meanings(catalog: Catalog, word: str, field: str) -> Iterator[frozenset[str]]:
    """Each reading of the word, likeliest first. One that does not apply is empty."""
    if word in _WOOD:
        yield _tagged(catalog, "logs")
    if word == "ore":
        yield _ores(catalog)
    # `oak_wood` is also a crafted block, but whoever asks for oak wood wants trees.
    if species := re.fullmatch(r"(\w+)_(wood|tree)", word):
        yield _tagged(catalog, f"{species[1]}_logs", f"{species[1]}_stems")
    if block := _find(catalog.blocks, word, field):
        yield frozenset(
            catalog.blocks.keys() & {block, block.replace(":", ":deepslate_")} if _is_ore(block) else [block]
        )
    stuff = re.sub(r"^raw_|_(ingot|lazuli|dust)$", "", short(word))
    yield _tagged(catalog, f"{stuff}_ores", f"ores/{stuff}") | {
        ore for ore in _ores(catalog) if mineral(ore) == stuff
    }
    yield _tagged(catalog, f"{word}_logs", f"{word}_stems")
    if catalog.block_tags.keys() & {VANILLA + word, f"{VANILLA}{word}s"}:
        yield _tagged(catalog, word, f"{word}s")


def _tagged(catalog: Catalog, *paths: str) -> frozenset[str]:
    """The blocks of the tags with these names, in any namespace."""
    return frozenset(block for tag, blocks in catalog.block_tags.items() if _path(tag) in paths for block in blocks)


def _ores(catalog: Catalog) -> frozenset[str]:
    return _tagged(catalog, "ores") | set(filter(_is_ore, catalog.blocks))


def _is_ore(block: str) -> bool:
    return block.endswith("_ore")


def mineral(ore: str) -> str:
    return re.sub(r"^(deepslate|nether)_|_ore$", "", _path(ore))


def _path(full_id: str) -> str:
    return full_id.partition(":")[2]
