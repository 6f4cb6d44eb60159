"""Gets the body from place to place."""
