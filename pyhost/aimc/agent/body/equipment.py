"""What the agent's inventory lets it do: dig, build and carry."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, repeat
from math import ceil, inf

from aimc.agent.manners.spending import LAST_USES, is_treasured
from aimc.game.mirror import OFF_HAND, Game
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState, Catalog, Item
from aimc.game.world.content.names import short
from aimc.game.world.content.scarcity import scarce_items
from aimc.planning.paths.kinds import CUBE
from aimc.planning.paths.planner import HIDDEN_ROCK

# What it builds bridges and pillars from, cheapest first.
RUBBLE_ITEM_TAGS = ("minecraft:dirt", "minecraft:stone_tool_materials")
RUBBLE_BLOCK_TAGS = ("minecraft:base_stone_overworld", "minecraft:base_stone_nether")
FLIMSY = 100
"""Uses. Wood is better kept for sticks, and gold for anything else."""
CHEAP_TOOL_USES = 131
"""Those of stone."""
RESERVED_USES = 24
"""Of the only tool that gets what it came for."""


class Equipment:
    """A snapshot. Tools that the task has `made` are its own to wear out."""

    def __init__(
        self,
        game: Game,
        target: BlockState | None = None,
        reserved: Mapping[str, int] | None = None,
        *,
        made: Collection[str] = (),
    ) -> None:
        self._reserved = reserved or {}
        self._made = made
        self._game, self._catalog = game, game.catalog
        self._speed = game.rules.mine_speed_multiplier
        self._stacks = {slot: stack for slot, stack in game.inventory.slots.items() if slot < OFF_HAND}
        items = {slot: game.catalog.items[stack.item] for slot, stack in self._stacks.items()}
        self._tools = {slot: item for slot, item in items.items() if item.tool and self.uses_left(slot) > 0}
        # A weapon gives itself away by wearing faster on blocks.
        self._diggers = {slot: item for slot, item in self._tools.items() if _is_digger(item)}
        # No tool is saved for the very rock that it digs on its way.
        self._target = None if target and target.block in HIDDEN_ROCK else target
        self._saved = self._tools_to_save(self._target) if self._target else set()

    @property
    def digging_slots(self) -> list[int]:
        """For making its way."""
        return [slot for slot in self._diggers if slot not in self._saved]

    def uses_left(self, slot: int) -> float:
        stack = self._stacks[slot]
        durability = self._catalog.items[stack.item].durability
        return durability - stack.damage - LAST_USES * is_treasured(self._game, stack) if durability else inf

    def uses_on(self, block: BlockState) -> float:
        """Of all of its tools that get the block's drop."""
        return sum(self.uses_left(slot) for slot in self._fit_for(block))

    @property
    def spare_uses(self) -> float:
        """How many blocks it may dig on its way before it has to save the tool in use for the target."""
        fit = self._fit_for(self._target) if self._target and "needs_tool" in self._target.facts.traits else set()
        return sum(map(self.uses_left, fit)) - RESERVED_USES if fit and not self._saved else inf

    def lasting_uses(self, rock: BlockState) -> float:
        """How many blocks it may dig on its way with sound tools, or infinity if the target's are safe from that."""
        sound = [slot for slot in self._fit_for(rock) - self._saved if self._diggers[slot].durability >= FLIMSY]
        if not sound:
            return 0
        return inf if self.spare_uses == inf else sum(map(self.uses_left, sound)) - RESERVED_USES

    def _fit_for(self, block: BlockState) -> set[int]:
        return {slot for slot, item in self._diggers.items() if _is_right(self._catalog, item.id, block)}

    def tunnels(self, block: BlockState) -> bool:
        """Whether it gets the block's drop without a tool that it is saving."""
        return any(_is_right(self._catalog, tool, block) for tool in (None, *self._digging_tools))

    @property
    def _digging_tools(self) -> frozenset[str]:
        return frozenset(self._diggers[slot].id for slot in self.digging_slots)

    def _tools_to_save(self, target: BlockState) -> set[int]:
        """Those that get the target's drop, if they are nearly worn out, or dear and a lesser one can dig the way."""
        catalog = self._catalog
        if _is_right(catalog, None, target):
            return set()
        alike = {slot for slot, item in self._diggers.items() if catalog.tool_speed(item.id, target.block) > 1}
        fit = self._fit_for(target)
        if self.uses_on(target) <= RESERVED_USES:
            return fit
        cheapest = max(CHEAP_TOOL_USES, min(self._diggers[slot].durability for slot in alike | fit))
        dear = {slot for slot in fit if self._diggers[slot].durability > cheapest}
        return {slot for slot in dear if self._diggers[slot].id not in self._made}

    def slots_for(self, block: BlockState) -> list[int]:
        """A weapon is offered only where nothing else gets the drop, as with a cobweb."""
        return list(self._diggers if self.harvests(block) else self._tools)

    def harvests(self, block: BlockState, *, with_weapons: bool = False) -> bool:
        tools = self._tools if with_weapons else self._diggers
        return any(_is_right(self._catalog, item, block) for item in (None, *(tool.id for tool in tools.values())))

    def digger(self, allowed: Callable[[BlockState], bool]) -> "Digger":
        blades = frozenset(tool.id for slot, tool in self._tools.items() if slot not in self._diggers)
        return Digger(self._catalog, self._digging_tools, self._speed, allowed, blades)

    def needs(self, block: BlockState) -> str:
        """Says what would get the block's drop, and what it has instead."""
        catalog = self._catalog
        tools = [item for item in catalog.items.values() if item.tool and _is_right(catalog, item.id, block)]
        if not tools:
            return f"no tool gets a drop from {short(block.block)}"
        least = min(tools, key=lambda item: (not _is_digger(item), catalog.tool_speed(item.id, block.block)))
        owned = [item for item in self._diggers.values() if catalog.tool_speed(item.id, block.block) > 1]
        # Gold is the quickest and gets the least, so the best is the one that lasts longest.
        have = _article(max(owned, key=lambda item: item.durability).id) if owned else "none"
        spent = [s.item for n, s in self._stacks.items() if self.uses_left(n) <= 0 and catalog.items[s.item] in tools]
        spared = f", bar {_article(spent[0])} that I spare as it is nearly worn out" if spent else ""
        return f"{short(block.block)} needs {_article(least.id)} or better; I have {have}{spared}"

    def rubble(self, also: frozenset[str] = frozenset()) -> dict[str, int]:
        """The cheap, steady blocks that it has, cheapest first, and then any of the items in `also`."""
        catalog = self._catalog
        groups = [*self._kinds_of_rubble(), also]
        # The server may place from any stack of an item.
        precious = {s.item for s in self._stacks.values() if s.name or s.item in scarce_items(catalog)}
        counts = {
            stack.item: sum(other.count for other in self._stacks.values() if other.item == stack.item)
            for group in groups
            for stack in self._stacks.values()
            if stack.item in group and stack.item not in precious and self._is_steady(stack.item)
        }
        return {item: spare for item, count in counts.items() if (spare := count - self._reserved.get(item, 0)) > 0}

    def is_rubble(self, item: str) -> bool:
        is_cheap = item not in scarce_items(self._catalog) and any(item in each for each in self._kinds_of_rubble())
        return is_cheap and self._is_steady(item)

    def _kinds_of_rubble(self) -> list[frozenset[str]]:
        groups = [self._catalog.item_tags.get(tag, frozenset()) for tag in RUBBLE_ITEM_TAGS]
        return groups + [self._catalog.block_tags.get(tag, frozenset()) for tag in RUBBLE_BLOCK_TAGS]

    def placed_by(self, item: str) -> BlockState | None:
        block = self._catalog.items[item].places
        return self._catalog.state(self._catalog.blocks[block].default_state) if block else None

    def has_room(self, item: str) -> bool:
        size = self._catalog.items[item].stack_size
        stacks = self._stacks.values()
        return len(stacks) < OFF_HAND or any(stack.item == item and stack.count < size for stack in stacks)

    def _is_steady(self, item: str) -> bool:
        block = self.placed_by(item)
        return block is not None and block.facts.boxes == (CUBE,) and block.facts.traits <= {"needs_tool"}


