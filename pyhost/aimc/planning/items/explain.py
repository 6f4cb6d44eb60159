"""Says why an item cannot be had."""

from collections.abc import Iterable
from math import ceil, inf

from aimc.game.world.content.habitats import mob_habitat
from aimc.game.world.content.names import short
from aimc.game.world.geometry import DIMENSION_NAMES
from aimc.planning.items.crafting import CRAFTING, Options
from aimc.planning.items.fuel import SMELTING
from aimc.planning.items.solver import Supply
from aimc.planning.items.source_index import Way

ANYWHERE, BY_ITS_PARTS = 10**6, 10**7
"""Ranks of causes."""


def explain(supply: Supply, item: str, count: int) -> str:
    """Follows the recipes down to the raw material that is lacking."""
    if supply.prices.item(item).setup < inf:
        if supply.is_out_of_tries:
            return f"{short(item)}: it has too many parts to plan at once; obtain some of them first"
        rule = supply.survey.forbidden.get("place")
        lack = f"it may not put down a table or a furnace, as {rule} is off" if rule else "it can get no fuel or tools"
        return f"{short(item)}: {lack}"
    needed, trails = {item: count}, [[item]]
    causes = []
    for trail in trails:
        cause, rank = _cause(supply, trail[-1])
        causes.append((rank, _told(supply, trail, cause)))
        made = [way for way in supply.almanac.ways.get(trail[-1], ()) if way not in supply.survey.barred]
        short_by = needed[trail[-1]] - supply.survey.stock[trail[-1]]
        for lacking in sorted((_lacking(supply, way, ceil(short_by / way.count)) for way in made), key=len):
            for options, each in lacking:
                new = [part for part in options if part not in needed]
                needed |= dict.fromkeys(new, each)
                trails += [[*trail, part] for part in new]
    return min(causes, key=lambda each: each[0])[1]


def _told(supply: Supply, trail: list[str], cause: str) -> str:
    held = supply.survey.stock[trail[-1]]
    return ": needs ".join(map(short, trail)) + f": {cause}" + (f", and it has only {held}" if held else "")


def _lacking(supply: Supply, way: Way, times: int) -> list[tuple[Options, int]]:
    """The parts and tools that it can neither get nor has enough of."""
    parts = [*((options, count * times) for options, count in way.takes), *((options, 1) for options in way.needs)]
    return [
        (options, count)
        for options, count in parts
        if all(supply.prices.item(item).setup == inf for item in options)
        and sum(supply.survey.stock[item] + supply.survey.uses[item] for item in options) < count
    ]


def _cause(supply: Supply, item: str) -> tuple[str, float]:
    """With a rank: what went wrong here tells most, then what is true anywhere, and least what its parts explain."""
    almanac, survey = supply.almanac, supply.survey
    ways = almanac.ways.get(item, ())
    for way in ways:
        if way in survey.barred:
            return survey.barred[way], 0
        if way.kind in survey.forbidden:
            return f"this server has {survey.forbidden[way.kind]} off", 0
    if any(way in supply.market.outings for way in ways):
        return "it can get no tool for that", BY_ITS_PARTS
    habitats = [almanac.habitats[block] for way in ways if way.kind == "mine" for block in way.quarry]
    is_made = any(way.recipe for way in ways)
    if survey.explored and (near := [each.search for each in habitats if each.dimension == survey.dimension]):
        return f"it found none, although {survey.explored}", BY_ITS_PARTS if is_made else min(near)
    mobs = [mob.id for mob in almanac.loot.mobs.values() if mob.drops.get(item)]
    dimensions = {habitat.dimension for habitat in habitats or map(mob_habitat, mobs)}
    if dimensions and survey.dimension not in dimensions:
        return f"only from {' or '.join(sorted(DIMENSION_NAMES[dimension] for dimension in dimensions))}", ANYWHERE
    if almanac.catalog.block_tags.get("minecraft:crops", frozenset()).intersection(almanac.blocks_dropping(item)):
        return "only from crops; `harvest` a field first", ANYWHERE
    if mobs:
        return f"only from {_some(mobs)}, which it does not hunt", BY_ITS_PARTS if is_made else ANYWHERE
    if is_made:
        return "it is made only from things that are made from it", BY_ITS_PARTS + 1
    if other := {recipe.type for recipe in almanac.catalog.recipes if recipe.result == item} - {CRAFTING, SMELTING}:
        return f"only by {_some(sorted(other))}, which it cannot do", ANYWHERE
    return "no recipe makes it, and no wild block or animal gives it to a plain tool", ANYWHERE


def _some(ids: Iterable[str]) -> str:
    names = list(map(short, ids))
    return " or ".join(names[:3]) + (" or the like" if len(names) > 3 else "")
