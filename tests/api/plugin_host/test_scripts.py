"""script_run and script_save."""

import mcp
import pytest


def run(bench, code, **fields):
    return bench.power.post("/scripts/run", {"code": code, **fields})


@pytest.mark.parametrize(("path", "more"), [("/scripts/run", {}), ("/scripts/save", {"name": "a"})])
def test_they_need_the_token_and_the_setting(sandbox, path, more):
    body = {"code": "pass", **more}
    assert sandbox.client.request("POST", path, body).status == 403
    answer = sandbox.client.with_token(sandbox.token).post(path, body)
    assert answer["reason"] == "disabled"
    assert "allowScripts" in answer["message"]


async def test_without_the_token_they_are_neither_listed_nor_callable_over_mcp(bench):
    async with mcp.Client(bench.url + "/mcp") as client:
        assert [tool.name for tool in (await client.list_tools()).tools if "script" in tool.name] == []
        assert "token" in (await client.call_tool("script_run", {"code": "pass"})).content[0].text
        assert (await client.call_tool("agent_command", {"type": "script_run", "code": "pass"})).is_error


def test_a_script_prints_returns_and_fails_with_its_own_lines(bench):
    answer = run(bench, '\ufeffasync def main(body):\r\n\tprint("""a\r\n b""")\r\n\treturn {"at": body.position}')
    assert (answer["result"]["output"], answer["result"]["at"]) == ("a\n b\n", [0, 64, 0])
    answer = run(bench, "print('x' * 9999)\n[][0]")
    assert answer["message"] == "script, line 2: IndexError: list index out of range"
    assert len(answer["result"]["output"]) == 4000
    status, answer = bench.power.request("POST", "/scripts/run", {"code": "pass\nif"})
    assert (status, answer["message"]) == (400, "code: line 2: SyntaxError: invalid syntax")


def test_a_script_is_stopped_even_while_it_blocks(bench):
    code = "body.progress('napping')\nawait body.wait(1)\nimport time\ntime.sleep(600)"
    task = run(bench, code, wait=False)["taskId"]
    bench.until(lambda: bench.client.status()["task"]["progress"] == "napping")
    bench.client.must("stop")
    assert bench.client.get(f"/tasks/{task}")["reason"] == "stopped"


def test_a_script_is_kept_only_if_it_loads_and_replaces_nothing_unasked(bench):
    def save(name, code, **fields):
        return bench.power.request("POST", "/scripts/save", {"name": name, "code": code, **fields}).body

    answer = save("greet", "return 'hi'", description='Says """hi""".')
    assert answer["message"] == "saved greet.py; its commands: greet"
    assert '/agent greet: Says """hi""".' in bench.chat("/agent help")
    assert save("greet", "return 'ho'")["reason"] == "exists"
    assert "line 2: SyntaxError" in save("greet", "pass\nbreak", overwrite=True)["message"]
    assert "the name `goto` is taken" in save("goto", "pass")["message"]
    assert {save(name, "pass")["field"] for name in ("../up", "nul", "test_a", "")} == {"name"}
    assert [file.name for file in bench.folder.iterdir()] == ["greet.py"]
    assert bench.run("greet")["message"] == "hi"
    whole = "from aimc.plugin import command\n@command\nasync def greet(body, who: str): return who"
    assert save("greet", whole, overwrite=True)["ok"]
    assert bench.run("greet", who="Alex")["message"] == "Alex"
