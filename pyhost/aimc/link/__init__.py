"""The host's end of the link to the game. `docs/topics/protocol.md` describes the messages."""

from aimc.link.gateway import Message
from aimc.link.link import Link, Reply

__all__ = ["Link", "Message", "Reply"]
