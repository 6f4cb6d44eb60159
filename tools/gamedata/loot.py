"""Works a block's loot table out into plain odds, for a player who has no enchantment but perhaps Silk Touch."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, prod

from .sources import Json, SourceError

# The only tools that vanilla's tables ask for.
SILK_TOUCH = "silk_touch"
SPECIAL_TOOLS = ("shears", "#cluster_max_harvestables", SILK_TOUCH)
NO_EFFECT_ON_COUNT = {"explosion_decay", "copy_components", "copy_state"}
# Nothing explodes, a player does the breaking, and the other half of a tall plant is there.
ALWAYS_TRUE = {"survives_explosion", "entity_properties", "location_check"}

Odds = dict[int, float]
"""The chance of each count."""
Pool = list[tuple[str, int, float]]
"""Outcomes that exclude one another: item, count and chance. What is left of the chance drops nothing."""


@dataclass(frozen=True)
class Breaking:
    state: dict[str, str]
    tool: str | None

    def pools(self, table: Json) -> list[Pool]:
        pools = [self._pool(pool, table.get("functions", [])) for pool in table.get("pools", [])]
        return [pool for pool in pools if pool]

    def _pool(self, pool: Json, table_functions: list[Json]) -> Pool:
        if pool["rolls"] != 1 or len(pool["entries"]) != 1:
            raise SourceError(f"no rule for a loot pool with several rolls or entries: {pool}")
        outcomes = []
        for entry, chance in self._leaves(pool["entries"][0], self._passes(pool)):
            odds = {1: 1.0}
            for function in [*entry.get("functions", []), *pool.get("functions", []), *table_functions]:
                odds = self._apply(function, odds)
            item = entry["name"]
            if entry["type"] == "dynamic":  # A cracked pot falls into its four sides, which are bricks by default.
                item, odds = "brick", {4: 1.0}
            outcomes += [(item, count, round(chance * odds[count], 9)) for count in sorted(odds) if count > 0]
        return outcomes

    def _leaves(self, entry: Json, reached: float) -> Iterator[tuple[Json, float]]:
        chance = reached * self._passes(entry)
        if chance == 0:
            return
        if entry["type"] != "alternatives":
            yield entry, chance
            return
        for child in entry["children"]:
            leaves = list(self._leaves(child, chance))
            yield from leaves
            chance -= sum(taken for _, taken in leaves)

    def _passes(self, holder: Json) -> float:
        return prod(self._chance(condition) for condition in holder.get("conditions", []))

    def _chance(self, condition: Json) -> float:
        match condition["condition"]:
            case kind if kind in ALWAYS_TRUE:
                return 1
            case "match_tool":
                predicate = condition["predicate"]
                wanted = SILK_TOUCH if SILK_TOUCH in str(predicate) else predicate.get("items")
                if wanted not in SPECIAL_TOOLS:
                    raise SourceError(f"no rule for loot that needs {predicate}")
                return bool(wanted == self.tool)
            case "block_state_property":
                return all(self.state[name] == value for name, value in condition["properties"].items())
            case "random_chance":
                return float(condition["chance"])
            case "table_bonus":
                return float(condition["chances"][0])
            case "inverted":
                return 1 - self._chance(condition["term"])
            case "any_of":
                return 1 - prod(1 - self._chance(term) for term in condition["terms"])
        raise SourceError(f"no rule for the loot condition {condition}")

    def _apply(self, function: Json, odds: Odds) -> Odds:
        if function["function"] in NO_EFFECT_ON_COUNT or not self._passes(function):
            return odds
        match function["function"]:
            case "set_count":
                return _sum(odds, number(function["count"])) if function["add"] else number(function["count"])
            case "apply_bonus" if function["formula"] == "binomial_with_bonus_count":
                return _sum(odds, _binomial(function["parameters"]["extra"], function["parameters"]["probability"]))
            case "apply_bonus":  # The other formulas add nothing without Fortune.
                return odds
            case "limit_count":
                limit = function["limit"]
                limited: Odds = defaultdict(float)
                for count, chance in odds.items():
                    limited[int(min(max(count, limit.get("min", count)), limit.get("max", max(odds))))] += chance
                return limited
        raise SourceError(f"no rule for the loot function {function}")


def number(provider: float | Json) -> Odds:
    if not isinstance(provider, dict):
        return {int(provider): 1.0}
    if provider["type"] == "binomial":
        return _binomial(int(provider["n"]), provider["p"])
    counts = range(int(provider["min"]), int(provider["max"]) + 1)
    return dict.fromkeys(counts, 1 / len(counts))


def _binomial(trials: int, chance: float) -> Odds:
    return {k: comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)}


def _sum(first: Odds, second: Odds) -> Odds:
    total: Odds = defaultdict(float)
    for a, chance_a in first.items():
        for b, chance_b in second.items():
            total[a + b] += chance_a * chance_b
    return total
