"""A task's hold on the agent, and the record of what the task did."""
