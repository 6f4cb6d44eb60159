"""What a build has left undone, and why."""

from collections import defaultdict
from typing import Any

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.building.survival.builder import Builder
from aimc.agent.building.survival.job_list import SkipCause
from aimc.agent.building.survival.site import Need, Site
from aimc.agent.building.survival.storage import stock_of
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.support.reasons import Reason

MOST_CAUSES = 12
CELLS_NAMED = 3
CELLS_LISTED = 32

Shortfall = dict[SkipCause, list[Pos]]


def shortfall(body: Body, site: Site, builder: Builder, barred: dict[int, SkipCause]) -> Shortfall:
    """`barred` says why rows were left alone from the start."""
    causes: Shortfall = defaultdict(list)
    stock, left, scaffolding = stock_of(body), builder.job_list.left, builder.scaffolding.cells
    lacks_some = bool(site.materials(~site.could_be_right() & ~builder.job_list.barred) - stock)
    for row in np.flatnonzero(~site.exact & ~site.could_be_right()).tolist():
        pos, placement, need = site.pos(row), site.placement(row), site.needs[row]
        if pos in scaffolding or (placement.is_second_half and need == Need.FILLING and row not in barred):
            continue
        if need == Need.NOTHING:
            why = _otherwise(site, row)
        elif row in barred or pos in left:
            why = barred.get(row) or left[pos]
        elif need == Need.DRAINING:
            why = SkipCause(Reason.HAZARD, f"it cannot drain {site.world.fluid(pos)}")
        elif need in (Need.UNCOVERING, Need.LOADING):
            why = SkipCause(
                Reason.NO_PATH, "it is buried" if need == Need.UNCOVERING else "it could not get near enough to see it"
            )
        elif missing := [item for item in site.takes(row) if not stock[item]]:
            why = SkipCause(Reason.NO_ITEM, f"it has no {short(missing[-1])}")
        elif lacks_some:
            why = SkipCause(Reason.NO_ITEM, "it would bury a cell that it lacks the block for")
        else:
            why = SkipCause(Reason.NO_ITEM, "its last blocks had to serve as scaffolding; give it some dirt")
        causes[why].append(pos)
    for pos in scaffolding:
        causes[SkipCause(Reason.SCAFFOLDING_LEFT, "its scaffolding is still there, out of its reach")].append(pos)
    return causes


def _otherwise(site: Site, row: int) -> SkipCause:
    placement, there = site.placement(row), site.world.block(site.pos(row))
    wanted = placement.state.properties
    odd = sorted(name for name in placement.wanted.given if there and there.properties.get(name) != wanted[name])
    found = ", ".join(f"{name}={there.properties.get(name)}, not {wanted[name]}" for name in odd if there)
    text = f"the game gives {short(placement.state.block)} {found or 'another state'} there"
    return SkipCause(Reason.WRONG_STATE, placement.obstacle or text)


def in_words(causes: Shortfall) -> str:
    parts = []
    for why, cells in list(causes.items())[:MOST_CAUSES]:
        more = f" and {len(cells) - CELLS_NAMED} more" if len(cells) > CELLS_NAMED else ""
        parts.append(f"at {', '.join(map(spelled, cells[:CELLS_NAMED]))}{more}, {why.text}")
    rest = sum(map(len, list(causes.values())[MOST_CAUSES:]))
    return "; ".join(parts) + (f"; {rest} more cells have other causes" if rest else "")


def as_data(causes: Shortfall) -> list[dict[str, Any]]:
    listed = list(causes.items())[:MOST_CAUSES]
    return [{"reason": why.reason, "why": why.text, "count": len(at), "cells": at[:CELLS_LISTED]} for why, at in listed]
