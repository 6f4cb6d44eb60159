"""What the host knows of the game: its catalog, and the blocks around the agent."""
