"""Which operation each MCP tool and each route stands for, besides the agent's commands."""

from aimc.api import queries, scripting, tmux, watching
from aimc.client import reflection
from aimc.client import tools as client
from aimc.commands import QUERIES, looking
from aimc.commands.actions import Status
from aimc.commands.base import Operation
from aimc.commands.building import Build
from aimc.console import tools as console

TOOLS: dict[str, type[Operation]] = {
    "get_state": queries.GetState,
    "get_events": queries.GetEvents,
    "wait_for_events": queries.WaitForEvents,
    "wait_for_task": queries.WaitForTask,
    "send_chat": queries.SendChat,
    "get_blocks": queries.GetBlocks,
    "get_entities": queries.GetEntities,
    "get_players": queries.GetPlayers,
    **QUERIES,
    **tmux.TOOLS,
    **console.TOOLS,
    **client.TOOLS,
    **reflection.TOOLS,
    **scripting.TOOLS,
}

ROUTES: dict[tuple[str, str], type[Operation]] = {
    ("GET", "/state"): queries.GetState,
    ("GET", "/events"): queries.GetWholeLog,
    ("DELETE", "/events"): queries.ClearEvents,
    ("GET", "/events/wait"): queries.WaitForEvents,
    ("GET", "/agent"): Status,
    ("GET", "/agent/parse"): queries.ParseLine,
    ("GET", "/tasks/{taskId}"): queries.WaitForTask,
    ("POST", "/chat"): queries.SendChat,
    ("GET", "/blocks"): queries.GetBlocks,
    ("GET", "/entities"): queries.GetEntities,
    ("GET", "/players"): queries.GetPlayers,
    ("POST", "/build"): Build,
    ("GET", "/region"): looking.ReadRegion,
    ("GET", "/block"): looking.GetBlock,
    ("POST", "/assess"): looking.Assess,
    ("GET", "/view"): looking.View,
    **watching.ROUTES,
    **tmux.ROUTES,
    **console.ROUTES,
    **client.ROUTES,
    **reflection.ROUTES,
    **scripting.ROUTES,
}
