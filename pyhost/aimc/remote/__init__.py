"""Games that do not have the mod."""
