"""How often the phrases read model-labelled lines of chat as their labels say, and how fast.

Each line is read in one scene. The owner stands at 0 64 -3, and Alex is online. The agent is called Bob,
carries CARRIED, has its home at 20 64 20, and knows a place called `mine`.
"""

import time
from collections.abc import Iterator
from pathlib import Path

from aimc.agent.commands.core.registry import built_in_commands
from aimc.api.assistant.phrases.reader import read
from aimc.api.assistant.phrases.reading import RawCommand, Reading, Scene
from aimc.game.link import Link
from aimc.game.link.gateway import Address, Gateway
from aimc.game.link.stacks import Stack
from aimc.game.link.status import Agent, Player
from aimc.game.mirror import Game, Inventory
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import OVERWORLD, Location
from aimc.game.world.memory.places import Memo
from aimc.game.world.terrain.worlds import Worlds
from aimc.sandbox import SandboxOptions, start_game

HELD_OUT = Path(__file__).with_name("held_out_phrases.tsv")
CARRIED = {"cobblestone": 30, "bread": 5, "raw_iron": 7, "iron_sword": 1, "oak_log": 12}
NO_ORDER = "-"


def measure() -> Iterator[str]:
    with start_game(SandboxOptions(world="flat")) as running:
        player = running.gateways[0]
        with Gateway(Address(player.port, player.token)) as gateway:
            scene = scene_with(Catalog(gateway.call("catalog")))
    # A host has these loaded before it serves.
    built_in_commands()
    lines, seconds, wrong = labelled(HELD_OUT), [], []
    for line, label in lines:
        began = time.perf_counter()
        reading = read(scene, line)
        seconds.append(time.perf_counter() - began)
        if not agrees(reading, label):
            wrong.append(label)
            yield f"  {line}: labelled {label}, but read as {reading}"
    talk, acted = sum(label == NO_ORDER for _, label in lines), wrong.count(NO_ORDER)
    orders, right = len(lines) - talk, len(lines) - talk - (len(wrong) - acted)
    yield f"{right} of {orders} orders read rightly ({right / orders:.1%}); acted on {acted} of {talk} other lines"
    yield f"ms to read a line: median {sorted(seconds)[len(seconds) // 2] * 1000:.1f}, most {max(seconds) * 1000:.1f}"


def labelled(file: Path) -> list[tuple[str, str]]:
    rows = (row.split("\t") for row in file.read_text("utf-8").splitlines() if not row.startswith("#"))
    return [(line, label) for line, label in rows]


def scene_with(catalog: Catalog) -> Scene:
    game = Game(Link(0, ""))
    game.catalog, game.worlds = catalog, Worlds(catalog)
    place = {"level": OVERWORLD, "y": 64, "health": 20}
    game.player = Player.model_validate({"id": "steve", "name": "Steve", "x": 0.5, "z": -2.5, **place})
    game.agent = Agent.model_validate({"id": "bob", "name": "Bob", "state": "active", "x": 9.5, "z": 9.5, **place})
    stacks = (Stack(item=f"minecraft:{item}", count=count) for item, count in CARRIED.items())
    game.inventory = Inventory(slots=dict(enumerate(stacks)))
    game.places.set_home(Location(OVERWORLD, (20, 64, 20)))
    game.places.remember(Memo("mine", Location(OVERWORLD, (-40, 60, 8))))
    return Scene(game, game.agent, players={"Steve": (0, 64, -3), "Alex": None})


def agrees(reading: Reading | None, label: str) -> bool:
    """A label may give several that would each be right, with ` or ` between them."""
    if label == NO_ORDER:
        return reading is None or all(built_in_commands()[each["type"]].read_only for each in reading.commands)
    if reading is None or " or " in label:
        return reading is not None and any(agrees(reading, each) for each in label.split(" or "))
    if label == "ask" or label.startswith("?"):
        return not reading.commands and reading.topic == label.removeprefix("ask").removeprefix("?")
    wanted = label.split("; ")
    return len(wanted) == len(reading.commands) and all(map(_is_as_labelled, reading.commands, wanted))


def _is_as_labelled(command: RawCommand, label: str) -> bool:
    fields = command | {"items": ",".join(f"{each['item']}*{each['count']}" for each in command.get("items", ()))}
    pairs = (word.split("=") for word in f"type={label}".split())
    return all(str(fields.get(name)) in values.split("|") for name, values in pairs)
