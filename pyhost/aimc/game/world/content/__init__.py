"""What kinds of block, item and recipe the game has."""
