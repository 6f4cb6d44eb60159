"""Writes a turn as one batch of steps, and runs it."""

from typing import NamedTuple

from aimc.building.works import arms
from aimc.building.works.scaffolding import Scaffolding
from aimc.building.works.site import Site
from aimc.building.works.stands import Deed, Turn, built_by, landing
from aimc.errors import Refused
from aimc.paths.route import Node
from aimc.paths.steps import Step, StepWriter
from aimc.tasks.body import Body
from aimc.tasks.mining import dig_step
from aimc.world.geometry import SIDES, Pos

MAX_STEPS = 200
"""For a frame."""


class Setback(NamedTuple):
    """`deed` is None for a failure on the way."""

    failure: Refused
    deed: Deed | None


async def take_turn(body: Body, site: Site, scaffolding: Scaffolding, turn: Turn) -> Setback | None:
    def take_down(pos: Pos) -> Step:
        return {"op": "dig", "at": pos, "tools": body.kit.digging_slots, "natural": True}

    def steps_of(deed: Deed) -> list[Step]:
        pos, there = deed.job.pos, body.world.block(deed.job.pos)
        if deed.job.action == arms.DIG:
            is_ours = pos in put_up or pos in scaffolding.cells
            return [take_down(pos) if is_ours or there is None else dig_step(body, pos, there, harvest=False)]
        if deed.job.state is None:
            put_up[pos] = next(spares)
            return [{"op": "place", "at": pos, "item": put_up[pos]}]
        fitting = site.fitting(site.rows[pos])
        joins = fitting.partner is not None and deed.job.ways == 3 << 2 * fitting.partner
        return fitting.steps(pos, there if deed.job.action == arms.TOUCH else None, joins=joins)

    put_up = dict(zip(built_by(turn.route), turn.scaffolding, strict=False))
    spares, stand = iter(turn.scaffolding), turn.route[-1]
    way = StepWriter(body.world, take_down, body.opened).write(turn.route, spares, from_rest=True, to_rest=True)
    script: list[tuple[Step, Deed | None]] = [(step, None) for step in way]
    pose = arms.STAND
    for deed in turn.deeds:
        if len(script) > len(way) + MAX_STEPS:
            break
        script += [(step, deed) for step in _change_pose(stand, pose, deed.pose)]
        pose = deed.pose
        for step in steps_of(deed):
            if pose == arms.HOP and step["op"] == "place":
                script += [({**step, "hop": True}, deed), (_move(stand, "drop"), deed)]
            else:
                script.append((step, deed))
        if pose == arms.SINK:
            script.append((_move(landing(stand, [deed]), "drop"), None))
    script += [(step, None) for step in _change_pose(stand, pose, arms.STAND)]
    scaffolding.add(put_up)
    for first in range(0, len(script), MAX_STEPS):
        part = script[first : first + MAX_STEPS]
        batch = body.send([step for step, _ in part], terrain=scaffolding.states())
        await body.until(lambda batch=batch: batch.finished)  # type: ignore[misc]
        for step, result in zip(batch.steps, batch.results, strict=False):
            if "placed" in result:
                site.note(step["at"], body.game.catalog.state(result["placed"]))
        if batch.failure:
            return Setback(batch.failure, part[batch.done][1])
    return None


def _change_pose(stand: Node, old: int, new: int) -> list[Step]:
    steps = [_move(stand, "walk")] if arms.LEAN <= old < arms.SINK and new != old else []
    if arms.LEAN <= new < arms.SINK and new != old:
        dx, _, dz = SIDES[new - arms.LEAN]
        steps.append(_move(stand, "sneak", dx * arms.LEAN_OUT, dz * arms.LEAN_OUT))
    return steps


def _move(node: Node, gait: str, dx: float = 0, dz: float = 0) -> Step:
    x, y, z = node.feet
    return {"op": "move", "path": [[x + dx, y, z + dz, gait, True]]}
