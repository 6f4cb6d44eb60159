"""Draws pictures of blocks."""
