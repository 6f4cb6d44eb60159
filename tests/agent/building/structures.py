"""Plans for survival building, by name. Each stands on the flat world, east of the agent."""


def box(low, high, block, **more):
    return {"shape": "box", "from": low, "to": high, "block": block, **more}


def at(pos, block):
    return box(pos, pos, block)


def walls(low, high, block):
    inside = box([low[0] + 1, low[1], low[2] + 1], [high[0] - 1, high[1], high[2] - 1], "air")
    return [box(low, high, block), inside]


HUT = [
    *walls([3, 64, 0], [7, 66, 4], "oak_planks"),
    box([5, 64, 0], [5, 65, 0], "air"),
    box([3, 67, 1], [3, 67, 3], "oak_stairs[facing=east]"),
    box([7, 67, 1], [7, 67, 3], "oak_stairs[facing=west]"),
    box([3, 67, 0], [7, 67, 0], "oak_stairs[facing=south]"),
    box([3, 67, 4], [7, 67, 4], "oak_stairs[facing=north]"),
    at([3, 67, 0], "oak_stairs[facing=south,shape=outer_left]"),
]

TOWER = walls([3, 64, 0], [5, 73, 2], "oak_planks")

STRUCTURES = {
    "fittings": [
        box([3, 64, 0], [10, 66, 0], "oak_planks"),
        at([3, 65, 1], "wall_torch[facing=south]"),
        box([4, 64, 1], [4, 66, 1], "ladder[facing=south]"),
        at([5, 65, 1], "oak_slab[type=top]"),
        at([6, 66, 1], "oak_stairs[facing=north,half=top]"),
        at([10, 66, 1], "oak_planks"),
        at([10, 65, 1], "lantern[hanging=true]"),
        at([7, 65, 1], "oak_trapdoor[facing=south,half=top,open=true]"),
        at([8, 65, 1], "oak_button[face=wall,facing=south]"),
        at([9, 64, 1], "oak_slab[type=double]"),
        box([3, 64, 4], [5, 64, 4], "oak_log[axis=x]"),
        at([7, 64, 4], "red_bed[facing=east,part=foot]"),
        at([3, 64, 7], "oak_door[facing=west,hinge=right,open=true]"),
        at([5, 64, 7], "oak_fence_gate[facing=north,open=true]"),
        at([7, 64, 7], "chest[facing=north,type=left]"),
        at([8, 64, 7], "chest[facing=north,type=right]"),
        box([10, 64, 4], [10, 66, 4], "sand"),
        at([10, 64, 7], "oak_sign[rotation=3]"),
        at([12, 64, 7], "piston[facing=down]"),
        at([12, 64, 4], "hopper[facing=east]"),
        at([12, 64, 2], "snow[layers=3]"),
    ],
    "bridge": [box([3, 64, 0], [3, 69, 0], "oak_planks"), box([3, 70, 0], [13, 70, 0], "oak_planks")],
    "hollow_sphere": [{"shape": "sphere", "center": [8, 67, 4], "radius": 3, "block": "oak_planks", "hollow": True}],
    "sealed_box": [box([3, 64, 0], [7, 68, 4], "oak_planks", hollow=True), at([5, 65, 2], "torch")],
    "floating": [box([3, 70, 0], [5, 70, 2], "oak_planks")],
    "two_storeys": [
        *walls([3, 64, 0], [9, 71, 6], "oak_planks"),
        box([3, 67, 0], [9, 67, 6], "oak_planks"),
        box([2, 71, -1], [10, 71, 7], "oak_planks"),
        box([4, 64, 5], [4, 67, 5], "ladder[facing=north]"),
        at([6, 64, 0], "oak_door[facing=south]"),
        at([7, 68, 3], "red_bed[facing=south]"),
        at([6, 70, 3], "lantern[hanging=true]"),
    ],
    "cellar": [box([3, 61, 0], [6, 63, 3], "air"), box([3, 61, 0], [6, 61, 3], "oak_planks")],
}
