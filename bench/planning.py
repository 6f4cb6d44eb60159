"""Times the planner on whole routes, and compares each with the cheapest route there is."""

from dataclasses import dataclass
from functools import cache
from time import perf_counter

from aimc.agent.body.equipment import Equipment
from aimc.game.link import Link
from aimc.game.link.stacks import Stack
from aimc.game.mirror import Game, Inventory
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.terrain.model import World
from aimc.planning.paths import goals
from aimc.planning.paths.planner import USUAL, Effort, Search, optimal
from aimc.planning.paths.route import Abilities, Ending, Route
from aimc.planning.paths.stance import node_at
from bench.areas import KIT, Area, Trip, explored, sandbox_catalog

EXHAUSTIVE = optimal(max_nodes=30_000_000)


@dataclass(frozen=True)
class Plan:
    """`ticks` and `best_ticks` are None where no route was found."""

    ms: float
    nodes: int
    ticks: float | None
    best_ticks: float | None


def plan_all(area: Area) -> list[Plan]:
    world = explored(area, sandbox_catalog())
    # As for the peer, one route is not counted.
    search(world, area.trips[-1], USUAL)
    timed = []
    for trip in area.trips:
        began = perf_counter()
        route = search(world, trip, USUAL)
        timed.append((route, (perf_counter() - began) * 1000))
    return [
        Plan(ms, route.searched, _ticks(route), _ticks(search(world, trip, EXHAUSTIVE)))
        for trip, (route, ms) in zip(area.trips, timed, strict=True)
    ]


def search(world: World, trip: Trip, effort: Effort) -> Route:
    x, y, z = trip.start
    start = node_at(world, (x + 0.5, y, z + 0.5), on_ground=True)
    return Search(world, start, [goals.cell(trip.goal)], _abilities(world.catalog), effort=effort).run()


def _abilities(catalog: Catalog) -> Abilities:
    equipment = Equipment(_equipped(catalog))
    return Abilities(equipment.digger(origins_of(catalog).is_terrain), sum(equipment.rubble().values()))


@cache
def _equipped(catalog: Catalog) -> Game:
    game = Game(Link(0, ""))
    game.catalog = catalog
    game.inventory = Inventory(slots={slot: Stack(*stack) for slot, stack in enumerate(KIT)})
    return game


def _ticks(route: Route) -> float | None:
    return route.ticks if route.ending == Ending.ARRIVED else None
