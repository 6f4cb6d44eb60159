"""An AI companion for Minecraft: the host that thinks for one player's agent."""

__version__ = "0.2.0"
