"""What the agent can do. A skill is an async function over a `Body`."""
