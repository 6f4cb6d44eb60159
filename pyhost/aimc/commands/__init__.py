"""The agent's commands. Each is declared once, and REST, MCP and the reference page all come from that."""

from collections.abc import Mapping

from aimc.commands.actions import Despawn, Equip, Give, Look, Narrate, Rename, Say, Spawn, Status, Stop, Trust
from aimc.commands.base import Command
from aimc.commands.batch import Batch
from aimc.commands.building import Build
from aimc.commands.combat import Attack, Guard
from aimc.commands.farming import Harvest
from aimc.commands.forms import squash
from aimc.commands.jobs import Collect, Come, Craft, Follow, Gather, Goto, Mine, Place
from aimc.commands.looking import Assess, GetBlock, ReadRegion, View
from aimc.commands.obtaining import Obtain, Recipe
from aimc.commands.remembering import Forget, Recall, Remember
from aimc.commands.searching import Find
from aimc.commands.storage import Containers, Deposit, Home, Inspect, Smelt, Withdraw
from aimc.commands.supervising import TaskCancel, TaskStatus, TaskWait
from aimc.commands.zones import Protect, Unprotect
from aimc.errors import BadInput
from aimc.text import did_you_mean, quote

_ALL: tuple[type[Command], ...] = (
    *(Spawn, Despawn, Status, Stop),
    *(Come, Goto, Follow, Mine, Gather, Place, Collect, Craft),
    *(Obtain, Recipe),
    *(Containers, Inspect, Deposit, Withdraw, Smelt, Home),
    *(Harvest, Build),
    *(Attack, Guard),
    *(Protect, Unprotect),
    *(Remember, Recall, Forget, Find),
    *(Equip, Give, Say, Look, Rename, Narrate, Trust),
)
COMMANDS = {command.type: command for command in _ALL}
_BARE: tuple[type[Command], ...] = (ReadRegion, GetBlock, Assess, View, TaskStatus, TaskWait, TaskCancel, Batch)
QUERIES = {query.type: query for query in _BARE}
"""They are sent like commands, but their tools have no `agent_` in front, and they cannot be typed in the game."""


def parse_command(raw: Mapping[str, object]) -> Command:
    """Raises BadInput."""
    listing = f"; the commands are: {', '.join(COMMANDS | QUERIES)}"
    key = next((key for key in raw if squash(key) == "type"), "type")
    name = raw.get(key)
    if not isinstance(name, str):
        raise BadInput("type", f"must name a command{listing}")
    command = next((each for known, each in (COMMANDS | QUERIES).items() if squash(known) == squash(name)), None)
    if command is None:
        raise BadInput("type", f"no command {quote(name)}{did_you_mean(name.lower(), COMMANDS | QUERIES) or listing}")
    return command.parse({field: value for field, value in raw.items() if field != key})
