"""Runs one command's job inside another task."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import Ledger
from aimc.agent.body.progress import ProgressNode
from aimc.game.link import Message
from aimc.support.errors import LinkDown, Refused

STEPS_KEPT = 200


@contextmanager
def as_a_step(body: Body, label: str) -> Iterator[Message]:
    """Lends the body to one step, as if that were the whole task, and fills in its result."""
    whole, part, root, start = body.ledger, Ledger(body.game.catalog), body.outline, body.ticks
    node, result = ProgressNode(label, "running"), dict[str, Any]()
    root.children = [*root.children[1 - STEPS_KEPT :], node]
    # A step would take earlier scaffold for its own to pull down, and earlier notes for a task to resume.
    body.ledger, body.outline, body.target_block, body.record.notes = part, node, None, {}
    body.scaffold.clear()
    body.progress(label)
    try:
        try:
            yield result
        finally:
            result |= {"ticks": body.ticks - start, **part.report()}
            body.ledger, body.outline = whole, root
            whole.add(part)
    except BaseException as error:
        node.end(ok=False)
        with suppress(LinkDown):
            body.halt()
        if isinstance(error, Refused):
            error.data |= result
        raise
    node.end(ok=True)
