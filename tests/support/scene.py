"""A host's world model, filled by hand."""

import numpy as np

from aimc.game.link.messages import Section
from aimc.game.world.terrain.model import World


def state(catalog, text):
    name, _, listed = text.removeprefix("minecraft:").rstrip("]").partition("[")
    properties = dict(pair.split("=") for pair in listed.split(",") if pair)
    return catalog.changed(catalog.blocks[f"minecraft:{name}"].default_state, **properties)


def put(world, pos, text):
    world.put(tuple(pos), world.palette.code(state(world.catalog, text).id))


def fill(world, low, high, text):
    for offset in np.ndindex(*(np.subtract(high, low) + 1)):
        put(world, np.add(low, offset).tolist(), text)


def open_world(catalog, around=(0, 64, 0), ground="stone"):
    """Three sections each way from `around`, with `ground` below y=64."""
    world = World(catalog)
    world.set_bounds("minecraft:overworld", [-3e7, -64, -3e7, 3e7, 320, 3e7])
    for offset in np.ndindex(5, 5, 5):
        section = [(part >> 4) + step - 2 for part, step in zip(around, offset, strict=True)]
        block = state(catalog, ground if section[1] < 4 else "air")
        world.apply(Section(at=section, palette=[block.id]))
    return world
