"""One runner for each kind of step in a plan."""
