"""The last guard on the size of a reply. Operations page what can grow; this catches the rest, and says what it cut."""

import json
from typing import Any

REPLY_CHARACTERS = 36_000
"""Under 10,000 tokens, with room for the account of what was cut."""
LEAST_SHARE = 400
MOST_CUTS_NAMED = 12


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def fit(answer: dict[str, Any], characters: int = REPLY_CHARACTERS) -> dict[str, Any]:
    cuts: list[str] = []
    fitted: dict[str, Any] = _shrink(answer, characters, "", cuts)
    if not cuts:
        return answer
    more = [f"and {len(cuts) - MOST_CUTS_NAMED} more cuts"] * (len(cuts) > MOST_CUTS_NAMED)
    advice = "This reply was too large. Ask for less, or get all of it over REST. Left out"
    return fitted | {"truncated": f"{advice}: {'; '.join(cuts[:MOST_CUTS_NAMED] + more)}"}


def fit_text(text: str) -> str:
    over = len(text) - REPLY_CHARACTERS
    return text if over <= 0 else f"{text[:REPLY_CHARACTERS]}… ({over} more characters are left out)"


def _shrink(value: Any, room: int, path: str, cuts: list[str]) -> Any:
    """Small parts are kept whole, and the large ones share the rest. Of very many parts, the first are kept."""
    if len(compact(value)) <= room:
        return value
    where = path[:80] or "the reply"
    if isinstance(value, str):
        kept = value[:room]
        while len(compact(kept)) >= room:
            kept = kept[: len(kept) * (room - 3) // len(compact(kept))]
        cuts.append(f"{len(value) - len(kept)} characters of {where}")
        return kept + "…"
    entries = list(value.items() if isinstance(value, dict) else enumerate(value))
    sizes: list[int] = []
    least = 2
    for key, part in entries:
        frame = len(compact(str(key))) + 2 if isinstance(value, dict) else 1
        size = len(compact(part))
        if least + frame + min(size, LEAST_SHARE) > room:
            cuts.append(f"{len(entries) - len(sizes)} of the {len(entries)} entries of {where}")
            break
        least += frame + min(size, LEAST_SHARE)
        sizes.append(size)
    spare, shares = room - least, {}
    large = sorted((index for index, size in enumerate(sizes) if size > LEAST_SHARE), key=sizes.__getitem__)
    for rank, index in enumerate(large):
        shares[index] = min(sizes[index], LEAST_SHARE + spare // (len(large) - rank))
        spare -= shares[index] - LEAST_SHARE
    parts = {
        key: _shrink(part, shares[index], f"{path}.{key}".lstrip("."), cuts) if index in shares else part
        for index, (key, part) in enumerate(entries[: len(sizes)])
    }
    return parts if isinstance(value, dict) else list(parts.values())
