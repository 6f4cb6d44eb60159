"""Crafts items, and makes the tables and tools that other skills need."""
