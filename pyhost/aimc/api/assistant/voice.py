"""The assistant's lines in chat."""

import asyncio
import textwrap
from collections import deque

from aimc.game.events import Entry
from aimc.game.link import requests
from aimc.game.mirror import Game
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import CHAT_LIMIT, one_line, shorten

MOST_LINES = 3
MOST_UNSAID = 20
PAUSE_SECONDS = 0.25


class Voice:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._unsaid: deque[requests.AnyRequest] = deque(maxlen=MOST_UNSAID)
        self._speaking: asyncio.Task[None] | None = None

    @property
    def is_speaking(self) -> bool:
        return self._speaking is not None and not self._speaking.done()

    def close(self) -> None:
        if self._speaking:
            self._speaking.cancel()

    def say(self, text: str) -> None:
        for line in textwrap.wrap(one_line(text), CHAT_LIMIT, max_lines=MOST_LINES, placeholder="…"):
            self._post(requests.SayAsAgent(shorten(line)))

    def note(self, text: str) -> None:
        """In grey, to the owner alone."""
        self._post(requests.Notify(shorten(text)))

    def report(self, end: Entry) -> None:
        """Says how a task ended, unless narration has."""
        if not self._game.settings.narrate:
            message = (end["result"].get("results") or [end])[-1]["message"]
            self.say(f"Done: {message}." if end["ok"] else f"I couldn't: {message}.")

    def _post(self, request: requests.AnyRequest) -> None:
        self._unsaid.append(request)
        if not self.is_speaking:
            self._speaking = asyncio.create_task(self._speak())

    async def _speak(self) -> None:
        """The server lets an agent say only so many lines a second, and a line that it refuses must not be lost."""
        while self._unsaid:
            line = self._unsaid.popleft()
            try:
                await self._game.link.relay(line)
            except Refused as refusal:
                if refusal.reason == Reason.TOO_FAST:
                    self._unsaid.appendleft(line)
                    await asyncio.sleep(PAUSE_SECONDS)
