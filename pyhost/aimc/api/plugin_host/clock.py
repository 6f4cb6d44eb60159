"""Has the server send a status at the ticks that plugins are waiting for."""

from collections.abc import Iterable

from aimc.game.link import requests
from aimc.game.link.messages import Up
from aimc.game.mirror import Game

MOST_PERIODS = 64

_NONE = requests.SetPace([], None)


class Clock:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._periods: list[int] = []
        self._alarms: list[int] = []
        self._sent = _NONE
        game.link.on(Up, self._resend)

    def keep(self, periods: Iterable[int]) -> None:
        """Any beyond the server's limit make do with the statuses that come anyway."""
        self._periods = sorted(set(periods))[:MOST_PERIODS]
        self._send()

    async def wait(self, ticks: int) -> None:
        end = self._game.tick + ticks
        self._alarms.append(end)
        try:
            self._send()
            await self._game.link.until(lambda: self._game.tick >= end)
        finally:
            self._alarms.remove(end)
            self._send()

    def _resend(self, _: Up) -> None:
        self._sent = _NONE
        self._send()

    def _send(self) -> None:
        alarm = min((tick for tick in self._alarms if tick > self._game.tick), default=None)
        message = requests.SetPace(self._periods, alarm)
        if message != self._sent and not self._game.link.down:
            self._game.link.post(message)
            self._sent = message
