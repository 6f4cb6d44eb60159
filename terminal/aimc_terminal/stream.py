"""pyte's parser, kept from the sequences that it would print as text or misread."""

import re
from functools import lru_cache
from typing import ClassVar

import pyte

from aimc_terminal.screen import Screen

LONGEST_SEQUENCE = 1 << 20

_STRING = r"[\]PX^_k][^\x07\x1b]*"
_SEQUENCE = re.compile(rf"(\x1b(?:\[[0-?]*[ -/]*[@-~]|{_STRING}(?:\x07|\x1b\\)|[ -/]+[0-~]|(?![\[\]PX^_k])[0-~]))")
_UNFINISHED = re.compile(rf"\x1b(?:\[[0-?]*[ -/]*|{_STRING}\x1b?|[ -/]*)\Z")
_UNDERSTOOD = re.compile(r"\x1b(?:\[[\d;]{0,200}[@-~]|\[\?[\d;]{1,200}[hl]|[78DMHc])")
_SGR = re.compile(r"\x1b\[[\d;:]{0,200}m")
_RESPELLED = {"\x1b[s": "\x1b7", "\x1b[u": "\x1b8"}
_INTRODUCERS = re.compile("[\x1b\x9b\x9d]")


class Stream(pyte.Stream):
    csi: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        **pyte.Stream.csi, "S": "scroll_up", "T": "scroll_down", "b": "repeat_character",
    }

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        self._unfinished = ""

    def feed(self, data: str) -> None:
        data = self._unfinished + data
        tail = _UNFINISHED.search(data)
        self._unfinished = tail[0] if tail and len(tail[0]) < LONGEST_SEQUENCE else ""
        for index, piece in enumerate(_SEQUENCE.split(data[: tail.start()] if tail else data)):
            if index % 2 == 0:
                self._write(piece)
            elif style := _style(piece):
                self._screen.select_graphic_rendition(*style)
            elif _UNDERSTOOD.fullmatch(sequence := _RESPELLED.get(piece, piece)):
                self._obey(sequence)
            elif piece == "\x1bE":
                self._write("\r\n")

    def _write(self, text: str) -> None:
        """Text and line breaks go straight to the screen, which is much faster than through the parser."""
        for index, line in enumerate(text.split("\r\n")):
            if index:
                self._screen.carriage_return()
                self._screen.index()
            if line.isprintable():
                self._screen.draw(line)
            else:
                super().feed(_INTRODUCERS.sub("", line))

    def _obey(self, sequence: str) -> None:
        try:
            super().feed(sequence)
        except TypeError:
            # A terminal ignores surplus parameters.
            self._taking_plain_text = True
            if ";" in sequence:
                self._obey(sequence[: sequence.rindex(";")] + sequence[-1])


def _style(sequence: str) -> tuple[int, ...]:
    """The parameters of an SGR sequence, and none for any other."""
    return _parameters(sequence[2:-1]) if _SGR.fullmatch(sequence) else ()


@lru_cache(maxsize=1024)
def _parameters(text: str) -> tuple[int, ...]:
    return tuple(int(number or 0) for part in text.split(";") for number in _without_colons(part))


def _without_colons(parameter: str) -> list[str]:
    first, *rest = parameter.split(":")
    if first == "4":
        return ["24" if rest == ["0"] else "4"]
    # An RGB colour may name a colour space first.
    return [first, rest[0], *rest[-3:]] if len(rest) > 4 else [first, *rest]
