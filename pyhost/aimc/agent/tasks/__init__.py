"""The scheduler: it gives the body to one task at a time, and keeps tasks across restarts.

- `task`: what a task is.
- `queue`: the open tasks in order, and what ends them. Start reading here.
- `dispatcher`: starts, suspends and resumes tasks, so that the first in the queue has the body.
- `run`: one task's work, from its start to its outcome.
- `checkpoint`, `journal` and `handover`: what the next host needs to carry on.
"""
