"""Measures route planning beside mineflayer-pathfinder, and walks the same routes in the sandbox."""
