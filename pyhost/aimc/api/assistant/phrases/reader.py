"""Reads a line of chat: it sets politeness and reasons aside, and looks each clause up in the table.

It acts only if it can account for the whole line. So a negated order, a story or a condition matches nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from aimc.agent.commands.core.registry import built_in_commands
from aimc.api.assistant.phrases import amounts
from aimc.api.assistant.phrases.item_names import item_names
from aimc.api.assistant.phrases.reading import Reading, Scene
from aimc.api.assistant.phrases.spelling import corrected, singular, words_of
from aimc.api.assistant.phrases.table import PHRASES

MOST_WORDS = 40

_NOISE = (
    "please|ok|hey|hi|hello|yo|oi|now|thanks|thank you|buddy|bud|bro|dude|man|mate|pal|friend|quick|quickly|lol|asap|"
    "alright|um|uh|hmm|oh|ah|omg|ugh|cheers|sorry|hurry up|hurry|good job|well done|"
    "(good|great|nice|cool|perfect|awesome)(?= ,| now| thanks)|whoa|woah|boy|mister|ay|ayo|hiya|sir|haha|lmao|xd"
)
_ASKING = (
    "(can|could|would|will) you( please)?( (maybe|possibly|kindly))?|i (want|need) you to|id like you to|"
    "do me a favou?r and|be a (dear|pal) and|(any chance|(do you )?think|i wonder if) you (can|could)|"
    "are you able to|would you be able to|i was hoping you could|why dont you|(would|do) you want to"
)
_BEFORE = re.compile(
    rf"({_NOISE}|{_ASKING}|(do )?you(?= mind)|(go|run|come)( out| ahead| off)? and|go|just|kindly|also|and|then|"
    r"so|well|actually|first|next|(no)+(?= ,| no| stop)|yes|yeah|wait|"
    r"come(?= follow| guard| protect| chop| get me| give)|"
    r"come on|you can|you should|time to|try to|try and|lets|start|help me|never mind|after that|when youre done|,) "
)
_AFTER = re.compile(
    rf" ({_NOISE}|for me|for us|right now|real quick|right away|at once|already|again|too|as well|instead|first|fast|"
    r"(for )?(a|one) (sec|second|bit|minute|min|moment|while)|for now|will you|would you|can you|could you|"
    r"(if|when) you (can|could|get a chance|dont mind|have time)|tonight|so far|nearby|somewhere|right quick|"
    r"or two|if possible|currently|at the moment|atm|now then|for a change|,)$"
)
_EXCLAMATIONS = re.compile(rf"^(({_NOISE}|no|yes|yeah|wait|help|come on|never mind|actually|and|,)( |$))*")
_REASON = re.compile(
    r"(because|so (i|we|that|you|they|it)|since|while|until|before|for (a|an|the|my|our|this|some|\w+ing)|"
    r"to (make|build|craft|fix|finish|light|fill|use|plant|smelt|eat|repair|cover|trade|feed|cook)|"
    r"i|im|ive|ill|we|were|its|it is|theres|there (is|are)|youre|you are|thats|"
    r"mine broke|(my|the|this|that) \w+ (is|are|broke|just)|brb|be right back|(getting|almost) (dark|night)|"
    r"night is|(mobs|zombies|creepers|monsters) (are|everywhere))\b"
)
_DOUBT = re.compile(
    r'"|\b(if|unless|when|whenever|once|after|later|tomorrow|someday|yesterday|maybe|jk|kidding|joking|joke|sike|'
    r"psych|nah|nope|said|say|says|saying|told|tell|asked|typed|mean|meant|imagine|pretend|suppose|wish|song|called|"
    r"types|yells|writes|goes|was like|command|but|except|myself|changed my mind|scratch that|forget it|never mind|"
    r"(dont|do not) (want|need) (you|it|that|them|any))\b|\b(not|dont)( really| yet| now)?$"
)
_NO_REMARK = re.compile(
    r"(\d|(not|dont|do not|never|from|with|without|in|into|only|using|or|then|an?|some|get|make|give|bring|put|go|"
    r"build|mine|dig|craft|chop|kill|take|place|drop|use|break|(can|could|would) you)\b)"
)
"""How another order begins, or a limit on this one."""
_LATER = re.compile(r"((and|ok) )?(then|also|next|after that|afterwards|when youre done)\b")
_JOINTS = (",", "and", "then")
_VOCABULARY = frozenset(
    word
    for pattern in (_BEFORE, _AFTER, _REASON, _DOUBT, *(each for phrase in PHRASES for each in phrase.patterns))
    for found in re.findall(r"[a-z]+\??", re.sub(r"\\.|\?P<\w+>", " ", pattern.pattern))
    for word in ((found[:-1], found[:-2]) if found.endswith("?") else (found,))
) | amounts.WORDS


def read(scene: Scene, text: str) -> Reading | None:
    """None if the line is not understood."""
    words = spoken_to(scene, text)
    if len(words) > MOST_WORDS:
        return None
    things = item_names(scene.game.catalog).words
    mended = [word if singular(word) in things else corrected(word, _VOCABULARY) for word in words]
    for attempt in [words] if mended == words else [words, mended]:
        if reading := _Line(scene, attempt).read():
            return _within_reach(reading, is_for_later=bool(_LATER.match(" ".join(attempt).lstrip(", "))))
    return None


def spoken_to(scene: Scene, text: str) -> list[str]:
    """The words of a mention, without the agent's name."""
    name = re.escape(" ".join(words_of(scene.agent.name)))
    line = " ".join(words_of(text))
    # The name is taken out where it addresses the agent. Elsewhere, as in "I told @Bob to stop", it is talked about.
    at_start = rf"^((?:(?:{_NOISE}|,) )*){name}(?: {name})*(?!\w)"
    at_end = rf"(?<!\w){name}(?=( (,|{_NOISE}))*$| ,)"
    return re.sub(f"{at_start}|{at_end}", r"\1 ,", line).split()


