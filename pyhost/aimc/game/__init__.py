"""What the host knows of the game, and its link to it."""
