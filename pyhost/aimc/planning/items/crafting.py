"""Finds the crafts that turn a stock of items into what is wanted, or else what is missing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from aimc.game.world.content.catalog import Catalog, Recipe
from aimc.game.world.content.names import short

CRAFTING = "minecraft:crafting"
TABLE, FURNACE = "minecraft:crafting_table", "minecraft:furnace"
MAX_DEPTH = 8
MAX_TRIES = 20_000
"""For one item. Dyes and wool can be made from each other in a great many orders."""

Options = tuple[str, ...]


@dataclass(frozen=True)
class RecipeUse:
    """One use of a recipe. `items` has one for each ingredient, bar the gaps."""

    recipe: Recipe
    items: tuple[str, ...]

    @property
    def needs_table(self) -> bool:
        return needs_table(self.recipe)


def needs_table(recipe: Recipe) -> bool:
    width, cells = recipe.width, len(recipe.ingredients)
    return cells > 4 or width > 2 or (width == 1 and cells > 2)


def named(catalog: Catalog, options: Options) -> str:
    if len(options) > 3 and (tag := next((t for t, items in catalog.item_tags.items() if items == set(options)), None)):
        return f"of any {short(tag)}"
    return " or ".join(map(short, options[:3])) + (" or the like" if len(options) > 3 else "")


@dataclass
class CraftingPlan:
    """`stock` is what would be left. `missing` counts ingredients, each of which any of its items would satisfy."""

    stock: Counter[str]
    crafts: list[RecipeUse] = field(default_factory=list)
    missing: Counter[Options] = field(default_factory=Counter)

    def copy(self) -> "CraftingPlan":
        return CraftingPlan(self.stock.copy(), self.crafts.copy(), self.missing.copy())


@lru_cache(maxsize=2)
def recipes_by_result(catalog: Catalog) -> Mapping[str, Sequence[Recipe]]:
    found = defaultdict(list)
    for recipe in catalog.recipes:
        if recipe.type == CRAFTING:
            found[recipe.result].append(recipe)
    return dict(found)


def plan_crafts(catalog: Catalog, stock: Mapping[str, int], wanted: Sequence[tuple[str, int]]) -> CraftingPlan:
    """Makes at least so many more of each item, in order. Each must have a recipe."""
    planner = _Planner(catalog, stock)
    plan = CraftingPlan(+Counter(stock))
    kept: Counter[str] = Counter()
    for item, count in wanted:
        # What it has already is neither counted nor used up.
        kept[item] += plan.stock.pop(item, 0)
        while plan.stock[item] < count:
            step = planner.once(CraftingPlan(plan.stock), item)
            plan.stock = step.stock
            plan.crafts += step.crafts
            plan.missing += step.missing
        kept[item] += plan.stock.pop(item)
    plan.stock = +(plan.stock + kept)
    return plan


class _Planner:
    def __init__(self, catalog: Catalog, stock: Mapping[str, int]) -> None:
        self._catalog = catalog
        self._recipes = recipes_by_result(catalog)
        self._depths = self._derivable(stock)
        self._tries = 0

    def _derivable(self, stock: Mapping[str, int]) -> dict[str, int]:
        """How many crafts away each item would be, if the stock were endless."""
        depths = {item: 0 for item, count in stock.items() if count > 0}
        for depth in range(1, MAX_DEPTH + 1):
            known = depths.keys()
            new = [
                item
                for item, recipes in self._recipes.items()
                if item not in known
                and any(all(not known.isdisjoint(each) for each in recipe.ingredients if each) for recipe in recipes)
            ]
            if not new:
                break
            depths |= dict.fromkeys(new, depth)
        return depths

    def once(self, plan: CraftingPlan, item: str) -> CraftingPlan:
        """By the recipe that leaves least missing, and then takes fewest crafts."""
        self._tries = 0
        attempts = [self._apply(plan, recipe, frozenset({item}), lenient=True) for recipe in self._recipes[item]]
        return min(filter(None, attempts), key=lambda each: (each.missing.total() / each.crafts[-1].recipe.count,
                                                             len(each.crafts)))  # fmt: skip

    def _apply(
        self, before: CraftingPlan, recipe: Recipe, making: frozenset[str], *, lenient: bool = False
    ) -> CraftingPlan | None:
        needed = [options for options in recipe.ingredients if options]
        self._tries += 1
        plan, chosen = before.copy(), {}
        # What is at hand is set aside first, so that no part is made from it; then the choosiest go first.
        order = [(not any(plan.stock[item] for item in options), len(options)) for options in needed]
        for index in sorted(range(len(needed)), key=order.__getitem__):
            if found := self._take(plan, needed[index], making):
                plan, chosen[index] = found
            elif lenient:
                plan.missing[needed[index]] += 1
                chosen[index] = needed[index][0]
            else:
                return None
        items = tuple(chosen[index] for index in range(len(needed)))
        plan.crafts.append(RecipeUse(recipe, items))
        plan.stock[recipe.result] += recipe.count
        plan.stock.update(filter(None, (self._catalog.items[item].remainder for item in items)))
        return plan

    def _take(self, plan: CraftingPlan, options: Options, making: frozenset[str]) -> tuple[CraftingPlan, str] | None:
        usable = [item for item in options if item in self._depths and item not in making]
        # The smallest stack first, so that odd ends are used up.
        if held := [item for item in usable if plan.stock[item] > 0]:
            item = min(held, key=plan.stock.__getitem__)
            plan.stock[item] -= 1
            return plan, item
        if len(making) > MAX_DEPTH:
            return None
        for item in sorted(usable, key=self._depths.__getitem__):
            for recipe in self._possible(item):
                if self._tries < MAX_TRIES and (made := self._apply(plan, recipe, making | {item})):
                    made.stock[item] -= 1
                    return made, item
        return None

    def _possible(self, item: str) -> list[Recipe]:
        known = self._depths.keys()
        recipes = self._recipes.get(item, ())
        return [each for each in recipes if all(not known.isdisjoint(opts) for opts in each.ingredients if opts)]
