"""Building by hand: what to do next, where to stand for it, and what to fetch."""
