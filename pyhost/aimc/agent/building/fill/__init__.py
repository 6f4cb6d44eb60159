"""Builds with /fill commands."""
