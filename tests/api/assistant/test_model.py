"""The loop for a chat model, against mock endpoints. They show the protocol, and nothing of how well a model plays."""

import asyncio
import io
import json
import logging
import socket
import subprocess
import sys

import pytest
from aiohttp import web

from aimc.api.assistant.model import connection, loop
from aimc.api.assistant.model.endpoint import Endpoint
from aimc.api.operations.registry import TOOLS
from aimc.cli import main
from aimc.support.errors import AimcError
from aimc.support.settings import MODEL_KEY, HostSettings
from tests.support.linked import eventually

KEY = "sk-made-up-for-the-mock"
both_apis = pytest.mark.parametrize("name", ["gpt-mock", pytest.param("claude-mock", marks=pytest.mark.slow)])


def error(status, kind, message):
    return web.json_response({"type": "error", "error": {"type": kind, "message": message}}, status=status)


def tool_names(request):
    return {tool.get("function", tool)["name"] for tool in request["tools"]}


@both_apis
async def test_it_is_called_for_a_mention_and_for_the_end_of_its_own_task_and_no_more(start, model, name, monkeypatch):
    monkeypatch.setenv(MODEL_KEY, KEY)
    bob = await start(modelUrl=model.url, model=name)
    model.script = [[("agent_come", {})], "<think>hm</think>On my way.", "Here I am."]
    assert [await bob.answers("get over here"), await bob.says()] == ["On my way.", "Here I am."]
    assert bob.context.game.agent.z < 2
    first, second, third = (json.dumps(request["messages"]) for request in model.requests)
    assert ("get over here" in first, "started: come" in second, "task_done" in third) == (True, True, True)
    assert KEY in (model.headers[0].get("x-api-key") or model.headers[0]["Authorization"])
    await bob.context.game.link.chat("talk that is not for Bob")
    await bob.command("goto", x=0, y=64, z=3, wait=True)
    assert await bob.answers("usage") == "The model has used 3 calls and 300 tokens since the host started."


@both_apis
async def test_each_failure_gives_one_clear_line_and_the_key_is_in_none(start, model, name, monkeypatch, caplog):
    monkeypatch.setenv(MODEL_KEY, KEY)
    caplog.set_level(logging.INFO)
    bob = await start(modelUrl=model.url, model=name)
    failures = [
        (error(401, "authentication_error", f"bad key {KEY}"), "refused the key"),
        (error(429, "insufficient_quota", "You exceeded your current quota"), "quota or credit at 127.0.0.1 is spent"),
        (error(400, "invalid_request_error", "Your credit balance is too low"), "is spent"),
        (error(402, "billing_error", "pay"), "is spent"),
        (error(429, "rate_limit_error", "slow down"), "rate limit"),
        (error(404, "not_found_error", "no such model"), f"has no model `{name}`"),
        (error(500, "api_error", f"oops with {KEY}"), "error 500 (oops with ***)"),
        (web.Response(text="<html>a router's page</html>"), "is not a model's answer"),
        ([("agent_follow", {}), ("agent_goto", '{"x": 1,')], "malformed tool call: the arguments of agent_goto"),
        ([("tmux_send", {"text": "ls"})], "malformed tool call: there is no tool `tmux_send`"),
        ([("agent_trust", {"player": "Steve"})], "there is no tool `agent_trust`"),
        ('<tool_call>{"name": "agent_come"', "malformed tool call, as plain text"),
        ("", "its answer was empty"),
        (asyncio.Event(), "timed out"),
    ]
    for calls, (step, words) in enumerate(failures, start=1):
        if words == "timed out":
            monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.3)
        model.script = [step]
        line = await bob.answers("do something")
        assert (line.startswith("The model failed: "), words in line) == (True, True), line
        assert (await bob.is_done_talking(), len(model.requests), bob.tasks) == (True, calls, [])
    assert KEY not in caplog.text + json.dumps(bob.context.events.read(0, 999, bool).events)


