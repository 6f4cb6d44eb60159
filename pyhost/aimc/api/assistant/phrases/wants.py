"""Reads a list of things, such as "a stack of cobble and two iron picks"."""

from contextlib import suppress
from dataclasses import dataclass

from aimc.api.assistant.phrases.amounts import WORDS, Amount, split_amount
from aimc.api.assistant.phrases.item_names import ItemNames, item_names
from aimc.api.assistant.phrases.reading import Scene
from aimc.api.assistant.phrases.spelling import corrected, singular
from aimc.game.world.content.names import short
from aimc.planning.items.wants import choices, stack_size, wants_named
from aimc.support.errors import BadInput

SOME = 16
SOME_OF_THE_RARE = 3
BULK = frozenset({
    "wood", "log", "food", "wool", "meat", "fish", "cobblestone", "stone", "dirt", "sand", "gravel", "coal", "charcoal",
    "glass", "iron", "gold", "copper", "redstone", "lapis", "wheat", "string", "leather", "clay", "deepslate", "bread",
    "obsidian", "netherrack", "andesite", "diorite", "granite", "sandstone", "paper", "bamboo", "kelp", "quartz",
})  # fmt: skip
"""Words that ask for more than one without being plural."""
_RARE = ("diamond", "emerald", "netherite", "debris", "golden", "pearl", "_block")
_STACK = 64
_LONGEST_GUESS = 5


@dataclass(frozen=True)
class Want:
    """`items` has those that would do. `name` is an id, or a plain want such as `food`, or empty if it is unclear."""

    name: str
    items: tuple[str, ...]
    words: tuple[str, ...]
    amount: Amount
    stack_size: int = _STACK
    is_a_guess: bool = False
    """It is a short word with a letter mended, and so may be another word, as "pony" is for `peony`."""

    @property
    def stated(self) -> int | None:
        return self.amount.items(self.stack_size)

    @property
    def count(self) -> int:
        last = self.words[-1]
        is_many = self.amount.is_some or last in BULK or (last.endswith("s") and singular(last) != last)
        if self.stated or self.stack_size == 1 or not is_many:
            return self.stated or 1
        return SOME_OF_THE_RARE if any(word in self.name for word in _RARE) else SOME

    @property
    def label(self) -> str:
        return spoken(self.name) if self.name and len(self.items) == 1 else " ".join(self.words)


def spoken(item: str) -> str:
    return item.rpartition(":")[2].replace("_", " ")


def wants_in(scene: Scene, text: str) -> list[Want] | None:
    """None unless every part of the text names something."""
    words = text.split()
    if whole := _want(scene, words):
        return whole
    # "and" is also in "flint and steel" and "a stack and a half", so each one is tried.
    for index, word in enumerate(words):
        if word in ("and", ",", "plus") and (first := _want(scene, words[:index])):
            rest = words[index + 1 :]
            others = wants_in(scene, " ".join(rest[1:] if rest[:1] in (["and"], ["also"]) else rest))
            return first + others if others else None
    return None


def _want(scene: Scene, words: list[str]) -> list[Want] | None:
    catalog, names = scene.game.catalog, item_names(scene.game.catalog)
    # A word for an amount may be mistyped too, but "sand" is no slip for "stand".
    mended = [word if singular(word) in names.words else corrected(word, WORDS) for word in words]
    for attempt in (words, mended):
        if not (split := split_amount(attempt)) or not split[1] or split[1][0] in ("on", "with", "out", "made"):
            continue
        amount, name = split[0], names.spelled(split[1])
        said = tuple(name)
        if len(found := names.find(name)) == 1:
            size, is_a_guess = catalog.items[found[0]].stack_size, _is_a_guess(names, split[1], amount)
            return [Want(short(found[0]), tuple(found), said, amount, size, is_a_guess)]
        if plain := names.plain_want(name):
            with suppress(BadInput):
                meant = wants_named(catalog, plain)
                return [
                    Want(plain if len(meant) == 1 else short(each), choices(catalog, each), said, amount,
                         stack_size(catalog, each))
                    for each in meant
                ]  # fmt: skip
        if several := found or names.ending_in(name):
            return [Want("", tuple(several), said, amount)]
    return None


def _is_a_guess(names: ItemNames, typed: list[str], amount: Amount) -> bool:
    word = singular(typed[0])
    if len(typed) > 1 or word in names.words or len(word) > _LONGEST_GUESS or (amount.number or 1) != 1:
        return False
    # Letters that are swapped or doubled seldom make another word.
    return set(word) != set(singular(names.spelled(typed)[0]))
