"""Carries out the plans for getting items.

`task.py` is the command from end to end. It calls `plan_loop.py`, which asks `replanner.py` for a plan, has one of the
`runners/` do its first step, and asks again. `observe.py` sums up the world for each plan, and `errand.py` keeps what
was learnt between them.
"""
