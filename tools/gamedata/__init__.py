"""Generates the sandbox's table of blocks, items, recipes and entities. See docs/gamedata.md."""
