"""Keeps what one `obtain` has learnt, and makes a plan from that and from how things stand."""

import asyncio
from collections import Counter
from collections.abc import Mapping

from aimc.agent.body.body import Body
from aimc.agent.obtain.observe import Lookout, stock_of, uses_of
from aimc.agent.skills.combat import hunting
from aimc.agent.skills.items import furnace_loads
from aimc.game.mirror import OFF_HAND, Game
from aimc.game.world.geometry import Point, Pos, cell_of
from aimc.game.world.terrain.relief import Relief
from aimc.planning.items.obtaining import Plan, plan_for
from aimc.planning.items.prices import Market
from aimc.planning.items.situation import Cooking, KnownSite, Situation
from aimc.planning.items.source_index import SourceIndex, Way, source_index_of
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

FARTHEST_FURNACE_TICKS = 3000
"""It goes no further out of its way for what an earlier task left cooking."""


class Replanner:
    def __init__(self, body: Body, almanac: SourceIndex, wanted: Mapping[str, int]) -> None:
        self._body, self.almanac, self.wanted = body, almanac, wanted
        self.shunned: set[Pos] = set()
        self.barred: dict[Way, str] = {}
        self.explored: str | None = None
        self.setting_out = True
        self._may_hunt = any(way.kind == "hunt" for way in Market(almanac, Situation(), wanted).outings)
        self._lookout: Lookout | None = None
        self._herds: dict[str, Point] = {}
        self._left_before = {each.name for each in furnace_loads.remembered(body.game)}

    @classmethod
    async def begin(cls, body: Body, wanted: Mapping[str, int]) -> "Replanner":
        _require_room(body.game, wanted)
        loot = await body.game.loot()
        return cls(body, await asyncio.to_thread(source_index_of, body.game.catalog, loot), wanted)

    @property
    def relief(self) -> Relief:
        assert self._lookout is not None
        return self._lookout.relief

    @property
    def lacking(self) -> Counter[str]:
        return Counter(self.wanted) - stock_of(self._body.game, self.wanted)

    async def plan(self) -> Plan:
        """Raises Refused if there is none."""
        body, game = self._body, self._body.game
        self._lookout = lookout = Lookout(game, self.almanac, body.off_limits(), self.shunned)
        await lookout.look()
        cooking = []
        for each in furnace_loads.remembered(game):
            site = lookout.site_at(each.at)
            is_abandoned = each.name in self._left_before and site.trip > FARTHEST_FURNACE_TICKS
            if not (is_abandoned or each.at in self.shunned):
                cooking.append(Cooking(site, each.items[-1], each.count, each.ticks_left(game), each.own))
        busy = {each.site.at for each in cooking if each.own}
        sites = {block: site for block, site in lookout.sites.items() if site.at not in busy}
        rules = game.rules
        allowed = {"mine": rules.allow_mining, "hunt": rules.allow_attacking, "place": rules.allow_placing}
        names = {"mine": "allowMining", "hunt": "allowAttacking", "place": "allowPlacing"}
        survey = Situation(
            stock=stock_of(game, self.wanted),
            uses=uses_of(game),
            sites=sites | (await self._animals(lookout) if self._may_hunt and rules.allow_attacking else {}),
            stores=lookout.stores(),
            cooking=cooking,
            dimension=body.agent.dimension,
            y=cell_of(body.position)[1],
            depth=lookout.relief.depth(body.position),
            barred=self.barred,
            explored=self.explored,
            forbidden={act: names[act] for act, is_allowed in allowed.items() if not is_allowed},
            setting_out=self.setting_out,
        )
        return await asyncio.to_thread(plan_for, self.almanac, survey, self.wanted)

    def forget_herd(self, kind: str) -> None:
        self._herds.pop(kind, None)

    async def _animals(self, lookout: Lookout) -> dict[str, KnownSite]:
        """Those in sight, and for other kinds where it last saw one."""
        kinds = frozenset(mob.id for mob in self.almanac.loot.mobs.values() if mob.livestock)
        seen = await hunting.prey(self._body, kinds)
        counts = Counter(animal.type for animal in seen)
        for animal in reversed(seen):
            self._herds[animal.type] = animal.position
        return {kind: lookout.site_at(place, counts[kind]) for kind, place in self._herds.items()}


def _require_room(game: Game, wanted: Mapping[str, int]) -> None:
    slots = sum(-(-count // game.catalog.items[item].stack_size) for item, count in wanted.items())
    if slots > OFF_HAND:
        raise Refused(
            f"that would fill {slots} slots, and it has {OFF_HAND}; ask for less at a time", Reason.INVENTORY_FULL
        )
