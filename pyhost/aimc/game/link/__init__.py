"""The host's end of the link to the game. `docs/topics/protocol.md` describes the messages."""

from aimc.game.link.gateway import Message
from aimc.game.link.link import Link, Reply

__all__ = ["Link", "Message", "Reply"]
