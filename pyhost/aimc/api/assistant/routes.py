"""The routes that tell how the assistant is set up, and test its model."""

from typing import ClassVar

from aimc.agent.commands.core.base import Answer, Context, Operation
from aimc.api.assistant.assistant import Assistant
from aimc.support.errors import AimcError
from aimc.support.reasons import Reason


class DescribeAssistant(Operation):
    """Who answers a mention when no MCP client does, and the calls and tokens that the model has used."""

    read_only = True
    assistant: ClassVar[Assistant]

    async def perform(self, context: Context) -> Answer:
        usage = self.assistant.connection.usage
        setup = {"assistant": self.assistant.mode, "answerer": self.assistant.answerer}
        return {"ok": True, **setup, "calls": usage.calls, "tokens": usage.tokens}


class CheckModel(Operation):
    """Call the model once, to test its address, name and key."""

    assistant: ClassVar[Assistant]

    async def perform(self, context: Context) -> Answer:
        try:
            return {"ok": True, "message": await self.assistant.model.check()}
        except AimcError as error:
            return {"ok": False, "message": error.message, "reason": Reason.FAILED}


ROUTES: dict[tuple[str, str], type[Operation]] = {
    ("GET", "/assistant"): DescribeAssistant,
    ("POST", "/assistant/check"): CheckModel,
}
