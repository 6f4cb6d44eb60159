"""Reads the world through the REST API."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from tests.support.flat import FILL_EDGE

AIR = "minecraft:air"
HIDDEN = "hidden"
NOT_LOADED = "not loaded"
SCAN_RADIUS = 8
CONTAINER = re.compile(
    r"chest|barrel|furnace|smoker|hopper|shulker_box|dispenser|dropper|chiseled_bookshelf|brewing_stand"
)
STORED_STACK = re.compile(r'\{count: (\d+), Slot: \d+b, (?:components: .*?\}, )?id: "([^"]+)"\}')


@dataclass(frozen=True)
class Ending:
    """How a command ended: its closing event, or the answer to one that never became a task."""

    ok: bool
    message: str
    reason: str | None
    result: dict[str, Any]

    @classmethod
    def of(cls, entry):
        return cls(entry["ok"], entry["message"], entry.get("reason"), entry.get("result", entry.get("data", {})))


def owner_place(client):
    player = client.get("/state")["player"]
    return player["x"], player["y"], player["z"]


def tally(stacks):
    counts = Counter()
    for stack in stacks:
        counts[stack["item"]] += stack["count"]
    return counts


def loose_items(client):
    found = client.get("/entities", r=64, around="agent", limit=256)
    assert not found["omitted"], "too many entities to count"
    return tally(entity for entity in found["entities"] if entity["type"] == "minecraft:item")


def contents(client, where):
    """Of the container at `X Y Z`, or of that half of a double chest."""
    output = str(client.chat(f"/data get block {where} Items")["output"])
    return tally({"item": item, "count": int(count)} for count, item in STORED_STACK.findall(output))


def stored_items(client, states):
    """In all the containers among those blocks."""
    cells = [cell for cell, state in states.items() if CONTAINER.search(state)]
    return sum((contents(client, " ".join(map(str, cell))) for cell in cells), Counter())


def healths(client, kind):
    found = client.get("/entities", r=64, around="agent", limit=256)["entities"]
    return sorted(entity["health"] for entity in found if entity["type"] == kind)


def confirm_hidden(client, states, guesses):
    """Sight cannot reach a sealed place, so each guess about a hidden cell is put to the game as a command."""
    return states | {
        cell: guess
        for cell, guess in guesses.items()
        if states.get(cell) == HIDDEN and client.chat(f"/execute if block {' '.join(map(str, cell))} {guess}")["ok"]
    }


def find_hidden_air(client, box, states):
    """Swapping one kind of air for another counts it. Only if some is unaccounted for is each hidden cell tried."""
    count = 0
    for tile in box.tiles(FILL_EDGE):
        corners = " ".join(map(str, tile))
        if (answer := client.chat(f"/fill {corners} void_air replace air"))["ok"]:
            count += int(re.search(r"\d+", str(answer["output"]))[0])
            client.run(f"fill {corners} air replace void_air")
    if count == sum(state == AIR for state in states.values()):
        return states
    return confirm_hidden(client, states, dict.fromkeys(states, AIR))


def blocks(client, box):
    """Maps each cell of the box to its block state, or to HIDDEN."""
    states = {}
    for tile in box.tiles(2 * SCAN_RADIUS + 1):
        x, y, z = (low + SCAN_RADIUS for low in tile[:3])
        scan = client.get("/blocks", x=x, y=y, z=z, r=SCAN_RADIUS)
        assert scan["ok"], scan
        assert "note" not in scan, f"the scene is too varied to compare: {scan['note']}"
        for layer in scan["layers"]:
            for z, row in enumerate(layer["rows"], tile.z0):
                for x, symbol in enumerate(row, tile.x0):
                    if tile.holds(x, layer["y"], z):
                        states[x, layer["y"], z] = scan["palette"][symbol]
    assert NOT_LOADED not in states.values(), "part of the scene is not loaded"
    return states
