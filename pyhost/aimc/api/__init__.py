"""REST and MCP, on one HTTP port. `docs/api.md` describes them."""
