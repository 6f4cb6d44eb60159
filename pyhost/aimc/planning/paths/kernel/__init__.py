"""The search, over flat arrays. numba compiles it where it is installed, and the same source runs where it is not."""
