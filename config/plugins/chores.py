"""Two commands. Copy this file into config/aimc/plugins."""

from typing import Annotated

from aimc.plugin import Body, Failed, ItemId, Pos, command


@command
async def torches(body: Body, radius: Annotated[int, range(1, 33), "In blocks, around the agent"] = 8) -> str:
    """Put torches on the ground nearby, one in every 6 blocks, so that no monster spawns there."""
    here, placed, missed = body.position, 0, 0
    steps = range(-(radius // 6) * 6, radius + 1, 6)
    for row, x in enumerate(steps):
        for z in reversed(steps) if row % 2 else steps:
            spot = await _ground(body, here.offset(x, 0, z))
            if spot is None:
                continue
            if not body.count("torch"):
                raise Failed(f"it has no more torches, after placing {placed}", "missing_items")
            try:
                await body.run("place", spot, item="torch")
                placed += 1
            except Failed:
                missed += 1
    return f"placed {placed} torches" + (f", and could not place {missed}" if missed else "")


@command
async def bring(body: Body, item: ItemId, count: Annotated[int, range(1, 1729)] = 1) -> str:
    """Fetch an item from the containers nearby, and hand it to the owner."""
    for container in (await body.run("containers")).data["containers"]:
        if body.count(item) >= count:
            break
        at = Pos(container["x"], container["y"], container["z"])
        try:
            await body.run("withdraw", at, item=item, count=count - body.count(item))
        except Failed as failure:
            body.progress(f"{at}: {failure.message}")
    found = min(count, body.count(item))
    if found:
        await body.run("come")
        await body.run("give", item=item, count=found)
    if found < count:
        raise Failed(f"found only {found} of {count} {item}", "missing_items")
    return f"brought {count} {item}"


async def _ground(body: Body, column: Pos) -> Pos | None:
    """The free cell on a floor that is nearest to this height."""
    for rise in (0, 1, -1, 2, -2, 3, -3):
        spot = column.offset(y=rise)
        cell, floor = await body.world.block(spot), await body.world.block(spot.offset(y=-1))
        if cell and cell.air and floor and floor.solid:
            return spot
    return None
