"""What the agent remembers of a world across restarts."""
