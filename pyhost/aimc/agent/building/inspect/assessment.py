"""Compares what stands with its plan and with itself. It counts, and leaves the judging to the caller."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np

from aimc.agent.building.cells.block_text import BlockText
from aimc.agent.building.cells.drawing import Ints, box_of, cells_of, keys_in, size_of
from aimc.agent.building.cells.turning import Transform
from aimc.agent.building.inspect.survey import Survey
from aimc.agent.building.plan.blueprint import Blueprint, Wanted
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import Zone

VERDICTS = ("correct", "missing", "wrongBlock", "wrongState", "extra", "unseen")
SYMMETRIES = {"mirrorX": Transform(mirror="x"), "mirrorZ": Transform(mirror="z"), "halfTurn": Transform(2)}
MOST_KINDS = 60
MOST_FAULTS = 8

_DIFFERENCES, _OTHER_LISTS = (12, 1600), (4, 600)
"""The most entries and characters."""


def verdicts(blueprint: Blueprint, found: Survey) -> Ints:
    """An index in VERDICTS for each of the blueprint's cells."""
    pairs = blueprint.kinds * len(found.states) + found.codes
    distinct, which = np.unique(pairs, return_inverse=True)
    judged = [
        VERDICTS.index(_verdict(blueprint.palette[kind], found.states[code]))
        for kind, code in (divmod(pair, len(found.states)) for pair in distinct.tolist())
    ]
    return np.array(judged, np.int64)[which]


def _verdict(wanted: Wanted, state: BlockState | None) -> str:
    if state is None:
        return "unseen"
    if wanted.matches(state):
        return "correct"
    if wanted.is_air:
        return "extra"
    if "air" in state.facts.traits:
        return "missing"
    return "wrongState" if state.block == wanted.state.block else "wrongBlock"


def against_plan(blueprint: Blueprint, found: Survey) -> dict[str, Any]:
    judged = verdicts(blueprint, found)
    rows = np.flatnonzero((judged != VERDICTS.index("correct")) & (judged != VERDICTS.index("unseen")))
    differences = (
        {
            "at": blueprint.at[row].tolist(),
            "is": VERDICTS[judged[row]],
            "wanted": str(blueprint.palette[blueprint.kinds[row]]),
            "found": found.name(found.codes[row]),
        }
        for row in rows
    )
    counts = dict(zip(VERDICTS, np.bincount(judged, minlength=len(VERDICTS)).tolist(), strict=True))
    faults = _faults(blueprint, judged, rows)
    return {"cells": len(judged), **counts, **faults, **_listed(differences, len(rows), *_DIFFERENCES)}


def _faults(blueprint: Blueprint, judged: Ints, rows: Ints) -> dict[str, Any]:
    """Those cells, grouped by what is wrong and what was wanted, with the largest group first."""
    names = [wanted.state.block for wanted in blueprint.palette]
    blocks, by_kind = np.unique(names, return_inverse=True)
    groups = by_kind[blueprint.kinds[rows]] * len(VERDICTS) + judged[rows]
    keys, counts = np.unique(groups, return_counts=True)
    faults = []
    for index in np.argsort(-counts, kind="stable")[:MOST_FAULTS].tolist():
        (block, verdict), box = (
            divmod(int(keys[index]), len(VERDICTS)),
            box_of(blueprint.at[rows[groups == keys[index]]]),
        )
        fault = {"is": VERDICTS[verdict], "wanted": str(blocks[block]), "count": int(counts[index])}
        faults.append(fault | {"from": list(box[:3]), "to": list(box[3:])})
    return {"faults": faults} | ({"faultsOmitted": len(keys) - MOST_FAULTS} if len(keys) > MOST_FAULTS else {})


def of_box(catalog: Catalog, box: Zone, found: Survey, blueprint: Blueprint | None) -> dict[str, Any]:
    """`found` has every cell of the box."""
    return {
        "from": list(box[:3]),
        "to": list(box[3:]),
        **({"unplanned": _unplanned(blueprint, box, found)} if blueprint else {}),
        "symmetry": {name: _symmetry(catalog, box, found, turn) for name, turn in SYMMETRIES.items()},
        "composition": _composition(found),
    }


def _unplanned(blueprint: Blueprint, box: Zone, found: Survey) -> dict[str, Any]:
    """The blocks in the box of which the plan says nothing, such as scaffolding."""
    at = cells_of(box)
    planned = blueprint.at[((blueprint.at >= box[:3]) & (blueprint.at <= box[3:])).all(axis=1)]
    rows = np.flatnonzero(found.seen & ~found.air & ~np.isin(keys_in(box, at), keys_in(box, planned)))
    cells = ({"at": at[row].tolist(), "found": found.name(found.codes[row])} for row in rows)
    return {"blocks": len(rows), **_listed(cells, len(rows), *_OTHER_LISTS)}


def _composition(found: Survey) -> dict[str, Any]:
    blocks: Counter[str] = Counter()
    for state, count in zip(found.states, np.bincount(found.codes[~found.air]).tolist(), strict=False):
        if state and count:
            blocks[state.block] += count
    commonest = dict(blocks.most_common(MOST_KINDS))
    return {
        "cells": len(found.codes),
        "air": int(found.air.sum()),
        "unseen": int((~found.seen).sum()),
        "blocks": commonest,
        **({"otherBlocks": rest} if (rest := blocks.total() - sum(commonest.values())) else {}),
    }


def _symmetry(catalog: Catalog, box: Zone, found: Survey, turn: Transform) -> dict[str, Any]:
    """Of pairs of a cell and its image, about the middle of the box. Two cells of air are no pair."""
    at, rows = cells_of(box), np.arange(len(found.codes))
    flipped = tuple(np.flatnonzero(turn.offsets(np.ones((1, 3), np.int64)) < 0).tolist())
    images = np.flip(rows.reshape(size_of(box)), flipped).ravel()
    seen, air = found.seen, found.air
    rows = rows[(rows <= images) & ~(air & air[images])]
    images = images[rows]
    known = seen[rows] & seen[images]
    rows, images = rows[known], images[known]
    # The id, the block and the turned id of each state that is there.
    table = np.zeros((3, len(found.states)), np.int64)
    for code in np.flatnonzero(np.bincount(found.codes)).tolist():
        if state := found.states[code]:
            turned = Wanted.of(catalog, turn.block(BlockText.of(catalog, state))).state
            table[:, code] = state.id, catalog.blocks[state.block].default_state, turned.id
    ids, blocks, turned_ids = table
    mine, theirs = found.codes[rows], found.codes[images]
    differs, other_block = turned_ids[mine] != ids[theirs], blocks[mine] != blocks[theirs]
    order = np.concatenate([np.flatnonzero(other_block), np.flatnonzero(differs & ~other_block)])
    pairs = (
        {"at": at[[rows[pair], images[pair]]].tolist(), "found": [found.name(mine[pair]), found.name(theirs[pair])]}
        for pair in order
    )
    counts = {"matching": ~differs, "otherBlock": other_block, "otherState": differs & ~other_block, "unseen": ~known}
    return {key: int(mask.sum()) for key, mask in counts.items()} | _listed(pairs, len(order), *_OTHER_LISTS)


def _listed(entries: Iterable[dict[str, Any]], total: int, most: int, characters: int) -> dict[str, Any]:
    listed = []
    for entry in islice(entries, most):
        if (characters := characters - len(json.dumps(entry))) < 0:
            break
        listed.append(entry)
    return {"differences": listed, "omitted": total - len(listed)}
