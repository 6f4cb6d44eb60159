"""A task's progress, as a tree of steps."""

from dataclasses import dataclass, field
from typing import Any, Literal

from aimc.support.text import shorten

MOST_NODES = 80
MOST_LEVELS = 6
LABEL_LIMIT = 100
EARLIER_SHOWN = 3


@dataclass(eq=False)
class ProgressNode:
    """A task changes its nodes in place."""

    label: str
    state: Literal["waiting", "running", "done", "failed"] = "waiting"
    done: int | None = None
    total: int | None = None
    children: list["ProgressNode"] = field(default_factory=list)

    def running_path(self) -> list["ProgressNode"]:
        """Itself, and so on down through the last running child of each."""
        path = [self]
        while len(path) < MOST_LEVELS and (running := [n for n in path[-1].children if n.state == "running"]):
            path.append(running[-1])
        return path

    def end(self, *, ok: bool) -> None:
        self.state = "done" if ok else "failed"
        for child in self.children:
            if child.state == "running":
                child.end(ok=ok)


def describe(root: ProgressNode, detail: str | None = None) -> dict[str, Any]:
    """`detail` goes to the innermost running step. Steps that do not fit are counted as `earlier` and `later`."""
    path = root.running_path()
    shown = {root: _entry(root)}
    level, room = [root], MOST_NODES - 1
    for depth in range(1, MOST_LEVELS + 1):
        below: list[ProgressNode] = []
        for node in sorted(level, key=lambda each: each not in path):
            # Half is kept for the running step's own steps.
            share = 0 if depth == MOST_LEVELS else room // 2 if node in path[:-2] else room
            share = max(share, 1) if node in path[:-1] else share
            first, last = _window(node, path, share)
            children = node.children[first:last]
            shown |= {child: _entry(child) for child in children}
            parts = {"earlier": first, "children": [shown[n] for n in children], "later": len(node.children) - last}
            shown[node] |= {key: value for key, value in parts.items() if value}
            below += children
            room = max(0, room - len(children))
        level = below
    if detail:
        shown[path[-1]]["detail"] = shorten(detail)
    return shown[root]


def _window(node: ProgressNode, path: list[ProgressNode], size: int) -> tuple[int, int]:
    """The children around the one that is running, or else the first that is not done."""
    children = node.children
    open_ones = [index for index, child in enumerate(children) if child.state != "done"]
    current = next((index for index in open_ones if children[index] in path), open_ones[0] if open_ones else 0)
    first = max(0, min(current - min(EARLIER_SHOWN, size - 1), len(children) - size)) if size else 0
    return first, min(len(children), first + size)


def _entry(node: ProgressNode) -> dict[str, Any]:
    done = node.done if node.done is None or node.total is None else min(node.done, node.total)
    entry = {"label": shorten(node.label, LABEL_LIMIT), "state": node.state, "done": done, "total": node.total}
    return {key: value for key, value in entry.items() if value is not None}
