"""Plans routes and items. Nothing here does I/O."""
