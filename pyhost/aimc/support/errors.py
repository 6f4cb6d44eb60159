"""The host's exceptions.

AimcError           anything that can be explained to the user
    BadInput        a malformed request: a 4xx, or a tool error
    Forbidden       a request that needs the token: a 403, or a tool error
    Refused         a well-formed request that cannot be carried out: `ok: false`, or a failed task
        LinkDown    the game cannot be reached
"""

from collections.abc import Mapping
from typing import Any

from aimc.support.reasons import Reason


class AimcError(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class BadInput(AimcError):
    """`message` says what would be right for `field`."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}"


class Forbidden(AimcError):
    pass


class Refused(AimcError):
    """`reason` is a snake_case code for programs, and `data` holds any details."""

    def __init__(self, message: str, reason: str, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.data = dict(data or {})


class LinkDown(Refused):
    def __init__(self, message: str = "the link to the game is down", reason: str = Reason.LINK_DOWN) -> None:
        super().__init__(message, reason)


def bug_message(error: BaseException) -> str:
    """For the user, about an exception that is none of these, and has been logged."""
    return f"the host hit a bug ({error!r}); its log has the details"
