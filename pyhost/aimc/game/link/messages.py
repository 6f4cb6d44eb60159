"""The fields that the host relies on in the game's messages. Others may be added, so they are let through."""

from aimc.game.link.gateway import Message
from aimc.support.reasons import Reason

NUMBER = "a number"
LARGEST = 2**63

_PLACE = {"x": NUMBER, "y": NUMBER, "z": NUMBER}
_OUTCOME = {"ok": bool, "reason?": str, "message?": str, "data?": dict}
_AGENT = {
    "id": str, "name": str, "state": str, "level?": str, "reflex?": str, "air?": int, "waited?": int,
    **{f"{name}?": NUMBER for name in ("x", "y", "z", "yaw", "pitch", "health", "seen")},
    "threats?": [{"id": str, "type": str, **_PLACE}],
}
_RULES = {
    "reach?": NUMBER, "moveSpeed?": NUMBER, "mineSpeedMultiplier?": NUMBER,
    "statusIntervalTicks?": int, "maxQueuedTasks?": int,
}
_SHAPES: dict[str, object] = {
    "status": {
        "tick": int,
        "dayTime": int,
        "player": {"id": str, "name": str, "level": str, "health": NUMBER, **_PLACE},
        "agent?": _AGENT,
    },
    "inventory": {"held": int, "slots": [{"slot": int, "item": str, "count": int, "damage?": int, "name?": str}]},
    "rules": {"rules": _RULES},
    "settings": {"narrate": bool, "trusted": [{"id": str, "name": str}]},
    "level": {"id": str, "bounds": (NUMBER,) * 6},
    "section": {"at": (int,) * 3, "palette": [int], "runs?": str},
    "cells": {"cells": [int]},
    "reply": {"ref": int, **_OUTCOME},
    "step": {"batch": int, "index": int, **_OUTCOME},
    "reflex": {"data": dict},
    "event": {"event": str},
    "speech": {"owner": str, "name": str, "text": str},
    "chat": {"sender?": str, "name?": str, "text": str},
    "command": {"id?": int, "command": str},
    "paused": {"on": bool},
    "error": {"reason": str, "message": str},
}
"""A list has any length and a tuple its own. A name that ends in ? may be left out, or null."""
_LINKS_OWN = ("connected", "up", "down")


def checked(message: Message) -> Message:
    """The message, or an `error` in its stead."""
    kind = message.get("type")
    if not isinstance(kind, str) or kind in _LINKS_OWN:
        return _error("type")
    if (path := _fault(message, _SHAPES.get(kind, dict))) is not None:
        return _error(kind + path)
    if kind in ("reply", "step") and not (message["ok"] or message.get("reason")):
        return _error(f"{kind}.reason")
    return message


def _error(path: str) -> Message:
    problem = f"a message from the game was ignored for its bad `{path}`; `aimc doctor` compares the versions"
    return {"type": "error", "reason": Reason.MALFORMED, "message": problem}


def _fault(value: object, shape: object) -> str | None:
    """The path to the first part that does not fit."""
    if shape is NUMBER or shape is int:
        fits = type(value) is int or (shape is NUMBER and type(value) is float)
        return None if fits and isinstance(value, int | float) and abs(value) <= LARGEST else ""
    if isinstance(shape, dict) and isinstance(value, dict):
        for key, inner in shape.items():
            name = key.removesuffix("?")
            if (name == key or value.get(name) is not None) and (path := _fault(value.get(name), inner)) is not None:
                return f".{name}{path}"
        return None
    if isinstance(shape, list | tuple) and isinstance(value, list):
        if isinstance(shape, tuple) and len(value) != len(shape):
            return ""
        return next((f"[]{path}" for each in value if (path := _fault(each, shape[0])) is not None), None)
    return None if type(value) is shape else ""
