"""What a plan needs besides the order when it goes to the Nether: a portal's parts, and gear to stay alive in."""

from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from math import ceil

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.body.equipment import Equipment
from aimc.agent.manners.levels import OBSIDIAN
from aimc.agent.obtain.observe import held_of, rules_off
from aimc.agent.skills.crafting.tools import common_rock
from aimc.agent.skills.portals import framing
from aimc.agent.skills.travel.doorways import known_portals
from aimc.game.link import requests
from aimc.game.mirror import Game
from aimc.game.world.content.names import VANILLA
from aimc.game.world.geometry import NETHER, OVERWORLD
from aimc.planning.items.plan import Plan, plan_for
from aimc.planning.items.recipes import TABLE
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.sources.chests import LootStep
from aimc.planning.items.sources.mine import DigStep
from aimc.planning.items.sources.nether_mobs import GOLD, NetherMonsters, RaidStep
from aimc.planning.items.sources.smelt import Smelting
from aimc.planning.items.steps import Step, TripStep
from aimc.planning.items.wants import FOOD, choices
from aimc.support.errors import Refused

FRAME = 10
ARMOUR = tuple(f"{VANILLA}iron_{piece}" for piece in ("chestplate", "leggings", "helmet"))
GOLD_BOOTS, STICK, NETHERRACK = f"{VANILLA}golden_boots", f"{VANILLA}stick", f"{VANILLA}netherrack"
MEALS, MOST_MEALS, TICKS_PER_MEAL = 12, 32, 2000
"""It takes more than the first for a long stay."""
PLENTY_PER_MEAL, LAST_OF_THE_FOOD = 5, 6
"""Points of health. It sets out with the first, and goes for more at the second rather than fight on."""
FIT_TO_FIGHT = 15
"""Health. With less it does not hunt hoglins for that food."""
NEARLY_ENOUGH = 2 / 3
"""With this share of its meals in hand, raw or cooked, it looks for no more."""
SIEGE = 8
"""Fights, which may wear a shield out."""
FEW_BLOCKS, BLOCKS = 24, 64
"""For bridges and pillars. With under the first, it digs up to the second."""
PICKAXE, SPARE_PICKAXES = f"{VANILLA}stone_pickaxe", 3
FEW_USES, LAST_USES = 380, 10
"""Of its pickaxes. It gets more under the first before it sets out, and under the second once it is there."""
STONE = "#stone_tool_materials"
MOST_STONE, TICKS_PER_STONE = 60, 1000
"""For more pickaxes. Much of a stay is tunnelling, and the Nether's only stone lies deep."""
EXTRA_TICKS = 3000
"""The most that it spends on each thing that it could do without."""
LONG_PLAN = 40
"""Steps. A longer plan is slow to make, so gear is weighed against its first trip to the Nether alone."""


def monsters_spawn_in(game: Game, dimension: str) -> bool:
    """The game spawns them only round real players, unless the server's rule lets an agent stand in."""
    is_escorted = game.player is not None and game.player.dimension == NETHER
    return game.monsters_spawn and (dimension != NETHER or game.rules.nether_spawns or is_escorted)


def other_side(body: Body, explored: str | None) -> Situation | None:
    """How it takes things to be beyond a Nether portal, if it knows one or may make one."""
    game, here = body.game, body.agent.dimension
    there = {OVERWORLD: NETHER, NETHER: OVERWORLD}.get(here)
    may_build = here == OVERWORLD and game.rules.allow_placing and game.rules.allow_mining
    if there is None or not (may_build or known_portals(game, here, there)):
        return None
    spawn, off = monsters_spawn_in(game, there), rules_off(game)
    return Situation(dimension=there, day_time=game.day_time, monsters_spawn=spawn, explored=explored, rules_off=off)


def blocks_to_dig(body: Body, claimed: Mapping[str, int]) -> dict[str, int]:
    """In the Nether, where there is no getting about without some. What is `claimed` has another use."""
    rock = common_rock(body.game.catalog)
    if body.agent.dimension != NETHER or _has_blocks(body.game, claimed) or not body.equipment.harvests(rock):
        return {}
    return {NETHERRACK: body.game.inventory.count(NETHERRACK) + BLOCKS}


def stone_to_keep(body: Body) -> Counter[str]:
    """In the Nether it saves this for pickaxes, once it has other blocks to build with."""
    saves = body.agent.dimension == NETHER and _has_blocks(body.game, {})
    return held_of(body.game, {STONE: MOST_STONE}) if saves else Counter()


