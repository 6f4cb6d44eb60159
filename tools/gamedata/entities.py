"""The table's entity types. The package has their sizes; health is our own list."""

from .sources import Json, Sources

# Horses and llamas have the least that they can roll, and slimes are the smallest size.
HEALTH = {
    1: "slime magma_cube",
    3: "cod salmon pufferfish tropical_fish rabbit",
    4: "chicken snow_golem",
    6: "bat parrot tadpole",
    8: "endermite silverfish sheep wolf",
    10: "bee cat cow dolphin fox frog ghast glow_squid goat mooshroom ocelot pig squid",
    12: "armadillo cave_spider",
    14: "axolotl sniffer vex",
    15: "horse donkey mule llama trader_llama skeleton_horse zombie_horse",
    16: "bogged piglin spider",
    20: "player allay armor_stand blaze creeper drowned husk panda phantom skeleton stray strider villager"
    " wandering_trader wither_skeleton zombie zombie_villager zombified_piglin",
    24: "evoker pillager vindicator",
    26: "witch",
    30: "breeze guardian polar_bear shulker turtle",
    32: "camel illusioner",
    40: "enderman hoglin zoglin",
    50: "piglin_brute",
    80: "elder_guardian",
    100: "giant iron_golem ravager",
    200: "ender_dragon",
    300: "wither",
    500: "warden",
}


def build(sources: Sources) -> list[Json]:
    health = {name: points for points, names in HEALTH.items() for name in names.split()}
    return [
        {"id": name, "width": entity["width"], "height": entity["height"], "health": health.get(name, 0)}
        for name, entity in sources.entities.items()
    ]
