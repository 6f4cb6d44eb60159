"""Works out how to get items. It does no I/O.

Start at `plan.py`. `source.py` says what a source of items is, and `sources/` holds them.
"""
