"""Answers mentions when no MCP client does: with a chat model, or with fixed phrases."""
