"""smelt: keeps a furnace fed, and opens it only when there is something to do."""

from collections import Counter

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import listed
from aimc.agent.skills.crafting.crafting import plain_stock
from aimc.agent.skills.items.furnace import FULL_QUEUE, GLANCE_TICKS, SHORT_QUEUE, SLACK_TICKS, Furnace
from aimc.game.world.content.catalog import Recipe
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos
from aimc.planning.items.fuel import FUEL, INPUT, OUTPUT, burn_ticks, choose_fuel, cooking_recipe
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


async def smelt(body: Body, pos: Pos, item: str, count: int | None) -> str:
    furnace = await Furnace.visit(body, pos)
    if (kind := furnace.kind) is None:
        raise Refused(f"{furnace} is not a furnace, a blast furnace or a smoker", Reason.NOT_A_FURNACE)
    recipe = cooking_recipe(body.game.catalog, kind, item)
    if recipe is None:
        raise Refused(f"{furnace} cannot cook {short(item)}", Reason.NO_RECIPE)
    # Two loads of one item in one furnace could not be told apart.
    await furnace.wait_for_turn(SHORT_QUEUE if furnace.loadable(item) else 0)
    while True:
        was_free = not furnace.count(INPUT) and not furnace.count(OUTPUT)
        try:
            return await _Smelter(body, furnace, recipe, item, count).run()
        except Refused as failure:
            if failure.reason != Reason.OCCUPIED or not (was_free and furnace.count(INPUT)):
                raise
        await furnace.wait_for_turn(FULL_QUEUE)