def _within_reach(reading: Reading, *, is_for_later: bool) -> Reading:
    if any(command["type"] not in built_in_commands() for command in reading.commands):
        return Reading("I can't do that.")
    return replace(reading, queues=is_for_later)


class _Line:
    def __init__(self, scene: Scene, words: list[str]) -> None:
        self._scene = scene
        self._words = words
        self._clauses: dict[tuple[int, int], Reading | None] = {}
        self._rests: dict[int, list[Reading] | None] = {}

    def read(self) -> Reading | None:
        for start in self._starts():
            if found := self._from(start):
                return _joined(found)
        # Whatever else the line asks for, a stop at its start is obeyed.
        for end in self._ends(0):
            first = self._clause(0, end)
            rest = re.sub("^((,|and|then) )+", "", self._text(end, None))
            if first and first.says == "Stopped." and _NO_REMARK.match(rest) and not _DOUBT.search(rest):
                return replace(first, says="Stopped. I didn't understand the rest.", is_partial=True)
        return None

    def _starts(self) -> Iterator[int]:
        """An order may follow a remark, as in "it's dark, come here", if it is clear where the remark ends."""
        yield 0
        for index in range(1, len(self._words)):
            is_clear = self._words[index - 1] == "," or re.match(rf"(please|{_ASKING}) ", self._text(index, None))
            # In "don't follow me, stay here" the second clause is the order.
            is_contrast = re.fullmatch(r"(, )?(dont|do not) [^,]+ ,", self._text(0, index))
            is_stay = is_contrast and re.match("(just )?(stay|wait)", self._text(index, None))
            if is_stay or (is_clear and self._is_remark(0, index)):
                yield index

    def _ends(self, start: int) -> Iterator[int]:
        """Where a clause may end, the longest first."""
        yield len(self._words)
        for index in range(len(self._words) - 1, start, -1):
            if self._words[index] in _JOINTS or _REASON.match(self._text(index, None)):
                yield index

    def _from(self, start: int) -> list[Reading] | None:
        if start not in self._rests:
            self._rests[start] = next(self._splits(start), None)
        return self._rests[start]

    def _splits(self, start: int) -> Iterator[list[Reading]]:
        for end in self._ends(start):
            if first := self._clause(start, end):
                if end < len(self._words) and self._words[end] in _JOINTS and (rest := self._from(end + 1)):
                    # In "get me wood, I need a bed" the second clause is the reason for the first.
                    is_reason = self._words[end] == "," and self._is_remark(end, None) and not first.stops
                    if not (self._words[end] == "," and rest[0].stops and not first.stops):
                        yield [first] if is_reason else [first, *rest]
                elif self._is_remark(end, None) and not self._is_only_talk(start, end):
                    yield [first]

    def _is_remark(self, start: int, end: int | None) -> bool:
        """Whether it is only politeness or a reason, and casts no doubt on the order beside it."""
        text = self._text(start, end)
        rest = _EXCLAMATIONS.sub("", text)
        if start and self._takes_it_back(start, rest):
            return False
        is_set_apart = text.startswith(",") if start else text.endswith(",")
        is_remark = _REASON.match(rest) or (is_set_apart and not _NO_REMARK.match(rest))
        return not rest or bool(is_remark and not _DOUBT.search(rest.rstrip(" ,")))

    def _takes_it_back(self, start: int, rest: str) -> bool:
        """As in "get me iron, no wait". After "stop", the same words only insist."""
        exclaimed = self._text(start, None).removesuffix(rest)
        return self._words[start - 1] != "stop" and bool(re.search(r"\b(no|wait|never mind|actually)\b", exclaimed))

    def _is_only_talk(self, start: int, end: int) -> bool:
        """One word is too little to go by in "wait, that's odd" and in "follow the leader is a game"."""
        word, rest = self._text(start, end).strip(", "), self._text(end, None)
        if word in ("wait", "oh wait"):
            return bool(_EXCLAMATIONS.sub("", rest))
        return " " not in word and bool(rest) and not re.match("(,|i|im|youre|because|while|until) ", f"{rest} ")

    def _clause(self, start: int, end: int) -> Reading | None:
        if (start, end) not in self._clauses:
            readings = (self._look_up(text) for text in _trimmed(self._text(start, end)))
            self._clauses[start, end] = next(filter(None, readings), None)
        return self._clauses[start, end]

    def _look_up(self, text: str) -> Reading | None:
        for phrase in PHRASES:
            for pattern in phrase.patterns:
                if match := pattern.fullmatch(text):
                    groups = {name: value for name, value in match.groupdict().items() if value}
                    if _DOUBT.search(groups.pop("tail", "")):
                        continue
                    if reading := phrase.meaning(self._scene, **groups):
                        return reading
        return None

    def _text(self, start: int, end: int | None) -> str:
        return " ".join(self._words[start:end])


