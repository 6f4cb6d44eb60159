"""Plurals, slang and slips of the finger."""

import difflib
import re
from collections.abc import Collection, Iterator
from string import ascii_lowercase

SLANG = {
    "u": "you", "ya": "you", "ur": "your", "yer": "your", "r": "are", "y": "why", "n": "and", "&": "and", "+": "and",
    "pls": "please", "plz": "please", "plez": "please", "plss": "please", "plox": "please", "pleas": "please",
    "thx": "thanks", "ty": "thanks", "tysm": "thanks", "thnx": "thanks", "rn": "now", "k": "ok", "okay": "ok",
    "gimme": "give me", "gimmie": "give me", "gib": "give", "lemme": "let me", "cmere": "come here",
    "cmon": "come on", "wanna": "want to", "gonna": "going to", "whatcha": "what are you", "watcha": "what are you",
    "wyd": "what are you doing", "wya": "where are you", "wru": "where are you", "wat": "what", "wut": "what",
    "wats": "whats", "sum": "some", "inv": "inventory", "w": "with", "cuz": "because", "coz": "because",
    "bc": "because", "cause": "because", "nvm": "never mind", "nevermind": "never mind", "pickup": "pick up",
    "goto": "go to", "ovr": "over", "dat": "that", "dis": "this", "da": "the", "cud": "could", "abt": "about",
    "coordinates": "coords", "cords": "coords", "hp": "health", "til": "until", "till": "until", "thru": "through",
    "comere": "come here", "comehere": "come here", "followme": "follow me", "comeback": "come back", "com": "come",
    "cme": "come", "cactuses": "cacti",
    "stahp": "stop", "stp": "stop", "tre": "tree", "stax": "stacks", "whatve": "what have", "whered": "where did",
    "whereabouts": "where", "whatre": "what are", "ure": "youre", "urself": "yourself", "mee": "me", "gt": "get",
    "teh": "the", "mak": "make", "giv": "give", "hav": "have", "hve": "have", "wher": "where", "wht": "what",
}  # fmt: skip
ORDINARY_WORDS = frozenset({
    "came", "gave", "made", "fought", "brought", "bought", "stood", "stray", "spot", "cone", "tops", "pots", "hell",
    "fall", "fill", "full", "mind", "line", "fine", "wine", "sell", "shop", "chip", "drip", "good", "hate", "have",
    "like", "love", "lose", "lost", "form", "from", "quite", "quiet", "await", "fellow", "hollow", "what", "that",
    "real", "rest", "hand", "back", "time", "room", "life", "beer", "wore", "wait", "tips", "sure", "cash", "gone",
})  # fmt: skip
"""These are one slip from an order or an item, and are meant as they stand."""

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
_SOUND_ALIKE = ("aeiouy", "sz", "ck", "cs")
_SHORTEST = 3
_SHORTEST_TO_SWAP_A_LETTER = 5
_SHORTEST_WITH_TWO_SLIPS = 8


def words_of(text: str) -> list[str]:
    """In lower case, with slang spelled out, and a comma for each mark that ends a clause."""
    text = re.sub("['`\\u2019\\u00b4]", "", text.lower())
    text = re.sub(r"\b1/2\b", "half", re.sub(r"(?<=come )(her|hear)\b", "here", text))
    text = re.sub(r"\bwere(?= (are|r) (you|u)\b)", "where", text)
    text = re.sub(r"(?<!\w)[:;=]-?[()dp3/]+(?!\w)|<3", " ", text)
    text = re.sub(r"\b[xyz] ?[=:] ?(?=-?\d)", "", text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b(?!,))", "", text)
    text = re.sub(r"\bx(\d+)\b|\b(\d+) ?x\b", r"\1\2", text)
    text = re.sub(r"(?<=\d), ?(?=-?\d)|(?<=\d)(?=[a-z]{3})|(?<=[a-z])-(?=[a-z])", " ", text)
    text = re.sub(r"([a-z])\1{2,}", r"\1\1", text)
    found = re.findall(r"-?\d+(?:\.\d+)?(?!\w)|\w+(?::\w+)?|[&+\"]|[,.;:!?…—()]|(?<= )-(?= )", text)
    marked = (word if re.search(r"[\w&+\"]", word) else "," for word in found)
    return [part for word in marked for part in SLANG.get(word, word).split()]


def singular(word: str) -> str:
    """Not always English, but the same for a word and its plural."""
    for ending, instead in (("ies", "y"), ("ie", "y"), ("lves", "lf"), ("aves", "af"), ("oes", "o"), ("oe", "o")):
        if word.endswith(ending):
            return word.removesuffix(ending) + instead
    if re.search("(ss|ch|sh|ox)es$", word):
        return word[:-2]
    return "cactus" if word == "cacti" else word if word.endswith(("ss", "us")) else word.removesuffix("s")


def corrected(word: str, known: Collection[str]) -> str:
    """The known word that was surely meant, or else the word as it is."""
    if word in known or word in ORDINARY_WORDS or len(word) < _SHORTEST or not word.isalpha():
        return word
    for slip in _slips(word):
        if slip in known:
            return slip
    if len(word) >= _SHORTEST_WITH_TWO_SLIPS:
        alike = [each for each in known if each[:2] == word[:2] and not word.startswith(each)]
        return next(iter(difflib.get_close_matches(word, alike, n=1, cutoff=0.82)), word)
    return word


def _slips(word: str) -> Iterator[str]:
    """What one slip could have made it from, likeliest first. The first letter is seldom wrong."""
    places = range(1, len(word))
    yield re.sub(r"(.)\1", r"\1", word)
    yield from (word[:at] + word[at + 1 :] for at in places if word[at] == word[at - 1])
    yield from (word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] for at in places)
    if len(word) > _SHORTEST:
        yield from (word[:at] + key + word[at:] for at in (*places, len(word)) for key in ascii_lowercase)
    if len(word) >= _SHORTEST_TO_SWAP_A_LETTER:
        # A last letter makes another word, as in "mined", "miner" and "stops".
        yield from (word[:at] + word[at + 1 :] for at in places if at < len(word) - 1 or word[at] not in "drsnty")
        yield from (word[:at] + key + word[at + 1 :] for at in places for key in _mistaken_for(word[at]))


def _mistaken_for(letter: str) -> Iterator[str]:
    row, column = _KEYS.get(letter, (-9, 0))
    yield from (key for keys in _SOUND_ALIKE if letter in keys for key in keys)
    yield from (key for key, (y, x) in _KEYS.items() if abs(y - row) <= 1 and abs(x - column) <= 1)
