"""Structures: drawing them, building them, and looking at them."""
