"""Where the owner stands, faces and looks, and what they hold."""

from typing import Any

from pydantic import Field

from aimc.game.link.wire import Number, Received, Whole


class BlockInSight(Received):
    x: Whole
    y: Whole
    z: Whole
    block: str
    face: str


class EntityInSight(Received):
    id: str
    type: str
    x: Number
    y: Number
    z: Number


class Gaze(Received):
    dimension: str = Field(alias="level")
    x: Number
    y: Number
    z: Number
    facing: str
    held: str | None = None
    block: BlockInSight | None = None
    entity: EntityInSight | None = None
    """It is in front of the block."""

    def describe(self) -> dict[str, Any]:
        """The fields that the player in `get_state`, and a mention, gain."""
        target = self.block.model_dump() if self.block else {}
        if self.entity:
            target["entity"] = self.entity.model_dump()
        return self.model_dump(by_alias=True, exclude={"block", "entity"}) | {"lookingAt": target or None}
