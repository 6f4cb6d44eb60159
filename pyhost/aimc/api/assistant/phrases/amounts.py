"""How many of a thing are asked for: "12", "twenty five", "a couple of", "two and a half stacks of"."""

import re
from dataclasses import dataclass

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
    | {"fourty": 40, "couple": 2, "few": 3, "several": 4, "handful": 5, "single": 1, "another": 1}
)
_TIMES = {"dozen": 12, "dozens": 12, "hundred": 100, "thousand": 1000}
_STACK = ("stack", "stacks")
_SOME = ("some", "bunch", "bit", "little", "lot", "lots", "load", "loads", "ton", "tons", "more", "any")
_ALL = ("all", "your", "the", "my", "that", "those", "this", "these", "every", "them")
_ONE = ("a", "an", "pair", "piece", "set")
_EMPTY = ("of", "like", "about", "around", "roughly", "maybe", "at", "least", "just", "exactly", "full", "whole", "new",
          "spare", "extra", "fresh", "pieces", "bits", "pairs", "nice", "only", "or", "so",
          "lumps", "units")  # fmt: skip
WORDS = frozenset({*NUMBERS, *_TIMES, *_STACK, *_SOME, *_ALL, *_ONE, *_EMPTY, "half", "quarter"})


@dataclass(frozen=True)
class Amount:
    """`number` is None if none was given. It counts stacks if `in_stacks`."""

    number: float | None = None
    in_stacks: bool = False
    is_some: bool = False
    is_all: bool = False

    def items(self, stack_size: int) -> int | None:
        if self.number is None:
            return None
        return max(1, round(self.number * stack_size)) if self.in_stacks else round(self.number)


def split_amount(words: list[str]) -> tuple[Amount, list[str]] | None:
    """The amount that stands before or after a name, and the name. None if the amount makes no sense."""
    if len(words) > 1 and words[-1].isdecimal() and not any(map(_is_number, words[:-1])):
        words = [words[-1], *words[:-1]]
    end = 0
    while end < len(words) and (words[end] in WORDS or _is_number(words[end]) or (end and words[end] == "and")):
        end += 1
    said, part = words[:end], 0.0
    number: float | None = None
    for index, word in enumerate(said):
        if word in ("half", "quarter"):
            part = 0.5 if word == "half" else 0.25
            number = number or (1 if "and" in said[:index] else None)
        elif word in _TIMES:
            number, part = ((number or 0) + part or 1) * _TIMES[word], 0
        elif _is_number(word):
            value = NUMBERS[word] if word in NUMBERS else float(word)
            goes_on = number is not None and word in NUMBERS and number % 10 == 0 and value < number
            if value <= 0 or not (number is None or goes_on or said[index - 1] == "another"):
                return None
            number = value + (number or 0) * goes_on
    in_stacks, is_some = any(word in _STACK for word in said), any(word in _SOME for word in said)
    if not in_stacks and (part or (number or 0) % 1):
        return None
    if in_stacks or (number is None and not is_some and any(word in _ONE for word in said)):
        number = (number or 0) + part or 1
    return Amount(number, in_stacks, is_some, any(word in _ALL for word in said)), words[end:]


def _is_number(word: str) -> bool:
    return word in NUMBERS or re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", word) is not None
