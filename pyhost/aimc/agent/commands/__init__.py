"""The agent's commands. A class with a `type`, in any file directly in this folder, is a command.

REST, MCP, `/agent` and the reference page all come from that one declaration.
"""
