"""`recover`: it fetches what the agent or its owner dropped at a death."""
