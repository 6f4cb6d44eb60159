"""The table's mobs. The package has their loot; which are monsters and which livestock are our own lists."""

from .entities import HEALTH
from .loot import Pool, number
from .sources import Json, SourceError, Sources

NOT_MOBS = {"player", "armor_stand"}
HOSTILE = (
    "blaze bogged breeze cave_spider creeper drowned elder_guardian ender_dragon enderman endermite evoker ghast giant"
    " guardian hoglin husk illusioner magma_cube phantom piglin piglin_brute pillager ravager shulker silverfish"
    " skeleton slime spider stray vex vindicator warden witch wither wither_skeleton zoglin zombie zombie_villager"
    " zombified_piglin"
)
# Those that the adapter's `Animals` picks out.
LIVESTOCK = (
    "armadillo chicken cod cow glow_squid mooshroom pig rabbit salmon sheep sniffer squid tadpole tropical_fish turtle"
)
NO_EFFECT = {"enchanted_count_increase", "furnace_smelt", "set_potion", "set_ominous_bottle_amplifier"}
SMALLEST_SLIME = {"type_specific": {"type": "slime", "size": 1}}


def build(sources: Sources) -> list[Json]:
    living = {name for names in HEALTH.values() for name in names.split()} - NOT_MOBS
    return [
        {
            "id": name,
            "hostile": name in HOSTILE.split(),
            "livestock": name in LIVESTOCK.split(),
            "drops": Killing(sources, by_player=False).pools(table),
            "playerDrops": Killing(sources, by_player=True).pools(table),
        }
        for name in sources.entities
        if name in living
        for table in ["sheep/white" if name == "sheep" else name]
    ]


class Killing:
    """Works a mob's loot out into odds, for a grown one that is not on fire, and no enchantment."""

    def __init__(self, sources: Sources, *, by_player: bool) -> None:
        self._sources = sources
        self._by_player = by_player

    def pools(self, table: str) -> list[Pool]:
        pools: list[Pool] = []
        for pool in self._sources.mob_loot[table].get("pools", []):
            reached = self._passes(pool)
            if not reached:
                continue
            if pool["entries"][0].get("value") == "entities/sheep":
                pools += self.pools("sheep")
                continue
            rolls = number(pool["rolls"])
            for roll in range(1, max(rolls) + 1):
                made = sum(chance for count, chance in rolls.items() if count >= roll)
                pools.append(self._roll(pool["entries"], reached * made))
        return [pool for pool in pools if pool]

    def _roll(self, entries: list[Json], reached: float) -> Pool:
        entries = [entry for entry in entries if self._passes(entry)]
        total = sum(entry.get("weight", 1) for entry in entries)
        outcomes: Pool = []
        for entry in entries:
            share = reached * entry.get("weight", 1) / total
            if entry["type"] == "loot_table":
                outcomes += self._roll(self._sources.mob_loot[entry["value"]]["pools"][0]["entries"], share)
            elif entry["type"] == "item":
                odds = {1: 1.0}
                for function in entry.get("functions", []):
                    if function["function"] == "set_count":
                        odds = number(function["count"])
                    elif function["function"] not in NO_EFFECT:
                        raise SourceError(f"no rule for the loot function {function}")
                outcomes += [(entry["name"], count, round(share * odds[count], 9)) for count in odds if count > 0]
            elif entry["type"] != "empty":
                raise SourceError(f"no rule for the loot entry {entry}")
        return outcomes

    def _passes(self, holder: Json) -> float:
        chance = 1.0
        for condition in holder.get("conditions", []):
            chance *= self._chance(condition)
        return chance

    def _chance(self, condition: Json) -> float:
        match condition["condition"]:
            case "killed_by_player":
                return self._by_player
            case "random_chance":
                return float(condition["chance"])
            case "random_chance_with_enchanted_bonus":
                return float(condition["unenchanted_chance"])
            case "inverted":
                return 1 - self._chance(condition["term"])
            case "entity_properties" | "damage_source_properties":  # Frogs, lightning, raid captains and the like.
                return bool(condition["predicate"] == SMALLEST_SLIME)
        raise SourceError(f"no rule for the loot condition {condition}")
