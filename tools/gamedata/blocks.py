"""The table's blocks. Shapes, facts and drops are each stored once, and states refer to them by index."""

import json
from itertools import product

from . import light, shapes, traits
from .loot import SPECIAL_TOOLS, Breaking
from .sources import Json, SourceError, Sources


class Interner:
    """Numbers distinct values in the order first seen."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self._indexes: dict[str, int] = {}

    def index(self, value: object) -> int:
        index = self._indexes.setdefault(json.dumps(value), len(self.values))
        if index == len(self.values):
            self.values.append(value)
        return index


def build(sources: Sources) -> Json:
    all_shapes, all_facts, all_drops = Interner(), Interner(), Interner()
    blocks = []
    first_state = 0
    for name, block in sources.blocks.items():
        properties = block.get("properties", {})
        states = [dict(zip(properties, values, strict=True)) for values in product(*properties.values())]
        facts, colours, emission, opacity = [], [], [], []
        for offset, state in enumerate(states):
            own = block["states"]["[" + ",".join(f"{key}={value}" for key, value in state.items()) + "]"]
            if own["stateId"] != first_state + offset:
                raise SourceError(f"the states of {name} are not numbered in the order of its properties")
            facts.append(all_facts.index(_facts(name, state, block | own, sources, all_shapes)))
            colours.append(sources.map_colours[(block | own)["mapColorId"]])
            emission.append(light.emission(block | own))
            opacity.append(light.opacity(name, state, block | own))

        # Wall torches, signs, banners, heads and fans share the table of their standing form.
        table = sources.loot.get(name) or sources.loot.get(name.replace("wall_", ""), {})
        drops = {
            tool: _column([all_drops.index(Breaking(state, tool).pools(table)) for state in states])
            for tool in (None, *SPECIAL_TOOLS)
        }
        blocks.append(
            {
                "id": name,
                "properties": properties,
                "initial": block["defaultStateId"] - first_state,
                "facts": _column(facts),
                "colours": _column(colours),
                "emission": _column(emission),
                "opacity": _column(opacity),
                "drops": drops[None],
                "dropsWith": {tool: drops[tool] for tool in SPECIAL_TOOLS if drops[tool] != drops[None]},
            }
        )
        first_state += len(states)
    return {"shapes": all_shapes.values, "facts": all_facts.values, "drops": all_drops.values, "blocks": blocks}


def _facts(name: str, state: dict[str, str], source: Json, sources: Sources, all_shapes: Interner) -> Json:
    # The package measured shapes at 0 0 0, where a shifting block is as far north-west as it goes.
    shift = traits.max_shift(source)
    collision = shapes.parse(source["collisionShape"], shift)
    covers = shapes.filled_sides(shapes.parse(source["occlusionShape"])) if source["occludes"] else 0
    fluid, level = traits.fluid(name, state)
    return {
        "shape": all_shapes.index(collision),
        "shift": shift,
        "sturdy": shapes.filled_sides(collision),
        "covers": shapes.ALL_SIDES if name == "lava" else covers,
        "blocksMotion": source["blocksMotion"],
        "hardness": source["hardness"],
        "fluid": fluid,
        "level": level,
        "friction": source["friction"],
        "speed": source.get("speedFactor", 1),
        "jump": source.get("jumpFactor", 1),
        "traits": traits.traits(name, state, source, sources.block_tags),
    }


def _column(by_state: list[int]) -> list[int]:
    """One entry if all states agree, otherwise one for each."""
    return by_state[:1] if len(set(by_state)) == 1 else by_state
