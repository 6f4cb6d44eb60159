"""Wires the parts together into a host. Nothing else does."""
