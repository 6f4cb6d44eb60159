"""Small parts that know nothing of the agent: errors, text, settings and storage."""
