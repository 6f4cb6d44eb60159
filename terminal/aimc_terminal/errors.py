"""What can go wrong with a session, in words for its user."""


class TerminalError(Exception):
    """`reason` is a snake_case code for programs."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.message = message
        self.reason = reason


def quoted(text: str) -> str:
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:80])
    return f"`{shown}…`" if len(text) > 80 else f"`{shown}`"
