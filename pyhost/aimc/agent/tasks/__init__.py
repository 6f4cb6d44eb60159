"""The scheduler: it gives the body to one task at a time, and keeps tasks across restarts."""
