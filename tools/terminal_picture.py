"""Draws Claude Code's first screen from the core's grid, by the layout code of the game's screen.

    python -m tools.terminal_picture UNIFONT.hex docs/images/terminal.png
"""

import argparse
import base64
import json
import shlex
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aimc.sandbox import SandboxOptions, start_sandbox
from aimc.support.errors import AimcError
from buildtools import node
from tools.terminal_player import at_screen, lines, private_tmux, tmux

COLUMNS, ROWS = 114, 20
ORDER = "Get me a diamond pickaxe, then come back here"


@contextmanager
def offline_claude(home: Path, data_dir: Path, mock: str = "", **settings: Any) -> Iterator[str]:
    """A command for the tests' Claude Code, past its one-time questions, with no account and no way out.

    `mock` is the address of a stand-in for the model's API.
    """
    programs = sorted(node.CLIENTS.glob("node_modules/@anthropic-ai/claude-code-*/claude"))
    if not programs:
        raise AimcError("Claude Code is missing; `python3 dev.py test` installs it where npm is on PATH")
    trusted = {str(data_dir / "claude"): {"hasTrustDialogAccepted": True}}
    answers = {"hasCompletedOnboarding": True, "theme": "dark", "projects": trusted, **settings}
    (home / ".claude.json").write_text(json.dumps(answers), "utf-8")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        variables = f"HTTPS_PROXY=http://127.0.0.1:{deaf.getsockname()[1]} NO_PROXY=127.0.0.1 PATH=/usr/bin:/bin"
        variables += " CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 LANG=C.UTF-8 TERM=$TERM COLORTERM=truecolor"
        variables += f" ANTHROPIC_BASE_URL={mock} ANTHROPIC_AUTH_TOKEN=made-up" if mock else ""
        yield f"env -i HOME={shlex.quote(str(home))} {variables} {shlex.quote(str(programs[0]))}"


def draw(font: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder, private_tmux():
        home = Path(folder)
        data_dir = home / "minecraft" / "config" / "aimc"
        # The usual status line has the machine's name and the time.
        tmux("set-option", "-g", "status-right", "")
        with (
            start_sandbox(SandboxOptions(world="flat"), data_dir=data_dir) as sandbox,
            at_screen(sandbox.game.gateways[0]) as player,
            offline_claude(home, data_dir) as claude,
        ):
            player.text_size = 32
            player.open("", COLUMNS, ROWS, command=claude, create=True)
            player.sees("Claude Code v")
            player.type(ORDER)
            player.sees(ORDER)
            player.settle(1000)
            used = {f"{ord(each):04X}" for each in "".join(lines(player.look()))}
            glyphs = [line for line in font.read_text("ascii").split() if line < "01" or line.split(":")[0] in used]
            return base64.b64decode(player.gateway.call("picture", "\n".join(glyphs))["png"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path, help="GNU Unifont in its hex format, which the game draws with too")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    options.out.write_bytes(draw(options.font))
