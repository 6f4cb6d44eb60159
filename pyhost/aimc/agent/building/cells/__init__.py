"""Cells and their blocks as arrays and as text, and the geometry that draws them."""