def _has_blocks(game: Game, claimed: Mapping[str, int]) -> bool:
    """Stone beyond that for pickaxes counts, or it would dig netherrack only to leave that behind as spoil."""
    reserved = Counter(claimed) | held_of(game, {STONE: MOST_STONE})
    return sum(Equipment(game, reserved=reserved).rubble().values()) >= FEW_BLOCKS


def wear_gear(body: Body, gear: Collection[str]) -> None:
    """The server puts on what a task has made only once it is told that this is the agent's own."""
    if own := [item for item in (*ARMOUR, GOLD_BOOTS) if item in gear and body.ledger.gained[item]]:
        body.game.link.post(requests.WearItems(own))


def is_voyage(plan: Plan) -> bool:
    """Whether it goes to the Nether, or has far to go in it."""
    there = _in_nether(plan)
    return bool(there) and (plan.dimension != NETHER or sum(step.ticks for step in there) > EXTRA_TICKS / 2)


def _in_nether(plan: Plan) -> list[TripStep]:
    return [step for step in plan.steps if isinstance(step, TripStep) and (step.trip.level or plan.dimension) == NETHER]


class Voyage:
    """Made on the event loop for one plan. `fitted_out` may run on another thread."""

    def __init__(self, body: Body, index: SourceIndex, situation: Situation, bare: Plan) -> None:
        game, stock = body.game, situation.stock
        self._index, self._situation, self._bare = index, situation, bare
        self._stay = sum(step.ticks for step in _in_nether(bare))
        self._is_hurt = body.agent.health < FIT_TO_FIGHT
        self._portal: dict[str, int] = {}
        self._essentials: dict[str, int] = blocks_to_dig(body, bare.claimed)
        self._arms: dict[str, int] = {}
        self._extras: list[dict[str, int]] = []
        if situation.dimension == OVERWORLD and not known_portals(game, OVERWORLD, NETHER):
            lighter = {} if framing.lighter(body) else {framing.LIGHTERS[0]: 1}
            self._portal = {**lighter, OBSIDIAN: FRAME}
        uses, is_home = body.equipment.uses_on(common_rock(game.catalog)), situation.dimension == OVERWORLD
        # Obsidian takes a diamond pickaxe, which will do for the whole trip.
        if uses < (FEW_USES if is_home else LAST_USES) and stock[OBSIDIAN] >= self._portal.get(OBSIDIAN, 0):
            self._essentials[PICKAXE] = stock[PICKAXE] + SPARE_PICKAXES
        if condition.fears_monsters(body):
            self._provide_for_fights(body)
        if is_home:
            stone = min(MOST_STONE, ceil(self._stay / TICKS_PER_STONE))
            self._extras += [{TABLE: 1, STICK: 8}, {STICK: 8 + 2 * stone // 3}, {STONE: stone}]

    def _provide_for_fights(self, body: Body) -> None:
        game, is_home = body.game, self._situation.dimension == OVERWORLD
        items = game.catalog.items
        carried = [items[stack.item] for stack in game.inventory.slots.values()]
        meals = min(MOST_MEALS, max(MEALS, ceil(self._stay / TICKS_PER_MEAL)))
        if condition.food(game).total() < (PLENTY_PER_MEAL * meals if is_home else LAST_OF_THE_FOOD):
            in_hand, meals = self._meals_in_hand(), meals if is_home else MEALS
            is_enough = NEARLY_ENOUGH * meals <= in_hand < meals
            (self._essentials if is_home else self._arms)[FOOD] = in_hand if is_enough else meals
        # Gold is far quicker to get in the Nether.
        has_gold = not is_home or not self._situation.held.isdisjoint((GOLD_BOOTS, GOLD))
        if has_gold and not any(each.armour and each.id.startswith(f"{VANILLA}golden_") for each in carried):
            self._extras.append({GOLD_BOOTS: 1})
        if not is_home:
            return
        self._essentials |= {} if condition.has_sword(game) else {condition.SWORD: 1}
        shields = 1 + (sum(step.count for step in _in_nether(self._bare) if isinstance(step, RaidStep)) >= SIEGE)
        if (lacking := shields - game.inventory.count(condition.SHIELD)) > 0:
            self._arms[condition.SHIELD] = self._situation.stock[condition.SHIELD] + lacking
        covered = {each.armour.slot for each in carried if each.armour}
        self._arms |= {item: 1 for item in ARMOUR if (piece := items[item].armour) and piece.slot not in covered}
        if not (self._portal or framing.lighter(body)):
            # A ghast's fireball puts a portal out.
            self._extras.append({framing.LIGHTERS[0]: 1})

    def _meals_in_hand(self) -> int:
        """Raw ones count, and so do those that are in a furnace."""
        situation, meals = self._situation, choices(self._index.catalog, FOOD)
        ways = (way for meal in meals for way in self._index.ways.get(meal, ()) if way.source == Smelting.name)
        raw = {item for way in ways for options, _ in way.takes for item in options}
        held = sum((step.gives for step in situation.pickups), situation.stock)
        return sum(held[item] for item in {*meals, *raw})

    def fitted_out(self, wanted: Mapping[str, int]) -> tuple[Plan, Mapping[str, int]]:
        """Also gives all that the plan is for. Raises Refused."""
        bare = self._bare
        is_war = any(isinstance(step, RaidStep | LootStep) for step in _in_nether(bare))
        if is_war and FOOD in self._arms:
            with suppress(Refused):
                return _one_after_the_other(self._food(), bare), self._with({FOOD: MEALS}, wanted)
        if self._situation.dimension == NETHER and {GOLD_BOOTS: 1} in self._extras:
            with suppress(Refused):
                # Or they would wait until it had all the gold for bartering too.
                boots = plan_for(self._index, self._situation, self._essentials | {GOLD_BOOTS: 1})
                if boots.ticks <= EXTRA_TICKS and not _unknowns(boots):
                    return _one_after_the_other(boots, bare), self._with(self._essentials | {GOLD_BOOTS: 1}, wanted)
        gear = self._within_reach(self._essentials | (self._arms if is_war else {}) | self._portal)
        is_long = len(bare.steps) > LONG_PLAN
        first = _in_nether(bare)[0].item
        work = {first: self._situation.stock[first] + 1} if is_long else wanted
        plan = plan_for(self._index, self._situation, self._with(gear, work)) if gear or is_long else bare
        for extra in self._extras:
            if STONE in extra and any(isinstance(step, DigStep) and not _is_abroad(step) for step in plan.steps):
                # Its tunnels will give that.
                continue
            try:
                trial = plan_for(self._index, self._situation, self._with(gear | extra, work))
            except Refused:
                continue
            if trial.ticks - plan.ticks <= EXTRA_TICKS and _unknowns(trial) <= _unknowns(plan) | _unknowns(bare):
                plan, gear = trial, gear | extra
        if is_long:
            plan = plan_for(self._index, self._situation, self._with(gear, wanted)) if gear else bare
        return plan, self._with(gear, wanted)

    def _food(self) -> Plan:
        if not self._is_hurt:
            return plan_for(self._index, self._situation, {FOOD: MEALS})
        ways = (way for ways in self._index.ways.values() for way in ways if way.source == NetherMonsters.name)
        barred = {**self._situation.barred, **dict.fromkeys(ways, "it is too badly hurt to fight")}
        return plan_for(self._index, replace(self._situation, barred=barred), {FOOD: MEALS})

    def _within_reach(self, gear: dict[str, int]) -> dict[str, int]:
        """It does without gear that it cannot get before it leaves, but not without a portal."""
        situation = self._situation
        with suppress(Refused):
            # This situation has been priced already.
            if not any(map(_is_abroad, plan_for(self._index, situation, gear).steps)):
                return gear
        try:
            plan_for(self._index, situation if situation.dimension == NETHER else situation.at_home, gear)
        except Refused as refusal:
            lacking = refusal.data["unobtainable"]
            if self._portal.keys() & lacking:
                message = f"it knows no portal to the Nether, and cannot make one: {refusal.message}"
                raise Refused(message, refusal.reason) from None
            kept = {item: count for item, count in gear.items() if item not in lacking}
            in_hand = self._meals_in_hand() if FOOD in lacking else 0
            return self._within_reach(kept | {FOOD: in_hand}) if 0 < in_hand < gear.get(FOOD, 0) else kept
        return gear

    @staticmethod
    def _with(gear: Mapping[str, int], wanted: Mapping[str, int]) -> dict[str, int]:
        """The gear comes first, so that it is made before the work."""
        return {item: gear.get(item, 0) + wanted.get(item, 0) for item in (*gear, *wanted)}


def _one_after_the_other(first: Plan, rest: Plan) -> Plan:
    """Both start from the same stock, which will do, as the rest is planned again before it begins."""
    return replace(first, steps=[*first.steps, *rest.steps], claimed=first.claimed | rest.claimed)


def _is_abroad(step: Step) -> bool:
    return isinstance(step, TripStep) and step.trip.level is not None


def _unknowns(plan: Plan) -> set[str]:
    return {step.trip.target for step in plan.steps if isinstance(step, TripStep) and step.trip.is_search}
