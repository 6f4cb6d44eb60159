"""The player's own client: its screen, keyboard, mouse, log and JVM."""
