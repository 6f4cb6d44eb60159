"""The player's terminal sessions, with the defaults from their settings."""

from aimc.api.terminal_bridge.claude import Claude
from aimc.support.settings import SECRETS, HostSettings
from aimc_terminal import programs
from aimc_terminal.sessions import Sessions, check_name

# The mod starts the host with these, and sessions must have their colours.
FOR_THE_LOG = ("NO_COLOR", "PYTHONIOENCODING")


class Terminal:
    """Each call may block, and raises TerminalError."""

    def __init__(self, settings: HostSettings, claude: Claude) -> None:
        programs.widen_path()
        programs.withhold(*SECRETS, *FOR_THE_LOG)
        self.sessions = Sessions(settings.tmux_binary)
        self.default_session = settings.default_session
        self.default_command = settings.default_command
        self._claude = claude

    def create(self, name: str, command: str | None, *size: int) -> None:
        """None is the default command, and an empty one is the user's shell."""
        check_name(name)
        self.sessions.create(name, *self._claude.prepare(self.default_command if command is None else command), *size)

    def close(self) -> None:
        self.sessions.close()
