"""What the phrases that ask questions are told."""

import math
import re
from collections import Counter

from aimc.agent.commands.core.whereabouts import feet_of
from aimc.api.assistant.phrases.reading import Reading, Scene, doing
from aimc.api.assistant.phrases.wants import spoken, wants_in
from aimc.game.world.content.names import short
from aimc.game.world.geometry import spelled
from aimc.support.text import did_you_mean

EXAMPLES = '"come here", "follow me", "stop", "guard me", "get me 10 torches", "chop this tree", "put that away"'
_MOST_LISTED = 10


def whereabouts(scene: Scene) -> Reading:
    agent, here = scene.agent, scene.place("here")
    feet = feet_of(agent)
    how_far = f", {math.dist(feet, here):.0f} blocks from you" if here else f" in {spoken(agent.dimension)}"
    how_far = ", beside you" if here and math.dist(feet, here) < 2 else how_far
    return Reading(f"I'm at {spelled(feet)}{how_far}.", topic="where")


def activity(scene: Scene) -> Reading:
    health = f"I have {scene.agent.health:.0f} health."
    return Reading(f"Working on: {scene.task}. {health}" if scene.task else f"I'm idle. {health}", topic="status")


def belongings(scene: Scene, things: str = "") -> Reading | None:
    carried: Counter[str] = Counter()
    for stack in scene.game.inventory.slots.values():
        carried[stack.item] += stack.count
    lacking = "nothing"
    if things:
        if not (wants := wants_in(scene, things)):
            return None
        asked = {item for want in wants for item in want.items}
        carried = Counter({item: count for item, count in carried.items() if item in asked})
        lacking = f"no {' '.join(wants[0].words)}"
    listed = ", ".join(f"{count} {spoken(item)}" for item, count in carried.most_common(_MOST_LISTED))
    more = f", and {len(carried) - _MOST_LISTED} more kinds" if len(carried) > _MOST_LISTED else ""
    return Reading(f"I have {listed or lacking}{more}.", topic="inventory")


def look_up(scene: Scene, things: str) -> Reading | None:
    if pos := scene.place(things.removeprefix("the ").removeprefix("my ")):
        return Reading(f"That is at {spelled(pos)}.", topic="place")
    wants = wants_in(scene, things)
    return doing("", "find", name="_".join(wants[0].words)) if wants and len(wants) == 1 else None


def recipe(scene: Scene, things: str) -> Reading | None:
    wants = wants_in(scene, things)
    return doing("", "recipe", item=short(wants[0].items[0])) if wants and len(wants) == 1 and wants[0].items else None


def not_understood(scene: Scene, line: str) -> Reading:
    if asked := re.search(r"\b(get|make|craft|fetch|bring) me (\d+|an?|some) ([a-z]+( [a-z]+)?)[.!?]*$", line.lower()):
        hint = did_you_mean(asked[3], map(spoken, scene.game.catalog.items))
        return Reading(f"I know no item called {asked[3]}{hint or '.'}")
    return Reading(f"I took that for no order. I know phrases such as {EXAMPLES}.")


def abilities(_: Scene) -> Reading:
    return Reading(f'Try {EXAMPLES}, "where are you" or "what do you have".', topic="help")
