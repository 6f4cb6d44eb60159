"""Random commands, deaths and host kills in a closed room: nothing is made or lost, and each task closes once."""

import os
import random
import re
import signal
from contextlib import ExitStack

import pytest

from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.commands.core.registry import built_in_commands
from aimc.sandbox.launcher import await_url, start_host
from tests.scenarios.runner import CLOSING_EVENTS
from tests.scenarios.stage import AGENT
from tests.support.flat import Box, fill
from tests.support.materials import materials_of, things_in
from tests.support.rest import RestClient

SEEDS = [int(seed) for seed in os.environ.get("AIMC_SEEDS", "1").split()]
COMMANDS = {name: command for name, command in built_in_commands().items() if not command.bare_tool}
TURNS = 150
PAUSES = (1, 2, 5, 10, 20, 40, 80)
"""Ticks. All the turns together stay well under the 6,000 after which dropped items vanish."""
ROOM = Box(-6, 64, -6, 6, 67, 6)
STORES = {(5, 64, 5): "chest", (-5, 64, 5): "barrel", (5, 64, -5): "hopper", (-3, 64, 0): "blast_furnace"}
FURNACE = (-3, 64, 0)
QUARRY = {(x, 64, z): block for x, block in ((-1, "dirt"), (1, "iron_ore"), (3, "crimson_stem")) for z in (2, 3, 4)}
KIT = (
    "iron_pickaxe[enchantments={unbreaking:2}]", "raw_iron 20", "coal 9", "crimson_planks 12", "dirt 40",
    "iron_ingot 11", "diamond[custom_name='\"Heirloom\"'] 2", "diamond 5", "bread 3", "iron_helmet",
)  # fmt: skip
ITEMS = ("raw_iron", "coal", "crimson_planks", "dirt", "iron_ingot", "diamond", "iron_pickaxe")
PRODUCTS = ("iron_nugget", "iron_ingot", "iron_block", "crimson_planks", "crimson_door", "iron_pickaxe", "torch")
BUSY = ("deposit", "withdraw", "smelt", "craft", "collect", "mine", "place", "gather")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_nothing_is_made_or_lost_and_each_task_closes_once(seed, new_game, tmp_path):
    with ExitStack() as stack:
        trial = _Trial(random.Random(seed), new_game(seed=seed, latency_ms=150 * (seed % 2)), tmp_path, stack)
        try:
            trial.play()
        except AssertionError as error:
            error.add_note("after:\n" + "\n".join(map(str, trial.history[-12:])))
            raise


