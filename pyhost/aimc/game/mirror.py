"""The host's mirror of the game, kept current by the link's messages."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TypeVar

from pydantic.alias_generators import to_camel

from aimc.game.link import Link, Message
from aimc.game.link.stacks import Slots, Stack
from aimc.game.link.wire import Received, read
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.content.loot import Loot, fetch_document
from aimc.game.world.geometry import Location, Pos, cell_of
from aimc.game.world.memory.places import Places
from aimc.game.world.memory.sightings import Sightings
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.worlds import Worlds
from aimc.support.database import Database
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

OFF_HAND = 27


@dataclass(frozen=True, slots=True)
class Rules:
    """The server's settings. The defaults stand until it has sent them."""

    allow_agents: bool = True
    allow_mining: bool = True
    allow_placing: bool = True
    allow_attacking: bool = True
    allow_teleport: bool = False
    public_chat: bool = False
    invulnerable: bool = False
    keep_loaded: bool = True
    mobs_hunt_agents: bool = True
    reach: float = 4.5
    move_speed: float = 1.0
    mine_speed_multiplier: float = 1.0
    status_interval_ticks: int = 20
    max_queued_tasks: int = 64


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    dimension: str
    x: float
    y: float
    z: float
    health: float


@dataclass(frozen=True, slots=True)
class Agent:
    """The last status. In the state `unloaded` the server may know no more than the agent's name and place."""

    id: str
    name: str
    state: str
    dimension: str = ""
    x: float = 0
    y: float = 0
    z: float = 0
    yaw: float = 0
    pitch: float = 0
    health: float = 0
    air: int = 0
    on_ground: bool = False
    in_water: bool = False
    waited: int = 0
    seen: float = 0
    on_fire: bool = False
    reflex: str | None = None
    """What has borrowed the body, such as `fighting`. Steps wait until it is back where it was."""
    threats: Sequence[Message] = ()
    """The nearest monsters."""
    stopped: bool = False
    """Its owner has stopped it since its last task began."""


@dataclass(frozen=True, slots=True)
class Inventory:
    """`held` is the slot in the main hand, or -1. Empty slots are left out."""

    held: int = -1
    slots: dict[int, Stack] = field(default_factory=dict)

    def count(self, item: str) -> int:
        return sum(stack.count for stack in self.slots.values() if stack.item == item)


@dataclass(frozen=True, slots=True)
class Settings:
    """`trusted` maps players' ids to their names."""

    narrate: bool = False
    trusted: dict[str, str] = field(default_factory=dict)


Record = TypeVar("Record", Rules, Player, Agent)
_WIRE_NAMES = {kind: {to_camel(each.name): each.name for each in fields(kind)} for kind in (Rules, Player, Agent)}
_WIRE_NAMES[Player]["level"] = _WIRE_NAMES[Agent]["level"] = "dimension"


def _read(kind: type[Record], message: Message) -> Record:
    names = _WIRE_NAMES[kind]
    return kind(**{names[key]: value for key, value in message.items() if key in names and value is not None})


class _Carried(Received):
    slots: Slots


class Game:
    """Each record is replaced, never changed, so one that was read earlier is a snapshot."""

    def __init__(self, link: Link, memory: Database | None = None, schematics: Path | None = None) -> None:
        self.link = link
        self.schematics = schematics
        self.memory = memory or Database()
        self.places = Places(self.memory)
        self.sightings = Sightings(self.memory, self.places)
        self.catalog = Catalog.empty()
        self.worlds = Worlds(self.catalog)
        self._opened: dict[str, dict[Pos, BlockState]] = {}
        self.rules = Rules()
        self.settings = Settings()
        self.inventory = Inventory()
        self.tick = 0
        self.day_time = 0
        self.player: Player | None = None
        self.agent: Agent | None = None
        self._loot: Loot | None = None
        link.on("connected", self._connected)
        link.on("rules", self._rules)
        link.on("settings", self._settings)
        link.on("status", self._status)
        link.on("inventory", self._inventory)
        for kind in ("level", "section", "cells"):
            link.on(kind, self._terrain)

    @property
    def world(self) -> World:
        """Of the agent's dimension, or without an agent of the one that it was last in."""
        agent = self.agent
        return self.worlds.of(agent.dimension) if agent and agent.dimension else self.worlds.watched

    @property
    def opened(self) -> dict[Pos, BlockState]:
        """The doors and gates of `world` that the agent has opened or closed on its way, as they were before."""
        return self._opened.setdefault(self.world.dimension, {})

    def require_agent(self) -> Agent:
        self.link.require_up()
        if self.agent is None:
            raise Refused("there is no agent; `spawn` one first", Reason.NO_AGENT)
        return self.agent

    async def loot(self) -> Loot:
        """What blocks and mobs drop. It is fetched once, and again on joining a world or after a data-pack reload."""
        if self._loot is None:
            fetched = Loot(await fetch_document(self.link))
            self._loot = self._loot or fetched
        return self._loot

    def _connected(self, message: Message) -> None:
        self.sightings.leave()
        self.memory.scope = message["session"]["world"], message["session"]["player"]["id"]
        if message["catalog"] is not None:
            self.catalog = Catalog(message["catalog"])
        self.worlds = Worlds(self.catalog)
        self._opened = {}
        self.inventory = Inventory()
        self.player = self.agent = self._loot = None

    def _rules(self, message: Message) -> None:
        self.rules = _read(Rules, message["rules"])

    def _settings(self, message: Message) -> None:
        self.settings = Settings(message["narrate"], {each["id"]: each["name"] for each in message["trusted"]})

    def _status(self, message: Message) -> None:
        self.tick = message["tick"]
        self.day_time = message["dayTime"]
        self.player = _read(Player, message["player"])
        self.agent = _read(Agent, message["agent"]) if message.get("agent") else None
        if self.agent:
            point = self.agent.x, self.agent.y, self.agent.z
            self.world.stand_at(point)
            self.sightings.stand_at(Location(self.agent.dimension, cell_of(point)))

    def _inventory(self, message: Message) -> None:
        self.inventory = Inventory(message["held"], read(_Carried, message, "inventory").slots)

    def _terrain(self, message: Message) -> None:
        if message["type"] == "level":
            self.worlds.watch(message["id"], message["bounds"])
        else:
            self.worlds.watched.apply(message)
        self.sightings.observe(self.worlds.watched, message)
