"""Anthropic's Messages API."""

from collections.abc import Sequence
from typing import Any

import anthropic

from aimc.api.assistant.model.chat_api import (
    MOST_REPLY_TOKENS,
    NO_KEY,
    Completion,
    HttpFailure,
    Message,
    Tool,
    ToolCall,
)
from aimc.api.assistant.model.endpoint import Endpoint

_COUNTED = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicApi:
    def __init__(self, endpoint: Endpoint, key: str) -> None:
        self._model = endpoint.model
        http = anthropic.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not endpoint.is_local)
        self._client = anthropic.AsyncAnthropic(
            base_url=endpoint.url, api_key=key or NO_KEY, max_retries=0, http_client=http
        )

    async def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        request: dict[str, Any] = {
            "model": self._model,
            # The tools and this text are most of each call, and cost a tenth once they are cached.
            "system": [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}],
            # It may answer with nothing, but refuses to be sent that back.
            "messages": [message for message in messages if message["content"]],
            "tools": [{"name": it.name, "description": it.description, "input_schema": it.schema} for it in tools],
            "max_tokens": MOST_REPLY_TOKENS,
        }
        try:
            answer = (await self._client.messages.create(**request)).to_dict(warnings=False)
        except anthropic.APIStatusError as error:
            raise HttpFailure(error.status_code, error.body) from None
        except anthropic.APITimeoutError:
            raise TimeoutError from None
        except anthropic.APIConnectionError:
            raise ConnectionError from None
        blocks = [block for block in answer["content"] if block["type"] != "text" or block["text"].strip()]
        uses = [block for block in blocks if block["type"] == "tool_use"]
        return Completion(
            {"role": "assistant", "content": blocks},
            " ".join(block["text"] for block in blocks if block["type"] == "text"),
            [ToolCall(block["id"], block["name"], block.get("input")) for block in uses],
            sum(int((answer.get("usage") or {}).get(kind) or 0) for kind in _COUNTED),
        )

    def results(self, answers: Sequence[tuple[ToolCall, str]]) -> list[Message]:
        blocks = [{"type": "tool_result", "tool_use_id": call.id, "content": text} for call, text in answers]
        return [{"role": "user", "content": blocks}]

    async def close(self) -> None:
        await self._client.close()
