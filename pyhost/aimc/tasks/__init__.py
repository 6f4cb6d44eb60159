"""What an agent can be told to do. A task is an async function over a `Body`, which returns its closing message."""