def _trimmed(text: str) -> Iterator[str]:
    """The clause with less and less politeness around it, since "go" and "wait" may be either that or the order."""
    while text:
        core = text
        yield core
        while (shorter := _AFTER.sub("", core)) != core:
            core = shorter
            yield core
        text = text[match.end() :] if (match := _BEFORE.match(text)) else ""


def _joined(readings: list[Reading]) -> Reading:
    """If one part has a question, it does none of them, but for a stop."""
    if len(readings) > 1 and readings[0].stops:
        rest = _joined(readings[1:])
        return rest if rest.stops else replace(rest, commands=readings[0].commands + rest.commands, is_partial=True)
    if unclear := next((each for each in readings if not each.commands and not each.topic), None):
        return unclear if len(readings) == 1 else Reading(unclear.says.removesuffix(" Say yes."))
    if len(readings) == 1:
        return readings[0]
    commands = [command for each in readings for command in each.commands]
    # In "come here and stay" the agent stays anyway, and a stop would keep it from coming.
    commands = [command for command in commands if command["type"] != "stop"]
    if commands[:1] and commands[0]["type"] == "follow" and commands[-1]["type"] in ("guard", "attack"):
        # Following never ends, and guarding is both.
        return Reading(readings[0].says.replace("Following", "Guarding"), (commands[0] | {"type": "guard"},))
    if any(command["type"] in ("follow", "guard") for command in commands[:-1]):
        return Reading("I follow or guard until I'm stopped, so ask for that last.")
    return Reading(" ".join(each.says for each in readings), tuple(commands))
