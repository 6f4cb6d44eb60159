from pydantic import TypeAdapter

from aimc.game.link.stacks import Slots
from aimc.game.mirror import Inventory
from aimc.planning.items.keys import key_of

POTION = "minecraft:potion"
WATER = key_of(POTION, {"potion_contents": "minecraft:water"})


def test_a_potion_is_counted_under_its_key_and_is_stock_unless_it_is_named():
    bottle = {"item": POTION, "count": 1, "variant": 1, "potion": "minecraft:water"}
    others = [bottle | {"name": "Mine"}, bottle | {"potion": "minecraft:healing"}]
    slots = TypeAdapter(Slots).validate_python([each | {"slot": n} for n, each in enumerate([bottle, *others])])
    assert [Inventory(slots=slots).count(name) for name in (WATER, POTION)] == [2, 3]
    assert [stack.is_ordinary for stack in slots.values()] == [True, False, True]
