"""Lets a command's work do what the command names, though it would not of its own accord."""

from aimc.agent.body.body import Body
from aimc.agent.manners.named import Named
from aimc.agent.tasks.task import Work


def naming(named: Named, work: Work) -> Work:
    async def as_ordered(body: Body) -> str:
        with body.manners.ordered(named):
            return await work(body)

    return as_ordered
