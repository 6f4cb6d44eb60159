"""Starts Claude Code with this host as its only MCP server, at the play level of trust."""

import json
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from aimc.support.files import write_private
from aimc.support.settings import SECRETS
from aimc_terminal import programs
from aimc_terminal.errors import TerminalError, quoted

SERVER = "minecraft"
# The token's files. One slash starts from the folder of the settings that hold the rule, and two from the root.
DENIED = [f"{tool}({path})" for path in ("/**/token", "//**/aimc-client*.toml*") for tool in ("Read", "Edit")]

# The session would close on the words that say why it failed. Ctrl+Z leaves no shell to resume from, so `fg` does.
_STAY_ON_FAILURE = (
    '"$@"; while status=$?; [ $status -gt 144 ]; do fg; done; '
    '[ $status = 0 ] || { echo "Claude Code has failed. Enter closes this session."; read -r _; }'
)
# A program's name: at the start of a command, or after `&&`, `;`, `exec` or a variable.
_PROGRAM = re.compile(rf"(?:^|[;&|])\s*(?:(?:\w+=[^\s;&|]*|exec|env(?: -i)?)\s+)*({programs.WORD})(?=[\s;&|]|$)")
_CLAUDE = re.compile(r"""(?:.*[/\\]|["'])?claude(?:\.exe|\.cmd)?["']?""")


@dataclass(frozen=True)
class Claude:
    """`token` is the play token, if this host needs one."""

    data_dir: Path
    url: str
    token: str | None = field(repr=False)

    def prepare(self, command: str) -> tuple[str, Path]:
        """The command to run instead, and its folder. One that does not run `claude` is left as it is."""
        found = next((each for each in _PROGRAM.finditer(command) if _CLAUDE.fullmatch(each[1])), None)
        if found is None:
            return command, Path.home()
        if (program := programs.find(found[1])) is None:
            raise TerminalError(f"{quoted(found[1])} was not found; {programs.CLAUDE_ADVICE}", "no_program")
        # Claude Code reads its own folder without asking, so that is not the one that has the token.
        data = self.data_dir.absolute()
        folder, config, settings = data / "claude", data / "claude-mcp.json", data / "claude-settings.json"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        server = {"type": "http", "url": f"{self.url}/mcp", "headers": headers}
        try:
            folder.mkdir(exist_ok=True)
            write_private(config, json.dumps({"mcpServers": {SERVER: server}}))
            write_private(settings, json.dumps({"permissions": {"deny": DENIED}}))
        except OSError as error:
            raise TerminalError(f"cannot write to {self.data_dir}: {error.strerror}", "not_started") from error
        # The strict flag shuts out a server that the user has added with the token. It also ends the lists before it.
        options = ["--settings", str(settings), "--allowedTools", f"mcp__{SERVER}"]
        options += ["--mcp-config", str(config), "--strict-mcp-config"]
        return command[: found.start(1)] + _invocation([program, *options]) + command[found.end(1) :], folder


def _invocation(words: list[str]) -> str:
    if programs.WINDOWS:
        return " ".join(f'"{word}"' for word in words)
    # A tmux server that was running already has an environment of its own.
    unset = [word for name in SECRETS for word in ("-u", name)]
    return shlex.join(["env", *unset, "CLAUDE_CODE_TMUX_TRUECOLOR=1", "/bin/sh", "-mc", _STAY_ON_FAILURE, "sh", *words])
