"""The solver as `craft` uses it: with crafting as its only source, and nothing but the stock to start from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.loot import Loot
from aimc.planning.items.draft import Draft
from aimc.planning.items.keys import Options
from aimc.planning.items.needs import Making
from aimc.planning.items.recipes import TABLE, RecipeUse
from aimc.planning.items.situation import Situation
from aimc.planning.items.solver import Solver
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.sources.craft import Crafting, CraftStep
from aimc.planning.items.trips import KnownSite
from aimc.planning.items.ways import Way

TABLE_AT_HAND = {TABLE: KnownSite((0, 0, 0), trip=0)}
"""The caller sees to a table, if a craft needs one."""


@dataclass
class CraftingPlan:
    """`stock` is what would be left. `missing` counts ingredients, each of which any of its items would satisfy."""

    stock: Counter[str]
    crafts: list[RecipeUse] = field(default_factory=list)
    missing: Counter[Options] = field(default_factory=Counter)


def plan_crafts(catalog: Catalog, stock: Mapping[str, int], wanted: Sequence[tuple[str, int]]) -> CraftingPlan:
    """Makes at least so many more of each item, in order. Each must have a recipe."""
    plan = CraftingPlan(+Counter(stock))
    solver = Solver(_crafting_only(catalog), Situation(plan.stock, sites=TABLE_AT_HAND), dict(wanted))
    kept: Counter[str] = Counter()
    for item, count in wanted:
        # What it has already is neither counted nor used up.
        kept[item] += plan.stock.pop(item, 0)
        goal = kept[item] + count
        while kept[item] < goal:
            choices = (_craft_once(solver, plan.stock, way) for way in solver.market.ways[item])
            once = min(choices, key=lambda each: _rank(each, solver.index.scarce))
            plan = CraftingPlan(once.stock, plan.crafts + once.crafts, plan.missing + once.missing)
            kept[item] += plan.stock.pop(item)
    plan.stock += kept
    return plan


@lru_cache(maxsize=1)
def _crafting_only(catalog: Catalog) -> SourceIndex:
    return SourceIndex(catalog, Loot({"blocks": (), "mobs": ()}), [Crafting])


def _craft_once(solver: Solver, stock: Counter[str], way: Way) -> CraftingPlan:
    """It goes on as if it had the ingredients that it lacks, so that all of them can be named."""
    missing: Counter[Options] = Counter()

    def take(draft: Draft, options: Options, count: int, making: Making) -> Counter[str]:
        # Slabs come from planks that it holds, before logs are sawn for slabs of another wood.
        direct_first = tuple(sorted(options, key=lambda item: not _is_one_craft_away(solver, draft.stock, item)))
        got: Counter[str] = Counter()
        while got.total() < count:
            # Dyes and wool can be made from each other in so many orders that one lack uses up all the tries.
            solver.reset_tries()
            if not (one := solver.take_at_hand(draft, direct_first, 1, making)):
                missing[options] = count - got.total()
                return got + Counter({options[0]: missing[options]})
            got += one
        return got

    draft = solver.new_draft()
    draft.stock = +stock
    solver.follow(way, 1, frozenset(), take, draft)
    crafts = [each for step in draft.steps if isinstance(step, CraftStep) for each in step.crafts]
    return CraftingPlan(draft.stock, crafts, missing)


def _is_one_craft_away(solver: Solver, stock: Counter[str], item: str) -> bool:
    ways = solver.market.ways.get(item, ())
    return any(all(any(map(stock.get, options)) for options, _ in way.takes) for way in ways)


def _rank(once: CraftingPlan, scarce: frozenset[str]) -> tuple[float, bool, int]:
    """The best recipe leaves least missing for each item made, then spends nothing scarce, then takes fewest crafts."""
    spends_scarce = any(not scarce.isdisjoint(each.items) for each in once.crafts)
    return once.missing.total() / once.crafts[-1].recipe.count, spends_scarce, len(once.crafts)