@pytest.mark.slow
async def test_a_server_that_is_not_running_is_named(start):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        bob = await start(modelUrl=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "start the model's server" in await bob.answers("hello")


@pytest.mark.parametrize(("size", "is_small"), [("qwen3:8b", True), ("llama-3.3-70b", False)])
async def test_it_is_offered_play_tools_only_and_a_small_model_fewer(start, model, size, is_small):
    bob = await start(modelUrl=model.url, model=size)
    await bob.answers("hello")
    offered = tool_names(model.requests[0])
    assert ("agent_obtain" in offered, "agent_build" in offered, len(offered) < 12) == (True, not is_small, is_small)
    assert not offered & {"send_chat", "agent_trust", *(name for name, tool in TOOLS.items() if tool.needs_token)}


async def test_a_wrong_field_is_explained_to_it_and_its_tasks_run_in_turn(start, model):
    bob = await start(modelUrl=model.url)
    model.script = [[("agent_obtain", {"item": "torhc"})], [("agent_follow", {}), ("agent_guard", {})]]
    await bob.answers("light")
    assert "did you mean `torch`" in model.requests[1]["messages"][-1]["content"]
    assert bob.tasks == ["follow the owner", "guard the owner"]


@pytest.mark.slow
async def test_history_calls_and_tokens_are_bounded(start, model, monkeypatch):
    bob = await start(modelUrl=model.url)
    model.script = [[("get_state", {})]] * 9
    assert "had not finished after 6 calls" in await bob.answers("think hard")
    model.script = ["word " * 40] * 9
    for _ in range(9):
        await bob.answers("talk " * 40)
    sizes = [len(json.dumps(request["messages"][1:-1])) for request in model.requests[6:]]
    assert 0 < sizes[1] < sizes[-1] == sizes[-2] < 1.1 * loop.MOST_HISTORY_CHARACTERS_IF_SMALL
    for limit, used in (("MOST_CALLS_AN_HOUR", 15), ("MOST_TOKENS_AN_HOUR", 1500)):
        with monkeypatch.context() as patch:
            patch.setattr(connection, limit, used)
            assert "has reached its limit" in await bob.answers("more")
    assert len(model.requests) == 15


@pytest.mark.slow
async def test_a_model_that_keeps_starting_tasks_is_not_called_for_ever(start, model, monkeypatch):
    monkeypatch.setattr(loop, "MOST_TURNS_UNASKED", 2)
    bob = await start(modelUrl=model.url)
    model.script = [[("agent_come", {})], ""] * 9
    assert (await bob.answers("come")).startswith("Done: ")
    assert len(model.requests) == 6


async def test_a_stop_ends_the_task_and_the_call_under_way_without_asking_the_model(start, model):
    bob, slow = await start(modelUrl=model.url), asyncio.Event()
    model.script = [slow]
    await bob.command("follow")
    await bob.hears("build a castle")
    await eventually(lambda: model.requests)
    await bob.hears("and a moat")
    await bob.hears("STOP!")
    assert bob.tasks == []
    slow.set()
    assert await bob.says() == "Stopped."
    assert (await bob.is_done_talking(), len(model.requests), bob.tasks) == (True, 1, [])


@pytest.mark.slow
async def test_a_stored_key_goes_to_its_own_host_and_no_other_key_goes_anywhere(start, model, monkeypatch, key_store):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-for-another-program")
    bob = await start(modelUrl=model.url)
    for host, sent in (("localhost", "Bearer none"), ("127.0.0.1", f"Bearer {KEY}")):
        monkeypatch.setattr(sys, "stdin", io.StringIO(f"{KEY}\r\n"))
        assert main(["key", f"http://{host}/v1"]) == 0
        model.script = [error(401, "authentication_error", "no")]
        await bob.answers("hello")
        assert model.headers[-1]["Authorization"] == sent
    assert (main(["key", "http://localhost", "--forget"]), list(key_store.kept)) == (0, [("aimc", "127.0.0.1")])


@pytest.mark.parametrize(("url", "name", "expected"), [
    ("http://localhost:11434", "qwen3:32b", ("openai", "http://localhost:11434/v1", False)),
    (" http://localhost:8080/v1/chat/completions/ ", "", ("openai", "http://localhost:8080/v1", True)),
    ("https://models.example/api/v1", "anthropic/claude-x", ("openai", "https://models.example/api/v1", False)),
    ("https://models.example/v1/messages", "other", ("anthropic", "https://models.example", False)),
    ("", "claude-x", ("anthropic", "https://api.anthropic.com", False)),
])  # fmt: skip
def test_an_address_works_as_people_paste_it(url, name, expected):
    endpoint = Endpoint.of(HostSettings(model_url=url, model=name))
    assert (endpoint.api, endpoint.url, endpoint.is_small) == expected


@pytest.mark.parametrize("url", ["", "localhost:11434", "http://x:port", f"https://a:{KEY}@x", f"https://x?key={KEY}"])
def test_a_wrong_address_is_explained_and_not_quoted(url):
    with pytest.raises(AimcError, match="modelUrl") as raised:
        Endpoint.of(HostSettings(model_url=url, model="any"))
    assert KEY not in str(raised.value)


@pytest.mark.slow
def test_a_host_loads_no_models_library_until_it_is_used():
    probe = f"import sys; sys.path[:] = {sys.path!r}; import aimc.app.host; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert loaded & {"aiohttp", "openai", "anthropic", "keyring"} == {"aiohttp"}


@pytest.mark.slow
async def test_the_doctor_tests_the_connection(new_sandbox, model, monkeypatch, capsys):
    monkeypatch.setenv(MODEL_KEY, KEY)
    monkeypatch.setattr("aimc_terminal.programs.widen_path", lambda: None)
    sandbox = new_sandbox(rules={"modelUrl": model.url, "model": "claude-mock"})
    model.script = ["Yes.", error(401, "authentication_error", "no")]
    for status, words in ((0, "ok   model    claude-mock answers at"), (1, "FAIL model    127.0.0.1 refused the key")):
        assert await asyncio.to_thread(main, ["doctor", "--url", sandbox.url]) == status
        assert words in capsys.readouterr().out
    files = [file for file in sandbox.running.data_dir.rglob("*") if file.is_file()]
    assert {KEY.encode() in file.read_bytes() for file in files} == {False}
