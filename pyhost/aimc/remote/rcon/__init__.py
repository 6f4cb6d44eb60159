"""A server's console, over RCON."""
