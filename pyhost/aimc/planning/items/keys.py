"""How stock, recipes and wants name an item, with or without components.

A plain item's key is its id. Any other is written as in the game's commands:
`minecraft:potion[potion_contents=minecraft:healing]`. Two keys are the same item only if they are equal.
"""

from collections.abc import Iterable, Mapping

from aimc.game.world.content.names import short

Options = tuple[str, ...]
"""Keys, any of which will do."""


def key_of(item_id: str, components: Mapping[str, str]) -> str:
    listed = ",".join(sorted(f"{short(name)}={value}" for name, value in components.items()))
    return f"{item_id}[{listed}]" if listed else item_id


def with_silk_touch(tool: str) -> str:
    return key_of(tool, {"enchantments": "silk_touch"})


def id_of(key: str) -> str:
    """What to look up in the catalog."""
    return key.partition("[")[0]


def any_of(ids: Iterable[str]) -> str:
    names = list(map(short, ids))
    return " or ".join(names[:3]) + (" or the like" if len(names) > 3 else "")
