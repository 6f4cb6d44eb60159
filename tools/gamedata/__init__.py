"""Generates the sandbox's table of blocks, items, recipes and entities. See docs/topics/simulation.md."""
