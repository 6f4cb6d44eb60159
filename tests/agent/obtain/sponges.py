"""A source and its runner, which the tests add to the tables: wet sponges that the agent has seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aimc.agent.obtain.runner import Runner
from aimc.agent.skills import breaking
from aimc.game.world.content.catalog import BlockState
from aimc.planning.items.needs import Needs
from aimc.planning.items.source import Batch, Origin, Source
from aimc.planning.items.steps import Step, TripStep
from aimc.planning.items.ways import Way

SPONGE = "minecraft:wet_sponge"


@dataclass(frozen=True, kw_only=True)
class SpongeStep(TripStep):
    kind = "pry"


class Sponges(Source[Way]):
    name = "sponges"
    rule = "allowMining"

    def ways(self) -> Iterator[Way]:
        yield Way(self.name, SPONGE, count=1, ticks=20, targets=(SPONGE,))

    def seeks(self, state: BlockState) -> bool:
        return state.block == SPONGE

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        assert batch.trip is not None
        gives = Counter({SPONGE: batch.count})
        needs.draft.add(
            SpongeStep(item=SPONGE, count=batch.uses, ticks=batch.ticks, gives=gives, way=batch.way, trip=batch.trip)
        )

    def describe(self, item: str) -> Origin | None:
        return Origin("priedFrom", "pried from", [SPONGE]) if item == SPONGE else None


class SpongeRunner(Runner[SpongeStep]):
    steps = (SpongeStep,)

    async def run(self, step: SpongeStep, later: Sequence[Step]) -> None:
        assert step.place is not None
        await breaking.mine(self.body, step.place)
