"""Calls the model within the hour's allowance, and turns each failure into one line for the player."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from functools import cached_property

from aimc.api.assistant.model import keys
from aimc.api.assistant.model.chat_api import ChatApi, Completion, HttpFailure, Message, Tool, ToolCall
from aimc.api.assistant.model.endpoint import Endpoint
from aimc.api.operations.truncation import compact
from aimc.support.errors import AimcError
from aimc.support.settings import HostSettings
from aimc.support.text import counted

ANSWER_SECONDS = 60
HOUR_SECONDS = 3600
MOST_CALLS_AN_HOUR = 200
MOST_TOKENS_AN_HOUR = 1_000_000
CHARACTERS_A_TOKEN = 4


class Usage:
    def __init__(self) -> None:
        self.calls = 0
        self.tokens = 0
        self._recent: deque[tuple[float, int]] = deque()

    def add(self, tokens: int) -> None:
        self.calls += 1
        self.tokens += tokens
        self._recent.append((time.monotonic(), tokens))

    def require_room(self) -> None:
        while self._recent and self._recent[0][0] < time.monotonic() - HOUR_SECONDS:
            self._recent.popleft()
        if len(self._recent) >= MOST_CALLS_AN_HOUR or sum(tokens for _, tokens in self._recent) >= MOST_TOKENS_AN_HOUR:
            limit = f"{MOST_CALLS_AN_HOUR} calls or {MOST_TOKENS_AN_HOUR:,} tokens"
            raise AimcError(f"it has reached its limit of {limit} in an hour; /agent commands still work")

    def __str__(self) -> str:
        return f"{counted(self.calls, 'call')} and {self.tokens:,} tokens since the host started"


class Connection:
    def __init__(self, settings: HostSettings) -> None:
        self.usage = Usage()
        self._settings = settings
        self._api: ChatApi | None = None
        self._key = ""

    @cached_property
    def endpoint(self) -> Endpoint:
        """Raises AimcError."""
        return Endpoint.of(self._settings)

    async def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        """Raises AimcError."""
        self.usage.require_room()
        host, tokens = self.endpoint.host, 0
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                # Importing a library takes a second, and the key store may ask the user.
                api = self._api = self._api or await asyncio.to_thread(self._open)
                completion = await api.complete(system, messages, tools)
            sent = compact([system, messages, [vars(tool) for tool in tools], completion.message])
            tokens = completion.tokens or len(sent) // CHARACTERS_A_TOKEN
            return completion
        except HttpFailure as failure:
            # The key is read again next time, as the player may have stored another.
            await self.close()
            raise failure.explained(host, self.endpoint.model, self._key) from None
        except TimeoutError:
            raise AimcError(f"{host} timed out, with no answer in {ANSWER_SECONDS} s") from None
        except ConnectionError:
            advice = "start the model's server, or check modelUrl"
            raise AimcError(f"nothing answers at {self.endpoint.url}; {advice}") from None
        except (LookupError, TypeError, AttributeError, ValueError):
            raise AimcError(f"what {host} sent is not a model's answer; check modelUrl") from None
        finally:
            self.usage.add(tokens)

    def results(self, answers: Sequence[tuple[ToolCall, str]]) -> list[Message]:
        assert self._api, "calls come from a completion"
        return self._api.results(answers)

    async def close(self) -> None:
        api, self._api = self._api, None
        if api:
            await api.close()

    def _open(self) -> ChatApi:
        endpoint = self.endpoint
        self._key = keys.key_for(endpoint.host)
        if self._key and endpoint.url.lower().startswith("http:") and not endpoint.is_local:
            raise AimcError("modelUrl must start with https://, or the key would cross the internet unencrypted")
        if endpoint.api == "anthropic":
            from aimc.api.assistant.model.anthropic_api import AnthropicApi

            return AnthropicApi(endpoint, self._key)
        from aimc.api.assistant.model.openai_api import OpenAiApi

        return OpenAiApi(endpoint, self._key)
