"""Carries out what the phrases make of a mention, and keeps a question open for the next line."""

import asyncio
import re
import time
from collections.abc import Mapping

from aimc.agent.commands.core.base import Context, TaskCommand
from aimc.agent.commands.core.registry import built_in_commands, parse_command
from aimc.api.assistant.phrases.reader import read, spoken_to
from aimc.api.assistant.phrases.reading import RawCommand, Reading, Scene
from aimc.api.assistant.voice import Voice
from aimc.game.events import Entry
from aimc.game.link import requests
from aimc.game.world.geometry import Pos, cell_of
from aimc.support.errors import AimcError

CID = "phrases"
QUESTION_SECONDS = 60

_NAMES_A_PLAYER = re.compile(r"\b(follow\w*|guard|protect|defend|escort|with|near|after|over|to) (?!me\b)")
_YES = re.compile("(yes|yeah|yep|yup|yea|why|sure|ok|do it|go ahead|please)( please| do| do it| thanks)?")
_SMALL_TALK = (
    (re.compile("(hi|hello|hey|heya|hiya|yo|sup|good (morning|evening))( there)?|"), "Hello! Ask what I can do."),
    (re.compile("(thanks|thank you|cheers|good job|well done|nice work|nice)( .*)?"), "Glad to help."),
    (re.compile("(no|nope|nah|never mind|ok|cool|lol)( thanks)?"), "OK."),
)


class Responder:
    def __init__(self, context: Context, voice: Voice) -> None:
        self._context = context
        self._voice = voice
        self._questions: dict[str, tuple[Reading, float]] = {}
        """By the player who was asked, with when."""

    def scene(self, mention: Entry, players: Mapping[str, Pos | None] | None = None) -> Scene:
        tasks = self._context.queue.tasks
        task = f"{tasks[0].job.label} ({tasks[0].progress})" if tasks else None
        game, guest = self._context.game, None if mention["from_owner"] else mention["name"]
        agent, gaze = game.require_agent(), mention.get("lookingAt") or {}
        is_pointing = "block" in gaze and game.player and game.player.dimension == agent.dimension
        pointed = (gaze["x"], gaze["y"], gaze["z"]) if is_pointing else None
        return Scene(game, agent, guest, players or {}, task, pointed)

    async def understand(self, mention: Entry) -> Reading | None:
        text = mention["message"]
        needs_players = not mention["from_owner"] or _NAMES_A_PLAYER.search(text.lower())
        scene = self.scene(mention, await self._players() if needs_players else None)
        question, asked = self._questions.pop(mention["sender"], (None, 0))
        bare = " ".join(word for word in spoken_to(scene, text) if word != ",")
        if question and time.monotonic() - asked < QUESTION_SECONDS:
            if question.if_yes and _YES.fullmatch(bare):
                return question.if_yes
            kind = re.sub("^(an?|the) | (one|please)$", "", bare)
            for template in (question.if_named, question.if_named.partition("{}")[0] + "{}"):
                if question.if_named and kind and (reading := read(scene, template.replace("{}", kind))):
                    return reading
        return read(scene, text) or next((Reading(reply) for talk, reply in _SMALL_TALK if talk.fullmatch(bare)), None)

    async def carry_out(self, mention: Entry, reading: Reading) -> None:
        """Says what it understood, and then does it. Any stop in it has been obeyed already."""
        if reading.if_yes or reading.if_named:
            self._questions[mention["sender"]] = reading, time.monotonic()
        self._voice.say(reading.says)
        commands = [command for command in reading.commands if command["type"] != "stop"]
        if not commands:
            return
        # The line goes out before any planning holds up the loop.
        await asyncio.sleep(0)
        order: RawCommand = commands[0] if len(commands) == 1 else {"type": "batch", "commands": commands}
        if issubclass(built_in_commands()[order["type"]], TaskCommand):
            order = order | {"cid": CID, "wait": False, "queue": reading.queues}
        try:
            answer = await parse_command(order, built_in_commands()).answer(self._context)
        except AimcError as error:
            answer = {"ok": False, "message": str(error)}
        if not answer["ok"]:
            self._voice.say(f"I can't: {answer['message']}.")
        elif not reading.says:
            self._voice.say(answer["message"])

    async def _players(self) -> dict[str, Pos | None]:
        game = self._context.game
        online = (await game.link.request(requests.FindPlayers())).players
        dimension = game.require_agent().dimension
        in_view = {each.name: cell_of((each.x, each.y + 0.2, each.z)) for each in online if each.dimension == dimension}
        return {each.name: in_view.get(each.name) for each in online}
