"""tmux's names for keys, such as `Enter`, `C-c` and `M-Left`, and what a terminal sends for each."""

import re

from aimc_terminal.errors import TerminalError, quoted

_PLAIN = {"enter": "\r", "escape": "\x1b", "tab": "\t", "btab": "\x1b[Z", "bspace": "\x7f", "space": " "}
_LETTERED = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
_LETTERED |= {f"f{number}": letter for number, letter in enumerate("PQRS", start=1)}
_NUMBERED = {"ic": 2, "dc": 3, "ppage": 5, "npage": 6}
_NUMBERED |= {f"f{number}": code for number, code in enumerate((15, 17, 18, 19, 20, 21, 23, 24), start=5)}
_SYNONYMS = {
    "esc": "escape", "return": "enter", "backspace": "bspace", "insert": "ic", "delete": "dc",
    "pageup": "ppage", "pgup": "ppage", "pagedown": "npage", "pgdn": "npage",
}


def tmux_name(key: str) -> str:
    """Raises TerminalError for an unknown key, whose name tmux would type as text."""
    modifiers, base = _parse(key)
    return "".join(f"{modifier}-" for modifier in sorted(modifiers)) + base


def sequence(key: str, *, application_cursor: bool = False) -> str:
    modifiers, base = _parse(key)
    held = 1 + ("S" in modifiers) + 2 * ("M" in modifiers) + 4 * ("C" in modifiers)
    if base in _NUMBERED:
        return f"\x1b[{_NUMBERED[base]};{held}~" if modifiers else f"\x1b[{_NUMBERED[base]}~"
    if base in _LETTERED:
        lead = f"[1;{held}" if modifiers else "O" if application_cursor or base.startswith("f") else "["
        return f"\x1b{lead}{_LETTERED[base]}"
    text = _PLAIN.get(base, base)
    if "C" in modifiers:
        text = chr(ord(text) & 0x1F)
    return "\x1b" + text if "M" in modifiers else text


def _parse(key: str) -> tuple[set[str], str]:
    parts = re.fullmatch(r"((?:[CMS]-)*)(.+)", re.sub(r"^\^(?=.)", "C-", key), re.IGNORECASE)
    modifiers, base = (set(parts[1].upper()) - {"-"}, parts[2]) if parts else (set(), "")
    if len(base) > 1:
        base = _SYNONYMS.get(base.lower(), base.lower())
    if base in _LETTERED or base in _NUMBERED:
        return modifiers, base
    if "S" in modifiers and (base == "tab" or (len(base) == 1 and base.isalpha())):
        modifiers, base = modifiers - {"S"}, "btab" if base == "tab" else base.upper()
    if "C" in modifiers:
        known = bool(re.fullmatch(r"[@-_a-z]|space", base))
        base = base.lower()
    else:
        known = base in _PLAIN or (len(base) == 1 and base.isprintable())
    if not known or "S" in modifiers:
        examples = "Enter, Escape, Tab, BSpace, Up, PageDown, F1, C-c, M-x or one character"
        raise TerminalError(f"no key {quoted(key)}; a key is such as {examples}", "bad_key")
    return modifiers, base
