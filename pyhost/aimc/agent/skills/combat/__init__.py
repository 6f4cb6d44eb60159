"""Fights monsters and hunts animals."""
