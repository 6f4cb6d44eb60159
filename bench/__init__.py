"""Measures route planning beside mineflayer-pathfinder, and walking, mining and fighting in the sandbox."""
