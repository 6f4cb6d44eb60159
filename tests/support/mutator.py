"""Spoils sound input, the same way for the same seed. AIMC_FUZZ multiplies the rounds, and is also the seed."""

import os
import random
from array import array

SCALE = int(os.environ.get("AIMC_FUZZ", "1"))

NUMBERS = [0, -1, 1, 2, 7, 64, 255, 319, 4097, 65535, 29_999_999, -30_000_000, 2**31 - 1, -(2**31)]
TEXTS = [
    "", " ", "\0", "a\nb", "§k", "é😀", "\ud800", "İ", "٣", "²", "nan", "1e999", "-0", "~", "#", ":",
    "a:b:c", "..", "/", "%s{0}", "[", "]", "[]", "{}", "=", ",", '"', "\\",
    "air", "home", "owner", "here", "#logs", "water", "1 2 3", "9" * 5000,
]
VALUES = [
    *NUMBERS, *TEXTS, None, True, False, 0.5, 1e-320, 1e308, 10**30, float("nan"), float("inf"),
    [], {}, [[]], [None], [{}], {"": {}}, [0, 0, 0], ["a", "b", "c"], {"x": [], "y": 1, "z": 1},
]


class Mutator(random.Random):
    def __init__(self, values=VALUES):
        super().__init__(SCALE)
        self._values = values

    def rounds(self, count, samples):
        samples = list(samples)
        return (samples[index % len(samples)] for index in range(count * SCALE))

    def tree(self, value):
        """Changes one thing, at any depth."""
        if isinstance(value, dict | list) and value and self.random() < 0.9:
            changed = value.copy()
            key = self.choice(list(value) if isinstance(value, dict) else range(len(value)))
            if self.random() < 0.12:
                del changed[key]
            else:
                changed[key] = self.tree(value[key])
            return changed
        if isinstance(value, str | bytes | list | array) and self.random() < 0.5:
            return self.sequence(value)
        return self.choice(NUMBERS if isinstance(value, int) and self.random() < 0.6 else self._values)

    def sequence(self, value):
        """Cuts, repeats or replaces a part."""
        start = self.randint(0, len(value))
        end = start + self.choice([0, 1, 1, 2, 4, len(value)])
        filling = value[start:end] * self.choice([0, 2, 40])
        if isinstance(value, str | bytes) and self.random() < 0.7:
            number = self.choice(NUMBERS)
            packed = [self.randbytes(1), *(number.to_bytes(4, order, signed=True) for order in ("big", "little"))]
            filling = self.choice([str(number), *TEXTS] if isinstance(value, str) else packed)
        return value[:start] + filling + value[end:]
