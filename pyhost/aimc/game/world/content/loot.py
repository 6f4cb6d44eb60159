"""What blocks and mobs drop, as the server's loot tables have it."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from aimc.game.link import Link, Message
from aimc.game.link.requests import LootPage, ReadLoot

RETRY_SECONDS = 0.05
SILK_TOUCH = "minecraft:silk_touch"
BOBBER = "minecraft:fishing_bobber"

OnWait = Callable[[int, int], None]
"""It is told how many blocks and mobs the server has surveyed, and how many there are."""


@dataclass(frozen=True)
class Yield:
    item: str
    mean: float
    state: int
    """The block state that gives it, such as ripe wheat. Except for a crop, it is the default if that will do."""
    tool: str | None
    """What must be held for it, SILK_TOUCH, or None if an ordinary correct tool or the hand does."""


@dataclass(frozen=True)
class Mob:
    id: str
    health: float
    hostile: bool
    livestock: bool
    """An animal that may be hunted."""
    drops: Mapping[str, float]


class Loot:
    """Made from `{blocks: [{id, yields: [{item, mean, state, tool}]}], mobs: [{id, health, ...}]}`.

    A block that drops nothing is left out, and each item is listed once for a block.
    """

    def __init__(self, document: Mapping[str, Any]) -> None:
        self.blocks: Mapping[str, Sequence[Yield]] = {
            block["id"]: [Yield(one["item"], one["mean"], one["state"], one.get("tool")) for one in block["yields"]]
            for block in document["blocks"]
        }
        mobs = {mob["id"]: Mob(**mob) for mob in document["mobs"]}
        self.catches: Mapping[str, float] = mobs.pop(BOBBER).drops if BOBBER in mobs else {}
        """The mean of each item in one catch from open water."""
        self.mobs: Mapping[str, Mob] = mobs


async def fetch_document(link: Link, on_wait: OnWait | None) -> Message:
    """Reads every page, starting again if the data packs are reloaded meanwhile."""
    replies: list[LootPage] = []
    while not replies or len(replies) < (replies[0].pages or 0):
        reply = await _ask(link, len(replies), on_wait)
        replies = [] if replies and reply.edition != replies[0].edition else [*replies, reply]
    pages = [reply.page.model_dump() for reply in replies if reply.page]
    return {kind: [entry for page in pages for entry in page[kind]] for kind in ("blocks", "mobs")}


async def _ask(link: Link, page: int, on_wait: OnWait | None) -> LootPage:
    while True:
        reply = await link.request(ReadLoot(page))
        if reply.pages is not None:
            return reply
        if on_wait:
            on_wait(reply.done, reply.total)
        # In seconds, as the server builds the table even while the game is paused.
        await asyncio.sleep(RETRY_SECONDS)
