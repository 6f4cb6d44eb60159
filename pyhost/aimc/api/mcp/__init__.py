"""The MCP endpoint, and the bridge to it from standard input and output."""
