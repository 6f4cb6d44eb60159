"""What "this" and "here" mean: where the owner looks, and where they looked when they last mentioned the agent."""

from collections import deque

from aimc.game.link import Link, requests
from aimc.game.link.gaze import Gaze
from aimc.game.link.messages import Connected, OwnerSpoke
from aimc.game.world.geometry import Location
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LOOKING = "looking"
AT_MENTIONS = ("pointed", "pointed_before")
NAMES = (LOOKING, *AT_MENTIONS)
RANGE = 64


class Pointing:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._now: Gaze | None = None
        self._at_speech: Gaze | None = None
        self._at_mentions: deque[Gaze] = deque(maxlen=len(AT_MENTIONS))
        link.on(OwnerSpoke, self._spoke)
        link.on(Connected, lambda _: self._at_mentions.clear())

    async def refresh(self) -> Gaze:
        """Asks the server, which also brings the mirror up to date. Raises Refused."""
        self._now = await self._link.request(requests.ReadGaze())
        return self._now

    def note_mention(self) -> Gaze | None:
        """The owner's line that has just come is a mention. Gives their gaze as they sent it."""
        gaze, self._at_speech = self._at_speech, None
        if gaze:
            self._at_mentions.appendleft(gaze)
        return gaze

    def block(self, name: str) -> Location:
        """For one of NAMES, as of the last `refresh`. Raises Refused."""
        gaze = dict(zip(NAMES, (self._now, *self._at_mentions), strict=False)).get(name)
        if gaze is None:
            message = f"`{name}` is where the owner looked as they mentioned the agent, and there is no such mention"
            raise Refused(message, Reason.NOT_FOUND)
        if gaze.block is None:
            tense = "is" if name == LOOKING else "was"
            raise Refused(f"the owner {tense} looking at no block within {RANGE} blocks", Reason.NOT_FOUND)
        return Location(gaze.dimension, (gaze.block.x, gaze.block.y, gaze.block.z))

    def entity(self) -> str:
        """The UUID, as of the last `refresh`. Raises Refused."""
        if self._now is None or self._now.entity is None:
            raise Refused(f"the owner is looking at no entity within {RANGE} blocks", Reason.NOT_FOUND)
        return self._now.entity.id

    def _spoke(self, message: OwnerSpoke) -> None:
        self._at_speech = message.gaze
