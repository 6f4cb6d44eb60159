"""Reads schematic files."""
