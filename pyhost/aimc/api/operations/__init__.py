"""What REST and MCP offer besides commands. Nothing here knows a transport."""