class _Trial:
    def __init__(self, chance, game, folder, stack):
        self._chance, self._gateway, self._folder, self._stack = chance, game.gateways[0], folder, stack
        self._events, self._cursor, self._task_ids, self.history = [], 0, [], []
        self._has_had_sticks = False
        self._start_host()

    def play(self):
        client, chance = self._client, self._chance
        fill(client, ROOM.grown(1), "bedrock")
        client.run("tick freeze", f"fill {' '.join(map(str, ROOM))} air", "tp Steve -5 64 -5")
        client.run(*(f"setblock {x} {y} {z} {block}" for (x, y, z), block in (STORES | QUARRY).items()))
        self._expected = self._weigh()
        self._respawn()
        kinds = [*COMMANDS, *chance.choices([*COMMANDS, *BUSY * 6, "stop"], k=TURNS - len(COMMANDS))]
        chance.shuffle(kinds)
        mishaps = dict(zip(chance.sample(range(TURNS), 5), ["death"] * 3 + ["restart"] * 2, strict=True))
        for turn, kind in enumerate(kinds):
            self._send(kind)
            self._client.run(f"tick sprint {chance.choice(PAUSES)}")
            self.history += [mishaps[turn]] if turn in mishaps else []
            if mishaps.get(turn) == "death":
                self._client.chat(f"/kill {AGENT}")
            elif turn in mishaps:
                self._kill_host()
                self._start_host()
            if not self._client.command("status")["ok"]:
                self._respawn()
            if turn % 10 == 0 or turn in mishaps:
                self._audit()
        self._client.must("stop")
        self._client.run("tick sprint 20")
        self._audit()
        self._read_events()
        closings = [event for event in self._events if event.get("event") in CLOSING_EVENTS]
        assert sorted(event["taskId"] for event in closings if not event.get("standing")) == self._task_ids
        assert len({event["taskId"] for event in closings}) == len(closings)
        errors = [event for event in self._events if event["type"] == "error"]
        # Narration cannot keep up with so many tasks, and the server says so.
        assert not [error for error in errors if "two lines a second" not in error["message"]]
        assert not [event for event in closings if event.get("reason") == "internal_error"]
        assert sum(event["ok"] for event in closings) >= 10, "too few tasks got anywhere for this to prove much"

    def _send(self, kind):
        chance = self._chance
        cells = [FURNACE] if kind == "smelt" else list(STORES)
        if kind in ("mine", "place", "goto", "guard"):
            cells = [*QUARRY, (5, 64, 5)] if kind == "mine" else [(x, 64, z) for x in range(-4, 5) for z in (-2, 3)]
        items = {"craft": PRODUCTS, "smelt": ["raw_iron"], "place": ["dirt", "crimson_planks"]}.get(kind, ITEMS)
        values = dict(zip("xyz", chance.choice(cells), strict=True)) | {
            "item": chance.choice(items), "block": chance.choice(list(QUARRY.values())), "count": chance.randint(1, 9),
            "name": "Bob", "message": "hello", "player": "Steve", "from": [0, 64, 2], "to": [1, 64, 3], "drop": True,
            "shapes": [{"shape": "box", "from": [-2, 64, -2], "to": [0, 65, -2], "block": "dirt"}], "animal": "cow",
            "structure": "village", "level": "the_nether",
        }  # fmt: skip
        schema = COMMANDS[kind].input_schema()
        wanted = {*schema["required"], *"xyz"} | {name for name in values if chance.random() < 0.6}
        command = {name: values[name] for name in schema["properties"] if name in wanted}
        if issubclass(COMMANDS[kind], TaskCommand):
            command |= {"wait": False, "queue": chance.random() < 0.3}
        response = self._client.request("POST", "/agent", {"type": kind, **command})
        self.history.append((kind, command, response.body))
        assert response.status in (200, 400)
        if "taskId" in response.body:
            self._task_ids.append(response.body["taskId"])

    def _respawn(self):
        """Each new agent gets a kit, which is added to what is expected."""
        self._audit()
        self._client.must("spawn", name="Bob")
        self._client.run(f"tp {AGENT} 0 64 0")
        self._client.run(*(f"item replace entity {AGENT} container.{n} with {stack}" for n, stack in enumerate(KIT)))
        for stack in KIT:
            count = stack.rpartition(" ")[2]
            self._expected += materials_of({re.split(r"[\[ ]", stack)[0]: int(count) if count.isdigit() else 1})

    def _weigh(self):
        things = things_in(self._client, ROOM)
        self._read_events()
        # One task's sticks may be the next one's fuel, and be gone before the room is weighed again.
        made = ((event.get("result") or {}).get("gained", {}) for event in self._events)
        self._has_had_sticks |= any("minecraft:stick" in each for each in (things, *made))
        return materials_of(things)

    def _audit(self):
        found, expected = self._weigh(), self._expected
        for material in ("coal", "bread", *["wood"] * self._has_had_sticks):
            # Fuel and food only ever go down, and no faster than they can be used.
            assert 0 <= expected[material] - found[material] <= (3 if material != "wood" else 9), material
            expected[material] = found[material]
        assert found == expected, f"made {found - expected}, lost {expected - found}"

    def _read_events(self):
        while events := (page := self._client.get("/events", since=self._cursor))["events"]:
            self._events += events
            self._cursor = page["next"]

    def _start_host(self):
        self._host = self._stack.enter_context(start_host(self._gateway, 0, self._folder))
        self._client = RestClient(await_url(self._host))

    def _kill_host(self):
        # Events are kept in memory, so any task that is closing must have done so before they are read.
        for _ in range(3):
            self._client.command("status")
        self._read_events()
        os.kill(self._host.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
