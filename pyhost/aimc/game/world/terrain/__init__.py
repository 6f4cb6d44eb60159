"""The blocks around the agent, and what their shapes mean."""
