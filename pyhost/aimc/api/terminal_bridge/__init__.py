"""Joins `aimc_terminal` to the game's screen, to the API and to Claude Code."""
