"""Runs mineflayer-pathfinder's timing script on the same routes."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from bench.areas import Area
from buildtools.shell import ROOT, SetupError, Stamp, run

SCRIPT = "route-bench.js"
INSTALLED = ROOT / "build" / "peer"


@dataclass(frozen=True)
class PeerPlan:
    solved: bool
    ms: float


def install(folder: Path) -> None:
    """npm writes beside the script, so it works on a copy."""
    npm = shutil.which("npm")
    if npm is None:
        raise SetupError("the peer needs Node and npm on PATH")
    stamp = Stamp(INSTALLED / "install.stamp", folder.iterdir())
    if not stamp.is_fresh():
        shutil.copytree(folder, INSTALLED, dirs_exist_ok=True, copy_function=shutil.copyfile)
        INSTALLED.chmod(0o755)
        run("Installing the peer", npm, "install", "--no-audit", "--no-fund", "--loglevel=error", cwd=INSTALLED)
        stamp.renew()


def plan_all(area: Area) -> list[PeerPlan]:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "peer.json")
        options = ["--out", str(out), "--limit", str(len(area.trips))]
        run(f"Timing the peer on {area.name}", "node", SCRIPT, area.file, *options, cwd=INSTALLED)
        rows = json.loads(out.read_text("utf-8"))["rows"]
    return [PeerPlan(row["status"] == "success", row["ms"]) for row in rows]
