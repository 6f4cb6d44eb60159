"""The agent's commands. Each is declared once, and REST, MCP and the reference page all come from that."""

from aimc.agent.commands.actions import Despawn, Equip, Give, Look, Narrate, Rename, Say, Spawn, Status, Stop, Trust
from aimc.agent.commands.batch import Batch
from aimc.agent.commands.building import Build
from aimc.agent.commands.combat import Attack, Guard
from aimc.agent.commands.core.base import Command
from aimc.agent.commands.core.registry import COMMANDS, QUERIES, parse_command
from aimc.agent.commands.farming import Harvest
from aimc.agent.commands.handwork import Collect, Craft, Gather, Mine, Place
from aimc.agent.commands.looking import Assess, GetBlock, ReadRegion, View
from aimc.agent.commands.moving import Come, Follow, Goto
from aimc.agent.commands.obtaining import DescribeRecipe, Obtain
from aimc.agent.commands.remembering import Forget, Recall, Remember
from aimc.agent.commands.searching import Find
from aimc.agent.commands.storage import Containers, Deposit, Home, Inspect, Smelt, Withdraw
from aimc.agent.commands.supervising import TaskCancel, TaskStatus, TaskWait
from aimc.agent.commands.zones import Protect, Unprotect

__all__ = ["COMMANDS", "QUERIES", "parse_command"]

_ALL: tuple[type[Command], ...] = (
    *(Spawn, Despawn, Status, Stop),
    *(Come, Goto, Follow, Mine, Gather, Place, Collect, Craft),
    *(Obtain, DescribeRecipe),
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
