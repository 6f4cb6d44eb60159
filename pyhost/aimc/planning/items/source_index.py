"""Every way to come by an item, from the catalog's recipes and the server's loot."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import ceil, log2
from typing import Literal

from aimc.game.world.content.catalog import BlockState, Catalog, Recipe, Tool
from aimc.game.world.content.habitats import habitats_of
from aimc.game.world.content.loot import Loot, Yield
from aimc.planning.items.crafting import CRAFTING, FURNACE, TABLE, Options, needs_table
from aimc.planning.items.fuel import SMELTING

PAUSE_TICKS = 5


@dataclass(frozen=True, eq=False)
class Way:
    """One go at it uses up `takes`, has one item of each of `needs` at hand, and gives `count` on average."""

    kind: Literal["craft", "smelt", "mine", "hunt"]
    item: str
    count: float
    takes: tuple[tuple[Options, int], ...] = ()
    needs: tuple[Options, ...] = ()
    recipe: Recipe | None = None
    quarry: tuple[str, ...] = ()
    """The blocks or the mobs, any of which will do."""
    special_tool: bool = False
    """The drop comes only with the tool in `needs`, although the block breaks without."""

    @cached_property
    def inputs(self) -> tuple[Options, ...]:
        return *(options for options, _ in self.takes), *self.needs


class SourceIndex:
    def __init__(self, catalog: Catalog, loot: Loot) -> None:
        self.catalog = catalog
        self.loot = loot
        self.habitats = habitats_of(catalog)
        self.tools = [item.id for item in catalog.items.values() if item.tool]
        firsts: dict[Tool | None, str] = {}
        self._twins = {tool: firsts.setdefault(catalog.items[tool].tool, tool) for tool in self.tools}
        """For each tool, the first with the same rules."""
        # A plan asks these of the same few blocks again and again, and a modpack has a thousand tools.
        self.dig_ticks = cache(self._dig_ticks)
        self.tools_for = cache(self._tools_for)
        self._ripe: dict[str, list[BlockState]] = defaultdict(list)
        self.ways: dict[str, list[Way]] = {}
        for way in (*self._mining(), *self._hunting(), *filter(None, map(self._making, catalog.recipes))):
            self.ways.setdefault(way.item, []).append(way)

    def state(self, block: str) -> BlockState:
        return self.catalog.state(self.catalog.blocks[block].default_state)

    def bears(self, state: BlockState) -> bool:
        """Whether it is a wild block that has its drop now, as a bush has when its berries are ripe."""
        usual = self.state(state.block).properties.items()
        return any(
            ripe.properties.items() - usual <= state.properties.items() for ripe in self._ripe.get(state.block, ())
        )

    def _dig_ticks(self, block: str, tool: str | None) -> int:
        state = self.state(block)
        is_right = "needs_tool" not in state.facts.traits or self.catalog.correct_tool(tool, block)
        ticks = state.facts.hardness * (30 if is_right else 100) / self.catalog.tool_speed(tool, block)
        return ceil(ticks) + PAUSE_TICKS if ticks > 1 else 1

    def _tools_for(self, block: str) -> Options:
        """Those that get its drop or, where the hand does, that are quicker. Weapons are a last resort."""
        catalog, kinds = self.catalog, set(self._twins.values())
        if "needs_tool" in self.state(block).facts.traits:
            fit = {tool for tool in kinds if catalog.correct_tool(tool, block)}
        else:
            fit = {tool for tool in kinds if catalog.tool_speed(tool, block) > 2 - 1e-6 and self._digs(tool)}
        return tuple(tool for tool, twin in self._twins.items() if twin in fit)

    def blocks_dropping(self, item: str) -> list[str]:
        return [block for block, yields in self.loot.blocks.items() if any(each.item == item for each in yields)]

    def special_tools(self, blocks: Iterable[str]) -> frozenset[str]:
        """Those that change what the blocks drop, as shears do for leaves."""
        return frozenset(each.tool for block in blocks for each in self.loot.blocks.get(block, ()) if each.tool)

    def _digs(self, tool: str) -> bool:
        rules = self.catalog.items[tool].tool
        return rules is not None and rules.wear_per_block <= 1

    def _mining(self) -> Iterator[Way]:
        """Blocks that give about as many of an item to the same tools make one way."""
        alike: dict[tuple[str, Options, bool, int], list[tuple[str, Yield]]] = defaultdict(list)
        for block in sorted(self.habitats.keys() & self.loot.blocks.keys()):
            facts = self.state(block).facts
            if not 0 <= facts.hardness < 100:
                continue
            for each in self.loot.blocks[block]:
                tools: Options = ()
                if each.tool:
                    tools = (each.tool,)
                elif "needs_tool" in facts.traits:
                    special = self.special_tools([block])
                    if not (tools := tuple(tool for tool in self.tools_for(block) if tool not in special)):
                        continue
                alike[each.item, tools, bool(each.tool), round(log2(each.mean) / 2)].append((block, each))
                self._ripe[block].append(self.catalog.state(each.state))
        for (item, tools, special_tool, _), yields in alike.items():
            mean = sum(each.mean for _, each in yields) / len(yields)
            quarry = tuple(dict.fromkeys(block for block, _ in yields))
            yield Way("mine", item, mean, needs=(tools,) if tools else (), quarry=quarry, special_tool=special_tool)

    def _hunting(self) -> Iterator[Way]:
        for mob in self.loot.mobs.values():
            if mob.livestock:
                yield from (Way("hunt", item, mean, quarry=(mob.id,)) for item, mean in mob.drops.items() if mean)

    def _making(self, recipe: Recipe) -> Way | None:
        takes = Counter(filter(None, recipe.ingredients))
        if recipe.type == CRAFTING and takes:
            needs = ((TABLE,),) if needs_table(recipe) else ()
            return Way("craft", recipe.result, recipe.count, tuple(takes.items()), needs, recipe)
        # Tools and armour are not melted down.
        options = tuple(item for options in takes for item in options if not self.catalog.items[item].durability)
        if recipe.type == SMELTING and options:
            return Way("smelt", recipe.result, recipe.count, ((options, 1),), ((FURNACE,),), recipe)
        return None


@lru_cache(maxsize=1)
def source_index_of(catalog: Catalog, loot: Loot) -> SourceIndex:
    return SourceIndex(catalog, loot)
