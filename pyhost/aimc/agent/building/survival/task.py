"""Builds a plan by hand, from the agent's own materials."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import Equipment
from aimc.agent.body.ledger import brief
from aimc.agent.building.cells.lookup import codes_at
from aimc.agent.building.plan.blueprint import Wanted, parse_block
from aimc.agent.building.survival.builder import Builder
from aimc.agent.building.survival.job_list import SkipCause
from aimc.agent.building.survival.outcome import as_data, in_words, shortfall
from aimc.agent.building.survival.placement import item_for
from aimc.agent.building.survival.site import Need, Site, is_vacant
from aimc.agent.building.survival.storage import stock_of, tally
from aimc.agent.building.survival.supplies import Supplies
from aimc.agent.building.survival.touches import BUCKETS, TOOL_TAGS, Finish
from aimc.agent.skills.breaking import come_into_view
from aimc.agent.skills.crafting.tools import common_rock
from aimc.game.mirror import Game
from aimc.game.world.content.names import short
from aimc.game.world.geometry import FACES, UP, Pos, cell_of, shifted
from aimc.game.world.terrain.model import World
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

TICKS_A_BLOCK = 9
TICKS_BETWEEN_DIGS = 8
CLEARANCE = 3
FLOW_TICKS = 60


@dataclass(frozen=True)
class Estimate:
    """For the cells that are not known to be right. `impossible` says why, for each block or state that is."""

    materials: Counter[str]
    lacking: Counter[str]
    ticks: int
    impossible: dict[str, str]


def estimate(game: Game, cells: dict[Pos, Wanted]) -> Estimate:
    """`lacking` goes by what it carries. `ticks` leaves out the way there and any fetching."""
    if not cells:
        return Estimate(Counter(), Counter(), 0, {})
    stock = tally(game.catalog, game.inventory.slots)
    site = Site(game.world, cells, carried=stock)
    site.survey(around := site.pos(0))
    materials = site.materials()
    lacking = materials - stock
    dig_ticks, states = Equipment(game).digger(lambda _: True), game.world.palette.states
    in_the_way = site.at[np.isin(site.needs, (Need.CLEARING, Need.UNCOVERING))]
    ticks = materials.total() * TICKS_A_BLOCK
    for code, count in enumerate(np.bincount(codes_at(game.world, in_the_way, around)).tolist()):
        if count:
            ticks += count * ((dig_ticks(states[code] or common_rock(game.catalog)) or 0) + TICKS_BETWEEN_DIGS)
    undone = (site.placements[kind] for kind in np.unique(site.kinds[~site.exact]).tolist())
    return Estimate(
        materials, lacking, ticks, {short(str(each.wanted)): each.obstacle for each in undone if each.obstacle}
    )


async def build(body: Body, cells: dict[Pos, Wanted], *, obtain: bool) -> str:
    """Does all of the plan that it can. If any of it is left, it raises Refused with the cells and their causes."""
    if not cells:
        return "there is nothing to build"
    await body.look_around(16)
    site = Site(body.world, _for_tilling(body.world, cells), carried=stock_of(body))
    if not body.game.rules.allow_placing and not all(placement.wanted.is_air for placement in site.placements):
        raise Refused("this server has allowPlacing off", Reason.NOT_ALLOWED)
    await come_into_view(body, site.pos(int(np.abs(site.at - body.position).sum(axis=1).argmin())))
    await body.look_around(float(np.abs(site.at - body.position).max()) + 16)
    site.survey(cell_of(body.position))
    supplies, barred = Supplies(body, site, obtain=obtain), _barred(body, site)
    builder = Builder(body, site, supplies, CLEARANCE)
    builder.job_list.barred[list(barred)] = True
    needed = site.materials(~site.could_be_right() & ~builder.job_list.barred)
    if needed and not (builder.scaffolding.cells or supplies.fetchable(needed) or _has_any(body, site, needed)):
        body.ledger.details["lacking"] = dict(needed)
        raise Refused(f'it lacks {brief(needed)}. With "obtain": true it fetches them', Reason.NO_ITEM)
    before = site.exact.copy()
    await builder.run()
    await builder.trips.leave_for_good()
    if any(placement.state.block in BUCKETS for placement in site.placements) and not site.exact.all():
        await body.stand(FLOW_TICKS)
        site.survey(cell_of(body.position))
    unseen = int(site.could_be_right().sum())
    own = sum(_is_own_work(body, site, row) for row in np.flatnonzero(site.exact & ~before).tolist())
    done = f"{int(site.exact.sum())} of {len(site.at)} cells are as planned, {own} by this run"
    done += f"; {unseen} are buried, and were left unseen" if unseen else ""
    if not (causes := shortfall(body, site, builder, barred)):
        return f"built: {done}"
    body.ledger.details["left"] = as_data(causes)
    parts = [f"not finished: {done}"]
    if lacking := site.materials(~site.could_be_right() & ~builder.job_list.barred) - stock_of(body):
        body.ledger.details["lacking"] = dict(lacking)
        parts += [f"it lacks {brief(lacking)}", *supplies.troubles[-2:]]
    raise Refused("; ".join([*parts, in_words(causes)]), Reason.NO_ITEM if lacking else next(iter(causes)).reason)


def _is_own_work(body: Body, site: Site, row: int) -> bool:
    """Someone else may be working on the same plan. The second half of a door or a bed comes with the first."""
    pos = site.pos(row)
    others = [shifted(pos, face) for face in FACES] if site.placement(row).is_second_half else []
    return not body.ledger.touched.isdisjoint([pos, *others])


def _for_tilling(world: World, cells: dict[Pos, Wanted]) -> dict[Pos, Wanted]:
    """It weeds first, as a hoe or a shovel does nothing under grass or snow. Farmland gets wet in its own time."""
    air = parse_block(world.catalog, "air")
    blocks = {wanted.state.block for wanted in cells.values()}
    worked = {block for block in blocks if Finish(world.catalog, block).item in TOOL_TAGS}
    soil = {pos: Wanted(each.state, frozenset()) for pos, each in cells.items() if each.state.block in worked}
    above = (shifted(pos, UP) for pos in soil)
    weeds = [pos for pos in above if is_vacant(block := world.block(pos)) and block and not air.matches(block)]
    return dict.fromkeys(weeds, air) | cells | soil if soil else cells


def _has_any(body: Body, site: Site, items: Counter[str]) -> bool:
    """A block that is in the wrong place, or faces the wrong way, gives its item back."""
    codes = np.unique(codes_at(body.world, site.at[site.needs == Need.CLEARING], cell_of(body.position)))
    found = (body.world.palette.states[code] for code in codes.tolist())
    in_the_way = {item_for(body.game.catalog, state.block) for state in found if state}
    is_by_hand = ((site.needs == Need.FINISHING) & ~site.held_up(stock_of(body))).any()
    return bool(is_by_hand or items.keys() & (in_the_way | stock_of(body).keys()))


def _barred(body: Body, site: Site) -> dict[int, SkipCause]:
    bounds, at = body.world.bounds, site.at
    masks = {
        SkipCause(Reason.NO_PATH, "it is beyond the world's border or its build limits"): (
            (at + 0.5 < bounds[:3]) | (at + 0.5 >= bounds[3:])
        ).any(axis=1)
    }
    for name, zone in body.game.places.zones(body.agent.dimension).items():
        is_inside = ((at >= zone[:3]) & (at <= zone[3:])).all(axis=1)
        masks[SkipCause(Reason.PROTECTED, f"the zone `{name}` is protected")] = is_inside
    for kind, placement in enumerate(site.placements):
        if placement.item is None and placement.obstacle:
            why = SkipCause(Reason.NOT_A_BLOCK, placement.obstacle)
            masks[why] = masks.get(why, False) | (site.kinds == kind)
    return {row: why for why, mask in masks.items() for row in np.flatnonzero(mask).tolist()}
