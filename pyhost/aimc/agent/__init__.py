"""What the agent does, from the commands that it is given down to the steps of its body."""
