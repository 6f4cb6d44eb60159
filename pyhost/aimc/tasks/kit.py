"""What the agent's inventory lets it do: dig, build and carry."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat
from math import ceil

from aimc.game import OFF_HAND, Game
from aimc.paths.kinds import CUBE
from aimc.tasks.ledger import short
from aimc.world.catalog import BlockState, Item
from aimc.world.manners import manners_of

# What it builds bridges and pillars from, cheapest first.
RUBBLE_ITEM_TAGS = ("minecraft:dirt", "minecraft:stone_tool_materials")
RUBBLE_BLOCK_TAGS = ("minecraft:base_stone_overworld", "minecraft:base_stone_nether")


class Kit:
    """A snapshot."""

    def __init__(self, game: Game) -> None:
        self._catalog = game.catalog
        self._speed = game.rules.mine_speed_multiplier
        self._stacks = {slot: stack for slot, stack in game.inventory.slots.items() if slot < OFF_HAND}
        items = {slot: game.catalog.items[stack.item] for slot, stack in self._stacks.items()}
        self._tools = {slot: item for slot, item in items.items() if item.tool}
        # A weapon gives itself away by wearing faster on blocks.
        self._diggers = {slot: item for slot, item in self._tools.items() if _is_digger(item)}
        self._ticks: dict[tuple[str, float], int] = {}

    @property
    def digging_slots(self) -> list[int]:
        return list(self._diggers)

    def slots_for(self, block: BlockState) -> list[int]:
        """A weapon is offered only where nothing else gets the drop, as with a cobweb."""
        return list(self._diggers if self.harvests(block) else self._tools)

    def harvests(self, block: BlockState, *, with_weapons: bool = False) -> bool:
        tools = self._tools if with_weapons else self._diggers
        return any(self._is_right(item, block) for item in (None, *(tool.id for tool in tools.values())))

    def dig_ticks(self, block: BlockState) -> int | None:
        hardness = block.facts.hardness
        if hardness < 0 or block.facts.fluid != "none":
            return None
        key = (block.block, hardness)
        if key not in self._ticks:
            self._ticks[key] = min(
                ceil(hardness * (30 if self._is_right(item, block) else 100) / self._speed
                     / self._catalog.tool_speed(item, block.block))
                for item in (None, *(tool.id for tool in self._diggers.values()))
            )  # fmt: skip
        return max(1, self._ticks[key])

    def digger(self, allowed: Callable[[BlockState], bool]) -> Callable[[BlockState], int | None]:
        """The dig times of blocks that are allowed. It goes round an ore rather than waste it."""
        ores = manners_of(self._catalog).ores

        def ticks(block: BlockState) -> int | None:
            if not allowed(block) or (block.block in ores and not self.harvests(block)):
                return None
            return self.dig_ticks(block)

        return ticks

    def needs(self, block: BlockState) -> str:
        """Says what would get the block's drop, and what it has instead."""
        catalog = self._catalog
        tools = [item for item in catalog.items.values() if item.tool and self._is_right(item.id, block)]
        if not tools:
            return f"no tool gets a drop from {short(block.block)}"
        least = min(tools, key=lambda item: (not _is_digger(item), catalog.tool_speed(item.id, block.block)))
        owned = [item.id for item in self._diggers.values() if catalog.tool_speed(item.id, block.block) > 1]
        have = _article(owned[0]) if owned else "none"
        return f"{short(block.block)} needs {_article(least.id)} or better; I have {have}"

    def rubble(self, also: frozenset[str] = frozenset()) -> dict[str, int]:
        """The cheap, steady blocks that it has, cheapest first, and then any of the items in `also`."""
        catalog = self._catalog
        groups = [catalog.item_tags.get(tag, frozenset()) for tag in RUBBLE_ITEM_TAGS]
        groups += [*(catalog.block_tags.get(tag, frozenset()) for tag in RUBBLE_BLOCK_TAGS), also]
        return {
            stack.item: sum(other.count for other in self._stacks.values() if other.item == stack.item)
            for group in groups
            for stack in self._stacks.values()
            if stack.item in group and self._is_steady(stack.item)
        }

    def placed_by(self, item: str) -> BlockState | None:
        block = self._catalog.items[item].places
        return self._catalog.state(self._catalog.blocks[block].default_state) if block else None

    def has_room(self, item: str) -> bool:
        size = self._catalog.items[item].stack_size
        stacks = self._stacks.values()
        return len(stacks) < OFF_HAND or any(stack.item == item and stack.count < size for stack in stacks)

    def _is_right(self, item: str | None, block: BlockState) -> bool:
        return "needs_tool" not in block.facts.traits or self._catalog.correct_tool(item, block.block)

    def _is_steady(self, item: str) -> bool:
        block = self.placed_by(item)
        return block is not None and block.facts.boxes == (CUBE,) and block.facts.traits <= {"needs_tool"}


def one_by_one(items: dict[str, int]) -> Iterator[str]:
    return chain.from_iterable(repeat(item, count) for item, count in items.items())


def _is_digger(item: Item) -> bool:
    return item.tool is not None and item.tool.wear_per_block <= 1


def _article(item: str) -> str:
    name = short(item).replace("_", " ")
    return name if name.endswith("s") else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
