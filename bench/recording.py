"""What a real host sends while its agent walks or mines, for the crowd to replay."""

import asyncio
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat
from math import dist
from pathlib import Path
from typing import ClassVar
from unittest.mock import patch

from aimc.app.host import HostConfig, serve
from aimc.game.link import Link, Message, Reply
from aimc.game.link.messages import Status
from aimc.game.link.requests import AnyRequest
from aimc.game.world.geometry import Pos
from aimc.sandbox import SandboxOptions, start_game
from aimc.sandbox.launcher import PlayerGateway
from aimc.support.errors import AimcError
from bench.areas import Area
from bench.player import Answer, Player, playing

KIT = (("minecraft:diamond_pickaxe", 1), ("minecraft:cobblestone", 64), ("minecraft:torch", 64))
LATENCY_TICKS = 3
ORE = {"type": "gather", "block": "iron_ore", "count": 4}


@dataclass(frozen=True)
class Recording:
    """Each message is paired with the tick, from 0, at which it reached the server."""

    area: Area
    start: Pos
    messages: list[tuple[int, Message]]


class _TappedLink(Link):
    """In lockstep, what a host sends arrives one round trip after the status that it last heard."""

    sent: ClassVar[list[tuple[int, Message]]] = []

    def __init__(self, port: int, token: str) -> None:
        super().__init__(port, token)
        self._tick = 0
        self.on(Status, self._note_tick)

    def _note_tick(self, status: Status) -> None:
        self._tick = status.tick

    def post(self, request: AnyRequest) -> None:
        self.sent.append((self._tick, request.to_wire()))
        super().post(request)

    async def _exchange(self, request: AnyRequest) -> Reply:
        self.sent.append((self._tick, {**request.to_wire(), "ref": len(self.sent)}))
        return await super()._exchange(request)


def record(area: Area, number: int, ticks: int) -> list[Recording]:
    """A walk and a mine from the area's route with that number. The walk changes no block, so they share a world."""
    options = SandboxOptions(str(area.file), speed="lockstep", latency_ms=LATENCY_TICKS * 50)
    with start_game(options) as game, tempfile.TemporaryDirectory() as folder, patch("aimc.app.host.Link", _TappedLink):
        return asyncio.run(_record_both(game.gateways[0], Path(folder), area, number, ticks))


async def _record_both(seat: PlayerGateway, folder: Path, area: Area, number: int, ticks: int) -> list[Recording]:
    trips = sorted((trip for trip in area.trips if trip.walkable), key=lambda trip: -dist(trip.start, trip.goal))
    trip = trips[number % len(trips)]
    ends = [{"type": "goto", **dict(zip("xyz", end, strict=True))} for end in _onward(trip.start, area)]
    config = HostConfig(gateway_port=seat.port, gateway_token=seat.token, data_dir=folder, port=0)
    async with serve(config) as url, playing(url) as player:
        return [Recording(area, trip.start, await _do(player, trip.start, work, ticks)) for work in (ends, repeat(ORE))]


def _onward(start: Pos, area: Area) -> list[Pos]:
    """The routes' ends, each time the one furthest from the last, so that the way leads out of what was last sent."""
    left, order = {trip.goal for trip in area.trips if trip.walkable}, [start]
    while left:
        order.append(max(sorted(left), key=lambda end: dist(end, order[-1])))
        left.remove(order[-1])
    return order[1:]


async def _do(player: Player, start: Pos, commands: Iterable[Answer], ticks: int) -> list[tuple[int, Message]]:
    await player.dismiss()
    await player.set_out(start, KIT)
    await player.get("/state")
    sent = _TappedLink.sent
    sent.clear()
    for command in commands:
        await player.task(command)
        if sent[-1][0] - sent[0][0] > ticks:
            return [(tick - sent[0][0], message) for tick, message in sent]
    raise AimcError(f"the routes from {start} do not last for {ticks} ticks")
