"""The agent's commands. Each is declared once, and REST, MCP and the reference page all come from that."""

from aimc.commands.actions import Despawn, Equip, Give, Look, Narrate, Rename, Say, Spawn, Status, Stop, Trust
from aimc.commands.base import Command
from aimc.commands.batch import Batch
from aimc.commands.building import Build
from aimc.commands.combat import Attack, Guard
from aimc.commands.farming import Harvest
from aimc.commands.handwork import Collect, Craft, Gather, Mine, Place
from aimc.commands.looking import Assess, GetBlock, ReadRegion, View
from aimc.commands.moving import Come, Follow, Goto
from aimc.commands.obtaining import Obtain, Recipe
from aimc.commands.registry import COMMANDS, QUERIES, parse_command
from aimc.commands.remembering import Forget, Recall, Remember
from aimc.commands.searching import Find
from aimc.commands.storage import Containers, Deposit, Home, Inspect, Smelt, Withdraw
from aimc.commands.supervising import TaskCancel, TaskStatus, TaskWait
from aimc.commands.zones import Protect, Unprotect

__all__ = ["COMMANDS", "QUERIES", "parse_command"]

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
_BARE: tuple[type[Command], ...] = (ReadRegion, GetBlock, Assess, View, TaskStatus, TaskWait, TaskCancel, Batch)
COMMANDS.update((command.type, command) for command in _ALL)
QUERIES.update((query.type, query) for query in _BARE)
