"""Makes a long benchmark's runs in parts. Each result is saved as it comes, and the next part goes on from there."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from buildtools.shell import ROOT, say

Case = TypeVar("Case")
Result = dict[str, Any]

VERSION = 1
SOURCES = ("pyhost/aimc/**/*.py", "bench/*.py", "neoforge-mod/*/src/main/**/*.java")


def results_folder() -> Path:
    """One for each state of the sources, so that no figure mixes the runs of two."""
    digest = hashlib.sha256()
    for file in sorted(file for pattern in SOURCES for file in ROOT.glob(pattern)):
        digest.update(file.read_bytes())
    return ROOT / "build" / "bench" / digest.hexdigest()[:12]


@dataclass(frozen=True)
class Runs:
    """A part starts no run after `seconds`. In lockstep, runs side by side take the same ticks."""

    folder: Path
    workers: int
    seconds: float

    def of(self, name: str, cases: Mapping[str, Case], run: Callable[[Case], Result]) -> list[Result] | None:
        """The result of each case, or None if some are left for another part."""
        file, lock, end = self.folder / f"{name}.json", Lock(), time.monotonic() + self.seconds
        results: dict[str, Result] = json.loads(file.read_text("utf-8"))["results"] if file.exists() else {}
        self.folder.mkdir(parents=True, exist_ok=True)

        def run_and_save(key: str) -> None:
            if time.monotonic() >= end:
                return
            result = run(cases[key])
            say(f"{key}: {result}")
            with lock:
                results[key] = result
                draft = file.with_suffix(".new")
                draft.write_text(json.dumps({"version": VERSION, "results": results}, indent=1), "utf-8")
                draft.replace(file)

        with ThreadPoolExecutor(self.workers) as pool:
            list(pool.map(run_and_save, [key for key in cases if key not in results]))
        if left := len(cases.keys() - results.keys()):
            say(f"{name}: {left} of {len(cases)} runs are left; the same command goes on from {file}")
            return None
        return [results[key] for key in cases]
