"""Works out what to make from what. It does no I/O."""
