"""The host's side of plugins: it finds them, runs each in a process of its own, and serves their requests.

What a plugin imports is `aimc.plugin`.
"""
