"""The command that works a field."""

from contextlib import suppress

from pydantic import Field

from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.commands.core.forms import BlockName, Radius
from aimc.agent.commands.core.topics import Topic
from aimc.agent.skills.farming import harvesting
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason


class Harvest(TaskCommand):
    """Reap the ripe crops nearby, and replant them."""

    type = "harvest"
    topic = Topic.ITEMS
    usage = "harvest [radius] [crop]: reap ripe crops, and replant them"
    resumes = True
    radius: Radius = 16
    crop: BlockName | None = Field(None, description="Such as wheat or melon; all kinds if left out")

    def plan(self, game: Game) -> Job:
        crop = None if self.crop is None else _block_or_item(game, self.crop)
        if not (game.rules.allow_mining and game.rules.allow_placing):
            rule = "allowPlacing" if game.rules.allow_mining else "allowMining"
            raise Refused(f"this server has {rule} off, and harvesting both breaks and plants", Reason.NOT_ALLOWED)
        label = f"harvest {names.short(crop)}" if crop else "harvest"
        return Job(label, lambda body: harvesting.harvest(body, self.radius, crop))


def _block_or_item(game: Game, word: str) -> str:
    for spelling in (word, word.removesuffix("s")):
        for find in (names.block_id, names.item_id):
            with suppress(BadInput):
                return find(game.catalog, spelling)
    return names.block_id(game.catalog, word, "crop")
