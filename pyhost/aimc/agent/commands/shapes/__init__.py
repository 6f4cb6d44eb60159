"""The shapes that `build` and `assess` take."""
