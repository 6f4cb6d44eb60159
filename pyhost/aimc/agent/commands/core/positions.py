"""Positions as fields. `Position` takes [x, y, z] or a place's name, at any depth of a form, and gives a cell.

By the time that `perform`, `run` or `plan` is called, a name has become its three numbers. A validator may see 0 0 0
in its stead, so checks that compare positions belong in those methods. A form with the fields x, y and z takes
`place` for them without more ado.
"""

from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from aimc.agent.commands.core.forms import Horizontal, TypedAs, Vertical
from aimc.agent.commands.core.place_names import three
from aimc.game.world.geometry import Pos, cell_of

if TYPE_CHECKING:
    Position = Pos
else:
    Position = Annotated[
        tuple[Horizontal, Vertical, Horizontal],
        BeforeValidator(three),
        AfterValidator(cell_of),
        TypedAs("position"),
        WithJsonSchema({"type": ["array", "string"], "items": {"type": "number"}}),
    ]
