"""find: the nearest known block or item."""

import time
from contextlib import suppress
from heapq import nsmallest
from math import dist
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from aimc.agent.body.body import SIGHT
from aimc.agent.building.inspect.survey import await_surroundings
from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.forms import WHOLE, BlockName, Word
from aimc.agent.commands.core.topics import Topic
from aimc.game.link import Reply, requests
from aimc.game.link.status import Agent
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Location, Point, Pos, cell_of, centre_of, spelled
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason

RADII = (8, 16, 32, SIGHT, 128)
"""Tried in turn, so that a common block is not listed by the million."""

Hit = tuple[Pos, float | None, dict[str, Any]]
"""Where it is, when it was last seen if that is known, and what it is."""


class Find(Action):
    """The nearest known block or item: in sight, seen earlier, in a container that it has opened, or dropped."""

    type = "find"
    topic = Topic.MEMORY
    usage = "find <what>: the nearest known block or item"
    read_only = True
    name: BlockName | None = Field(None, description="An id, a #tag or a plain name; or give `block` or `item`")
    block: Word | None = None
    item: Word | None = None
    limit: Annotated[int, Field(ge=1, le=50), WHOLE] = 5

    @staticmethod
    def synonym(key: str) -> str:
        return "name" if key in ("what", "query", "target", "id") else "limit" if key == "count" else key

    async def run(self, context: Context) -> Reply:
        game, player = context.game, await context.player()
        text, blocks, items = self._wanted(game.catalog)
        await await_surroundings(game, SIGHT)
        who = game.agent or player
        here = who.x, who.y, who.z
        hits = [*_blocks(game, who.dimension, blocks, here, self.limit), *_stored(game, who.dimension, items)]
        hits += await _dropped(context, items)
        hits.sort(key=lambda hit: dist(centre_of(hit[0]), here))
        found = [_described(hit, here) for hit in hits[: self.limit]]
        data = {"found": found, "more": len(hits) > self.limit, "carried": sum(map(game.inventory.count, items))}
        carries = f"; it carries {data['carried']}" if data["carried"] else ""
        if not found:
            raise Refused(f"it knows of no {text}, and knows only what it has seen{carries}", Reason.NOT_FOUND, data)
        return Reply(_sentence(hits[0][0], found[0]) + carries, data)

    def _wanted(self, catalog: Catalog) -> tuple[str, frozenset[str], frozenset[str]]:
        """The blocks and the items that it could mean."""
        given = [(field, text) for field in ("name", "block", "item") if (text := getattr(self, field))]
        if len(given) != 1:
            raise BadInput("name", "give one of `name`, `block` and `item`")
        [(field, text)] = given
        blocks, items, tidy = frozenset[str](), frozenset[str](), names.tidy(text)
        with suppress(BadInput):
            blocks = names.gather_blocks(catalog, text)
        if tidy.startswith("#"):
            items = catalog.item_tags.get(tidy[1:] if ":" in tidy else names.VANILLA + tidy[1:], items)
        for spelling in dict.fromkeys((tidy, tidy.removesuffix("s"))):
            with suppress(BadInput):
                items = items or frozenset({names.item_id(catalog, spelling)})
        if not (blocks or items):
            (names.gather_blocks if field == "block" else names.item_id)(catalog, text, field)
        if field == "item" and items:
            blocks = frozenset(block for item in items if (block := catalog.items[item].places))
        elif field == "block" and blocks:
            items = frozenset()
        else:
            items |= {item.id for item in catalog.items.values() if item.places in blocks}
        return names.short(tidy), blocks, items


def _active(game: Game) -> Agent | None:
    return game.agent if game.agent and game.agent.state == "active" else None


def _blocks(game: Game, dimension: str, blocks: frozenset[str], here: Point, limit: int) -> list[Hit]:
    sightings, world = game.sightings, game.world
    remembered = nsmallest(limit + 1, sightings.dated(dimension, blocks), lambda each: dist(centre_of(each[0]), here))
    known: dict[Pos, tuple[str, float | None]] = {pos: (block, seen) for pos, block, seen in remembered}
    if blocks and world.dimension == dimension:
        for radius in RADII:
            if len(cells := world.find(blocks, here, radius)) > limit:
                break
        nearest = np.argsort(np.linalg.norm(cells + 0.5 - np.array(here), axis=1), kind="stable")[: limit + 1]
        for x, y, z in cells[nearest].tolist():
            if state := world.block((x, y, z)):
                known.setdefault((x, y, z), (state.block, None))
    hits: list[Hit] = []
    for pos in sorted(known, key=lambda pos: dist(centre_of(pos), here))[: limit + 1]:
        block, seen = known[pos]
        in_view = _active(game) and sightings.is_in_view(Location(dimension, pos)) and world.is_loaded(pos)
        source = "sight" if in_view else "memory"
        hits.append((pos, time.time() if in_view else seen, {"source": source, "block": block}))
    return hits


def _stored(game: Game, dimension: str, items: frozenset[str]) -> list[Hit]:
    usable = set(game.places.usable(dimension))
    return [
        (container.cells[0], container.seen, {
            "source": "container", "item": item, "count": container.items[item], "container": container.block,
            "use": not usable.isdisjoint(container.cells),
        })
        for container in game.sightings.containers(dimension)
        for item in sorted(items & container.items.keys())
    ]  # fmt: skip


async def _dropped(context: Context, items: frozenset[str]) -> list[Hit]:
    if not items:
        return []
    game = context.game
    nearby = await game.link.request(requests.ListEntities(SIGHT, around="agent" if _active(game) else "player"))
    return [
        (cell_of(each.position), time.time(), {"source": "ground", "item": each.item, "count": each.count})
        for each in nearby.entities
        if each.item in items
    ]


def _described(hit: Hit, here: Point) -> dict[str, Any]:
    pos, seen, what = hit
    age = None if seen is None else max(0, round(time.time() - seen))
    distance = round(dist(centre_of(pos), here), 1)
    return what | dict(zip("xyz", pos, strict=True)) | {"distance": distance, "ageSeconds": age}


def _sentence(pos: Pos, found: dict[str, Any]) -> str:
    what = names.short(found["block"]) if "block" in found else f"{found['count']} {names.short(found['item'])}"
    what += f" in the {names.short(found['container'])}" if "container" in found else ""
    what += " on the ground" if found["source"] == "ground" else ""
    age = found["ageSeconds"]
    when = "earlier" if age is None else f"{age} s ago" if age < 120 else f"{age // 60} minutes ago"
    seen = "" if found["source"] in ("sight", "ground") else f", seen {when}"
    return f"{what} at {spelled(pos)}, {found['distance']:.0f} blocks away{seen}"
