"""Text that came from a player or a caller, made safe to show."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

CHAT_LIMIT = 256

_FORMATTING = re.compile("§[0-9a-fk-or]?", re.IGNORECASE)
_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them


def one_line(text: str) -> str:
    """Without line breaks, control characters or the game's § codes, any of which could fake another's message."""
    line = " ".join(_FORMATTING.sub("", text).split())
    # Each kind of character is judged once, as a megabyte of them would stall the host.
    return line.translate({ord(character): None for character in set(line) if not _visible(character)}).strip()


def shorten(text: str, limit: int = CHAT_LIMIT) -> str:
    """One line that fits a limit which, as in the game, counts UTF-16 units."""
    line = one_line(text)
    if chat_length(line) <= limit:
        return line
    return line.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def chat_length(line: str) -> int:
    return len(line.encode("utf-16-le")) // 2


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def quote(value: object) -> str:
    return f"`{shorten(str(value)[:200], 60)}`"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A clause to end an error with, or nothing if no choice is close."""
    word = word[:100]
    options = sorted(set(choices))
    close = difflib.get_close_matches(word, options, n=1, cutoff=0.8)
    close = close or [option for option in options if len(word) > 2 and word in option][:3]
    close = close or difflib.get_close_matches(word, options, n=3, cutoff=0.6)
    return f"; did you mean {' or '.join(f'`{option}`' for option in close)}?" if close else ""


def _visible(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
