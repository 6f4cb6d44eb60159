"""python3 dev.py bench"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from aimc.errors import AimcError
from aimc.paths import warm_up
from bench import building, fighting, fills, mining, peer, planning, report, starting, terminal, walking
from bench.areas import Area, areas_in
from buildtools.shell import ROOT, say

SHARED = ROOT.parent / "shared"


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=sys.modules["bench"].__doc__)
    parts = ("plan", "walk", "mine", "fight", "fills", "survival", "start", "terminal")
    parser.add_argument("--only", choices=parts, help="run one of the parts")
    parser.add_argument("--seeds", type=int, default=30, help="the number of fights with each kind of monster")
    parser.add_argument("--terrain", type=Path, default=SHARED / "terrain", help="a folder of .npz and routes files")
    parser.add_argument("--peer", type=Path, default=SHARED / "peer", help=f"the folder of {peer.SCRIPT}")
    parser.add_argument("--limit", type=int, help="the number of routes to take from each area")
    parser.add_argument("--speed", choices=("1", "max"), default="max", help="of the sandbox, for walking")
    parser.add_argument("--out", type=Path, help="a JSON file for each route's figures")
    options = parser.parse_args()
    if options.limit is not None and options.limit < 1:
        parser.error("--limit must be at least 1")
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    without_terrain: dict[str, Callable[[], Iterable[str]]] = {
        "start": starting.measure,
        "terminal": terminal.measure_all,
        "fight": lambda: fighting.fight_all(options.seeds),
        "fills": fills.measure,
        "survival": lambda: building.build_all(areas_in(options.terrain, None)),
    }
    for name, measure in without_terrain.items():
        for line in measure() if options.only in (None, name) else ():
            print(line, flush=True)
    if options.only in without_terrain:
        return
    areas = areas_in(options.terrain, options.limit)
    if not areas:
        say(f"Skipped: there is no terrain in {options.terrain}; name a folder with --terrain")
        return
    warm_up()
    rows = [{"area": area.name, **asdict(trip)} for area in areas for trip in area.trips]
    if options.only in (None, "plan"):
        _plan(areas, options.peer, rows)
    if options.only in (None, "walk"):
        _walk(areas, options.speed, rows)
    if options.only in (None, "mine"):
        _mine(areas)
    if options.out:
        options.out.write_text(json.dumps({"version": 1, "routes": rows}, indent=1), "utf-8")


def _plan(areas: list[Area], peer_folder: Path, rows: list[dict[str, Any]]) -> None:
    if not (peer_folder / peer.SCRIPT).is_file():
        say(f"Planning is skipped: there is no {peer.SCRIPT} in {peer_folder}; name its folder with --peer")
        return
    peer.install(peer_folder)
    ours, theirs = [], []
    for area in areas:
        theirs += peer.plan_all(area)
        say(f"Planning on {area.name}")
        ours += planning.plan_all(area)
    for row, plan, peer_plan in zip(rows, ours, theirs, strict=True):
        row.update(plan=asdict(plan), peer=asdict(peer_plan))
    print(*report.planning(ours, theirs), sep="\n", flush=True)


def _walk(areas: list[Area], speed: str, rows: list[dict[str, Any]]) -> None:
    walks = []
    for row, walk in zip(rows, (walk for area in areas for walk in walking.walk_all(area, speed)), strict=True):
        walks.append(walk)
        row["walk"] = asdict(walk)
        say(f"{row['area']} {row['id']}: {walk}")
    print(*report.walking(walks), sep="\n", flush=True)


def _mine(areas: list[Area]) -> None:
    digs = []
    for area in areas:
        for trip in mining.starts(area):
            digs.append(mining.dig(area, trip))
            say(f"{area.name} {trip.id}: {digs[-1]}")
    print(*report.mining(digs), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except AimcError as error:
        sys.exit(f"bench: {error}")
