"""Moves items between the inventory, containers, furnaces and the ground."""
