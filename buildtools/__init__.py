"""Fetches and runs the build's tools, for dev.py and the wheel. Only the standard library is at hand here."""
