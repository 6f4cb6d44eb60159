"""The mobs and dropped items around the agent."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from aimc.agent.body.body import SIGHT, Body
from aimc.game.link import requests
from aimc.game.link.status import Entity

_answers: ContextVar[dict[float, list[Entity]] | None] = ContextVar("answers", default=None)


async def entities_near(body: Body, radius: float = SIGHT) -> list[Entity]:
    """Nearest first, and none out of sight."""
    radius, answers = min(radius, SIGHT), _answers.get()
    if answers and radius in answers:
        return answers[radius]
    nearby = await body.game.link.request(requests.ListEntities(radius, around="agent"))
    body.manners.note_entities(nearby.entities)
    if answers is not None:
        answers[radius] = nearby.entities
    return nearby.entities


@contextmanager
def looking_once() -> Iterator[None]:
    """Meanwhile all who ask share one answer, as each costs a round trip and counts against the server's rate."""
    token = _answers.set({})
    try:
        yield
    finally:
        _answers.reset(token)
