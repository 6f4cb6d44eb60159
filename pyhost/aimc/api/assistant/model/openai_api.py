"""OpenAI's Chat Completions API, which Ollama, llama.cpp, OpenRouter and most others speak too."""

from collections.abc import Sequence
from typing import Any

import openai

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


class OpenAiApi:
    def __init__(self, endpoint: Endpoint, key: str) -> None:
        self._endpoint = endpoint
        http = openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not endpoint.is_local)
        self._client = openai.AsyncOpenAI(base_url=endpoint.url, api_key=key or NO_KEY, max_retries=0, http_client=http)

    async def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        # OpenAI's newer models refuse the old name, and other servers know only that one.
        limit = "max_completion_tokens" if self._endpoint.host == "api.openai.com" else "max_tokens"
        functions = [{"name": tool.name, "description": tool.description, "parameters": tool.schema} for tool in tools]
        request: dict[str, Any] = {
            "model": self._endpoint.model,
            "messages": [{"role": "system", "content": system}, *messages],
            "tools": [{"type": "function", "function": function} for function in functions],
            limit: MOST_REPLY_TOKENS,
        }
        try:
            answer = (await self._client.chat.completions.create(**request)).to_dict(warnings=False)
        except openai.APIStatusError as error:
            raise HttpFailure(error.status_code, error.body) from None
        except openai.APITimeoutError:
            raise TimeoutError from None
        except openai.APIConnectionError:
            raise ConnectionError from None
        if failure := answer.get("error"):
            # OpenRouter answers 200 before it knows how its provider fared.
            raise HttpFailure(int(failure["code"]), failure)
        given = answer["choices"][0]["message"]
        text, calls = given.get("content") or "", given.get("tool_calls") or []
        kept = {key: given[key] for key in ("tool_calls", "reasoning_content", "reasoning_details") if given.get(key)}
        return Completion(
            {"role": "assistant", "content": text, **kept},
            text,
            [ToolCall(call.get("id"), call["function"]["name"], call["function"].get("arguments")) for call in calls],
            int((answer.get("usage") or {}).get("total_tokens") or 0),
        )

    def results(self, answers: Sequence[tuple[ToolCall, str]]) -> list[Message]:
        return [{"role": "tool", "tool_call_id": call.id, "content": text} for call, text in answers]

    async def close(self) -> None:
        await self._client.close()
