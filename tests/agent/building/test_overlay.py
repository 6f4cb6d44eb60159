import pytest

from aimc.agent.building.plan.blueprint import Blueprint, parse_block
from aimc.support.errors import BadInput
from tests.support.plans import box, cell, cells_of, plan_of

DOOR = {(0, 0, 0): "oak_door[facing=east,half=lower]", (0, 1, 0): "oak_door[facing=east,half=upper]"}


def door_over(above):
    palette = {"d": "oak_door[facing=east]", "s": "stone"}
    return {"shape": "layers", "from": [0, 0, 0], "palette": palette, "layers": [["d"], [above]]}


def test_later_shapes_cover_earlier_ones_and_the_losers_are_named():
    shapes = [box((0, 0, 0), (3, 0, 0), "stone"), cell((1, 0, 0), "dirt"), box((1, 0, 0), (2, 0, 0), "air")]
    assert list(cells_of(*shapes).values()) == ["stone", "air", "air", "stone"]
    plan = plan_of(*shapes)
    assert plan.report()["covered"] == [
        {"index": 0, "shape": "box", "lost": 2, "of": 4, "all": False},
        {"index": 1, "shape": "box", "lost": 1, "of": 1, "all": True},
    ]
    assert plan.remark() == "; contested cells: 2; shapes[0] lost 2 of its 4, shapes[1] lost all of its 1"


@pytest.mark.parametrize(
    "shapes",
    [
        [cell((0, 0, 0), "oak_door[facing=east]")],
        [cell((0, 1, 0), "oak_door[facing=east,half=upper]")],
        [box((0, 0, 0), (0, 1, 0), "oak_door[facing=east]")],
        [cell((0, 0, 0), "oak_door[facing=east]"), cell((0, 1, 0), "oak_door[half=upper]")],
        [door_over(".")],
        [door_over("d")],
    ],
)
def test_a_door_is_whole_however_it_is_given(catalog, shapes):
    assert cells_of(*shapes, catalog=catalog) == DOOR
    assert plan_of(*shapes, catalog=catalog).contested == 0


def test_a_door_takes_both_cells_of_an_earlier_wall_and_loses_both_to_a_later_one(catalog):
    wall, door = box((0, 0, 0), (0, 1, 0), "stone"), cell((0, 0, 0), "oak_door[facing=east]")
    assert cells_of(wall, door, catalog=catalog) == DOOR
    assert cells_of(wall, door, cell((0, 1, 0), "dirt"), catalog=catalog) == {(0, 0, 0): "stone", (0, 1, 0): "dirt"}
    for entry in (door, door_over("d")):
        plan = plan_of(entry, cell((0, 1, 0), "dirt"), catalog=catalog)
        assert plan.remark() == "; contested cells: 1; shapes[0] lost all of its 2"
    with pytest.raises(BadInput, match="needs 0 1 0 for its other half"):
        plan_of(door_over("s"), catalog=catalog)


def test_a_later_door_turns_both_halves_of_an_earlier_one(catalog):
    assert (
        cells_of(
            box((0, 0, 0), (0, 1, 0), "oak_door[facing=west]"),
            cell((0, 0, 0), "oak_door[facing=east]"),
            catalog=catalog,
        )
        == DOOR
    )


def test_beds_and_tall_plants_gain_their_other_halves(catalog):
    cells = Blueprint.of(catalog, {(0, 0, 0): "red_bed[facing=west]", (5, 0, 0): "sunflower"}).cells()
    assert str(cells[-1, 0, 0]) == "minecraft:red_bed[facing=west,part=head]"
    assert str(cells[5, 1, 0]) == "minecraft:sunflower[half=upper]"
    assert len(cells) == 4


def test_only_what_is_stated_must_match(catalog):
    def matches(wanted, found):
        return parse_block(catalog, wanted).matches(parse_block(catalog, found).state)

    assert matches("glass_pane", "glass_pane[north=true]")
    assert not matches("glass_pane[north=false]", "glass_pane[north=true]")
    assert matches("air", "cave_air")
    assert not matches("air", "water")
