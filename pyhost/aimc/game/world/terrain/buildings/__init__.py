"""Recognises buildings and the ground that goes with them, from what can be seen of them."""
