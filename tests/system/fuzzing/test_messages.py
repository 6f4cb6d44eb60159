import base64
import json
import socket
import struct

from aimc.game.events import EventLog, Recorder
from aimc.game.link import Link
from aimc.game.link.messages import parse
from aimc.game.mirror import Game
from aimc.game.world.terrain.worlds import Worlds
from aimc.support.sequence import IdSequence
from tests.support.mutator import Mutator

PLACE = {"x": 0.5, "y": 64, "z": 0.5}
WHO = {"id": "1", "name": "Al", "level": "minecraft:overworld", "health": 20, **PLACE}
SECTION = {"type": "section", "at": [0, 4, 0], "palette": [0, 1]}


def runs(*numbers):
    return base64.b64encode(struct.pack(f"<{len(numbers)}H", *numbers)).decode()


MESSAGES = [
    {"type": "status", "tick": 1, "dayTime": 2, "player": WHO, "agent": {**WHO, "state": "active", "threats": []}},
    {"type": "inventory", "held": 0, "slots": [{"slot": 0, "item": "minecraft:dirt", "count": 1, "damage": 0}]},
    {"type": "rules", "rules": {"reach": 4.5, "maxQueuedTasks": 64}},
    {"type": "settings", "narrate": True, "trusted": [{"id": "2", "name": "Alex"}]},
    {"type": "level", "id": "minecraft:overworld", "bounds": [-99, -64, -99, 99, 320, 99]},
    {**SECTION, "runs": runs(0, 96, 1, 4000)},
    {"type": "cells", "cells": [1, 64, 1, 1, 2, 64, 1, -2]},
    {"type": "reply", "ref": 1, "ok": False, "reason": "no_agent", "message": "none"},
    {"type": "event", "event": "died", "name": "Al", **PLACE},
    {"type": "speech", "owner": "1", "name": "Al", "text": "hi"},
    {"type": "chat", "sender": "2", "name": "Alex", "text": "Al, hi"},
    {"type": "error", "reason": "too_fast", "message": "slow down"},
]


async def test_what_a_server_sends_cannot_spoil_the_hosts_mirror(catalog, tmp_path):
    assert [parse(message).kind for message in MESSAGES] == [message["type"] for message in MESSAGES]
    mutator, events = Mutator(), EventLog(10_000, IdSequence(tmp_path / "numbers"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        game = Game(Link(deaf.getsockname()[1], ""))
        game.worlds = Worlds(catalog)
        Recorder(game, events)
        async with game.link:
            game.link.received(MESSAGES, None)
            for message in mutator.rounds(1200, MESSAGES):
                # The client passes on only objects.
                if isinstance(spoiled := mutator.tree(message), dict):
                    game.link.received([spoiled], None)
                known = [each.model_dump() for each in (game.player, game.agent, game.rules) if each]
                json.dumps(known, allow_nan=False)
                assert game.tick + game.player.x + game.rules.reach + game.inventory.count("minecraft:dirt") < 2**66
                assert all(isinstance(name, str) for name in game.settings.trusted.values())

            # Runs that would unpack to 13 GB.
            game.link.received([*MESSAGES, {**SECTION, "runs": runs(*[0, 65535] * 100_000)}], None)
            assert game.world.block((15, 79, 15)).id == 1
    told = [entry["message"] for entry in events.read(None, 10_000, lambda entry: entry["type"] == "error").events]
    assert any("bad `status.player.x`" in str(message) for message in told)
