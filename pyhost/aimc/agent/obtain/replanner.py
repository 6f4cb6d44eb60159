"""Makes a plan from how things stand now, and from what the errand has learnt."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import Any, Self

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.body.entities import looking_once
from aimc.agent.body.equipment import RESERVED_USES
from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.kit import Kit, Outing
from aimc.agent.obtain.observe import Lookout, rules_off, stock_of, uses_of
from aimc.agent.obtain.runner import Findings, Runner
from aimc.agent.obtain.runners import runner_types
from aimc.agent.obtain.voyage import Voyage, is_voyage, monsters_spawn_in, other_side
from aimc.agent.skills.crafting.tools import common_rock
from aimc.game.mirror import OFF_HAND, Game
from aimc.game.world.geometry import NETHER, Pos, cell_of
from aimc.planning.items.crossings import is_foreign, plan_near_or_far, with_crossings
from aimc.planning.items.keys import id_of
from aimc.planning.items.plan import Plan
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.sources import source_index_of
from aimc.planning.items.steps import Step
from aimc.planning.items.wants import FOOD, all_choices, stack_size
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


class Replanner:
    def __init__(self, body: Body, index: SourceIndex, wanted: Mapping[str, int], to: Pos | None = None) -> None:
        self.errand: Errand
        self.outing = Outing()
        self.gear: set[str] = set()
        """What its plans have got for the agent's own use in the Nether."""
        self._errands: dict[str, tuple[Errand, list[Runner[Any]]]] = {}
        self._start(Errand(body, index, wanted, to))

    @classmethod
    async def begin(cls, body: Body, wanted: Mapping[str, int], to: Pos | None = None) -> Self:
        """Raises Refused if the items could not all be carried."""
        _require_room(body.game, wanted)
        loot = await body.game.loot(lambda done, total: body.progress("learning what things drop", done, total))
        index = await asyncio.to_thread(source_index_of, body.game.catalog, loot)
        replanner = cls(body, index, wanted, to)
        if condition.fears_monsters(body):
            # Or it would find that out by making a whole plan.
            replanner.errand.needs_meals = await asyncio.to_thread(any, (is_foreign(index, want) for want in wanted))
        return replanner

    async def plan(self) -> Plan:
        """For the dimension that the agent is in. Raises Refused if there is none."""
        body, index, wanted = self.errand.body, self.errand.index, self.errand.wanted
        while True:
            if body.agent.dimension != self.errand.dimension:
                self._start(Errand(body, index, wanted))
            situation = await self._situation()
            plan, situation = await asyncio.to_thread(plan_near_or_far, index, situation, wanted)
            with_gear = wanted
            if is_voyage(plan):
                plan, with_gear = await asyncio.to_thread(Voyage(body, index, situation, plan).fitted_out, wanted)
                self.gear |= with_gear.keys() - {*all_choices(index.catalog, wanted)}
                if FOOD in with_gear and not self.errand.needs_meals:
                    # It has not looked out for animals yet.
                    self.errand.needs_meals = True
                    continue
            if situation.dimension != NETHER:
                plan = await asyncio.to_thread(Kit(body, index, situation, self.outing).added_to, plan, with_gear)
            if plan.dimension == body.agent.dimension:
                return with_crossings(plan)

    def runner_for(self, step: Step) -> Runner[Any]:
        return self._by_step[type(step)]

    def _start(self, errand: Errand) -> None:
        """What has failed on one side of a portal is not tried again from the other."""
        if errand.dimension not in self._errands:
            errand.barred = self.errand.barred if self._errands else errand.barred
            self._errands[errand.dimension] = errand, [runner(errand) for runner in runner_types()]
        self.errand, self.runners = self._errands[errand.dimension]
        self._by_step = {step: runner for runner in self.runners for step in runner.steps}

    async def _findings(self, lookout: Lookout) -> Findings:
        findings = Findings(dict(lookout.sites))
        for runner in self.runners:
            await runner.observe(lookout, findings)
        return findings

    def _uses(self) -> Counter[str]:
        game = self.errand.body.game
        uses, rock = uses_of(game, self.errand.index.tools), common_rock(game.catalog).block
        for tool, left in list(uses.items()) if self.errand.saves_worn_pickaxes else ():
            if left <= RESERVED_USES and game.catalog.correct_tool(id_of(tool), rock):
                del uses[tool]
        return uses

    async def _situation(self) -> Situation:
        errand, body = self.errand, self.errand.body
        await body.manners.blocks.look_for_players()
        lookout = Lookout(body.game, errand.index, body.manners.blocks, errand.shunned, await condition.peril(body))
        await lookout.look()
        errand.note_relief(lookout.relief)
        with looking_once():
            findings = await self._findings(lookout)
            if errand.widen_market(findings.local_ways):
                findings = await self._findings(lookout)
        others = (each for each, _ in self._errands.values() if each is not errand)
        return Situation(
            stock=stock_of(body.game, errand.wanted),
            uses=self._uses(),
            sites=findings.sites,
            stores=findings.stores,
            pickups=findings.pickups,
            dimension=errand.dimension,
            y=cell_of(body.position)[1],
            depth=lookout.relief.depth(body.position),
            day_time=body.game.day_time,
            monsters_spawn=monsters_spawn_in(body.game, errand.dimension),
            earned=body.ledger.gained - body.ledger.lost,
            local_ways=findings.local_ways,
            barred=errand.barred,
            explored=errand.explored,
            rules_off=rules_off(body.game),
            setting_out=errand.setting_out,
            abroad=other_side(body, next((each.explored for each in others), None)),
        )


def _require_room(game: Game, wanted: Mapping[str, int]) -> None:
    slots = sum(ceil(count / stack_size(game.catalog, want)) for want, count in wanted.items())
    if slots > OFF_HAND:
        message = f"that would fill {slots} slots, and it has {OFF_HAND}; ask for less at a time"
        raise Refused(message, Reason.INVENTORY_FULL)