class _Smelter:
    """It leaves as much input and output as it found, unless it has to cook that input to make up the count."""

    def __init__(self, body: Body, furnace: Furnace, recipe: Recipe, item: str, count: int | None) -> None:
        self._body, self._furnace, self._recipe, self._item = body, furnace, recipe, item
        self._catalog = body.game.catalog
        self._found = {slot: furnace.count(slot) for slot in (INPUT, OUTPUT)}
        own = sum(furnace.loadable(item).values())
        self._asked = count or own or self._found[INPUT]
        self._count = min(self._asked, own + self._found[INPUT])
        self._to_load = min(self._count, own)
        self._loaded = self._taken = self._began = 0
        self._fuel: Counter[str] = Counter()
        """Chosen, and yet to be loaded."""
        self._stoked: Counter[str] = Counter()
        self._dry_at = 0
        """The tick until which the fuel that has gone in will last, at least."""

    async def run(self) -> str:
        self._require_usable()
        self._choose_fuel()
        if not (self._furnace.is_lit or self._fuel or self._heat_in_slot()):
            wanted = "coal, charcoal, planks, logs or sticks; it burns no tools, and nothing else of value"
            raise Refused(f"it has no fuel for {self._furnace}: give it {wanted}", Reason.NO_FUEL)
        trouble = await self._tend()
        await self._take_back()
        smelted = self._taken // self._recipe.count
        self._body.ledger.details |= {"smelted": smelted, "fuel": dict(self._stoked)}
        done = f"smelted {smelted} {short(self._item)} into {self._taken} {short(self._recipe.result)}"
        done += f", burning {listed(self._stoked)}" if self._stoked else ""
        if left := self._furnace.count(OUTPUT):
            done += f"; {left} {short(self._furnace.slots[OUTPUT].item)} stays in {self._furnace}"
        if smelted < self._asked:
            why, reason = trouble or ("it had no more", "no_item")
            raise Refused(f"{done}: only {smelted} of {self._asked}, as {why}", reason)
        return done

    def _require_usable(self) -> None:
        furnace, recipe = self._furnace, self._recipe
        if not self._count:
            raise Refused(f"it has no {short(self._item)}, bar any that is named or enchanted", Reason.NO_ITEM)
        for slot, stack in furnace.slots.items():
            item = self._catalog.items[stack.item]
            suits = {
                INPUT: item.id == self._item,
                FUEL: item.fuel_ticks and not item.durability,
                OUTPUT: item.id == recipe.result and stack.count + recipe.count <= item.stack_size,
            }
            if stack.variant or not suits[slot]:
                raise Refused(
                    f"{furnace} holds {stack.count} {short(item.id)} already; `withdraw` that", Reason.OCCUPIED
                )

    async def _tend(self) -> tuple[str, str] | None:
        """Returns why it stopped short, and the reason's code."""
        body, recipe = self._body, self._recipe
        cooked, since, was_dark = 0, body.ticks, False
        while True:
            if self._cooked > cooked:
                cooked, since, was_dark = self._cooked, body.ticks, False
            elif body.ticks - since > 2 * recipe.ticks + GLANCE_TICKS:
                return "the furnace has stopped cooking", "changed"
            body.progress(f"smelting {short(self._item)}", cooked, self._count)
            if cooked < self._count and not (self._furnace.is_lit or self._fuel or self._furnace.count(FUEL)):
                self._choose_fuel()
            await self._load()
            if not await self._collect():
                return "its inventory is full", "inventory_full"
            if self._cooked >= self._count:
                short_of = self._taken < self._count * recipe.count
                return ("something else took from the furnace", "changed") if short_of else None
            self._began = self._began or body.game.tick
            await body.stand(SLACK_TICKS)
            # A flame that has only just gone out may have finished an item, so it looks once more.
            if was_dark and not self._furnace.is_lit:
                stalled = "the furnace will not light", "changed"
                return stalled if self._heat_in_slot() else ("it ran out of fuel", "no_fuel")
            was_dark = not self._furnace.is_lit
            await self._wait()
            await self._furnace.transfer()

    @property
    def _cooked(self) -> int:
        """Judged from both ends, as a hopper may feed the one or drain the other."""
        used = self._found[INPUT] + self._loaded - self._furnace.count(INPUT)
        made = (self._taken + self._furnace.count(OUTPUT) - self._found[OUTPUT]) // self._recipe.count
        return min(self._count, max(0, used, made))

    def _burn(self, item: str) -> int:
        return burn_ticks(self._catalog, self._recipe.type, item)

    def _heat_in_slot(self) -> int:
        stack = self._furnace.slots.get(FUEL)
        return stack.count * self._burn(stack.item) if stack else 0

    def _choose_fuel(self) -> None:
        """How long a flame has left cannot be seen. Fuel that it makes needless is taken back."""
        stock = plain_stock(self._body) - Counter({self._item: self._to_load - self._loaded})
        each, there = self._recipe.ticks, self._heat_in_slot()
        needed = max(0, (self._count - self._cooked) * each - there)
        most = choose_fuel(self._catalog, self._recipe.type, stock, needed)
        whole_items = (there + sum(n * self._burn(item) for item, n in most.items())) // each
        useful = max(0, min(needed, whole_items * each - there))
        self._fuel = choose_fuel(self._catalog, self._recipe.type, stock, useful)
        self._dry_at = self._body.game.tick + there

    async def _load(self) -> None:
        furnace = self._furnace
        if not (self._loaded or self._found[INPUT]):
            self._loaded = await furnace.load_first(self._item, self._to_load)
        elif furnace.count(INPUT) < self._catalog.items[self._item].stack_size:
            self._loaded += await furnace.load(INPUT, self._item, self._to_load - self._loaded)
        if not self._fuel or self._cooked >= self._count:
            return
        item = furnace.slots[FUEL].item if FUEL in furnace.slots else max(self._fuel, key=self._burn)
        if not furnace.loadable(item):
            self._fuel.pop(item, None)
        added = Counter({item: await furnace.load(FUEL, item, self._fuel[item])})
        self._fuel -= added
        self._stoked += added
        self._dry_at = max(self._dry_at, self._body.game.tick) + added.total() * self._burn(item)

    async def _collect(self) -> bool:
        ready = self._furnace.count(OUTPUT, self._recipe.result) - self._found[OUTPUT]
        if (owed := min(self._count * self._recipe.count - self._taken, ready)) <= 0:
            return True
        taken = (await self._furnace.take({OUTPUT: owed})).total()
        self._taken += taken
        return taken == owed

    async def _wait(self) -> None:
        """Until the last item is done, or a slot is about to need it, or the flame goes out."""
        body, recipe = self._body, self._recipe
        room = (self._catalog.items[recipe.result].stack_size - self._furnace.count(OUTPUT)) // recipe.count
        items = min(self._count - self._cooked, room, self._furnace.count(INPUT))
        # With more to come it is back in time to keep the furnace going, so that no heat is wasted.
        early = recipe.ticks // 2 if self._cooked + items < self._count else 0
        # The item in hand is part done, by an amount that only the time since the start can tell.
        self._began = max(self._began, body.game.tick - (self._cooked + 1) * recipe.ticks)
        due = self._began + (self._cooked + items) * recipe.ticks - early
        ticks = max(due - body.game.tick, recipe.ticks // 4)
        if self._fuel:
            stack = self._furnace.slots.get(FUEL)
            burn = self._burn(stack.item) if stack else 0
            ticks = min(ticks, max(self._dry_at - burn // 2 - body.game.tick, burn // 3) if stack else 0)
        end = body.game.tick + ticks
        await self._furnace.watch(lambda: end - body.game.tick)

    async def _take_back(self) -> None:
        """Its own input that was not cooked, and its own fuel that was not lit."""
        furnace = self._furnace
        uncooked = min(self._loaded, furnace.count(INPUT, self._item) - self._found[INPUT])
        if uncooked > 0:
            await furnace.take({INPUT: uncooked})
        if (stack := furnace.slots.get(FUEL)) and (unlit := min(self._stoked[stack.item], stack.count)):
            self._stoked -= await furnace.take({FUEL: unlit})
