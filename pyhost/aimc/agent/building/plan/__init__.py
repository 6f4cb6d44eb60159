"""Lays shapes over one another to make the plan of a build."""
