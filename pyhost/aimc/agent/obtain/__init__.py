"""Carries out the plans for getting items."""
