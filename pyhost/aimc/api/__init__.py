"""How the agent is reached: REST, MCP, the live page, plugins and the terminal. `docs/api.md` describes them."""
