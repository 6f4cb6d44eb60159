"""Terminal sessions, in tmux or without it, and their screens as frames of changed rows."""