@dataclass(frozen=True)
class Digger:
    """Gives the ticks to dig a block, or None if it is not allowed. It goes round an ore rather than waste it."""

    catalog: Catalog
    tools: frozenset[str]
    speed: float
    allowed: Callable[[BlockState], bool]
    blades: frozenset[str] = frozenset()
    """Weapons, which it uses only on a cobweb."""

    def __call__(self, block: BlockState) -> int | None:
        catalog, hardness = self.catalog, block.facts.hardness
        if hardness < 0 or block.facts.fluid != "none" or not self.allowed(block):
            return None
        tools = self.tools | self.blades if block.facts.is_web else self.tools
        right = {tool: _is_right(catalog, tool, block) for tool in (None, *tools)}
        if block.block in origins_of(catalog).ores and not any(right.values()):
            return None
        work = min((30 if right[tool] else 100) / catalog.tool_speed(tool, block.block) for tool in right)
        return max(1, ceil(hardness * work / self.speed))


def _is_right(catalog: Catalog, item: str | None, block: BlockState) -> bool:
    return "needs_tool" not in block.facts.traits or catalog.correct_tool(item, block.block)


def one_by_one(items: dict[str, int]) -> Iterator[str]:
    return chain.from_iterable(repeat(item, count) for item, count in items.items())


def _is_digger(item: Item) -> bool:
    return item.tool is not None and item.tool.wear_per_block <= 1


def _article(item: str) -> str:
    name = short(item).replace("_", " ")
    return name if name.endswith("s") else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
