"""Reads what stands in the world, and compares it with a plan."""
