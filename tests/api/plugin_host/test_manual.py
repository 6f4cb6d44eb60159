"""docs/plugins.md and the shipped examples, run as they are written."""

import json
import re
from pathlib import Path

import mcp
import pytest

from aimc import plugin

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
PILLAR, HANDLER, TEST, SCRIPT = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def use(where):
    return re.search(rf"\| {where} \| `(.*)` \|", MANUAL)[1]


@pytest.mark.slow
async def test_the_example_works_in_all_three_interfaces_and_survives_edits(bench):
    bench.hold("dirt 64")
    bench.write("pillar.py", PILLAR.encode())
    bench.until(lambda: "/agent pillar <at> <item> [height]: Stack blocks on a spot." in bench.chat("/agent help"))
    assert "pillar" not in bench.alex.chat("/agent help")["output"]

    assert bench.chat(use("In the game")) == "started: pillar 3 64 -3 dirt 2"
    bench.until(lambda: any(entry.get("event") == "task_done" for entry in bench.events()))
    assert bench.client.post("/agent", json.loads(use("`POST /agent`")))["result"]["placed"] == {"minecraft:dirt": 2}
    async with mcp.Client(bench.url + "/mcp") as client:
        [tool] = [tool for tool in (await client.list_tools()).tools if tool.name == "agent_pillar"]
        assert tool.input_schema["required"] == ["at", "item"]
        assert "## `pillar` (task)" in (await client.read_resource("aimc://commands")).contents[0].text
        answer = await client.call_tool(tool.name, json.loads(use("The MCP tool `agent_pillar`")))
        assert answer.structured_content["message"] == "built a pillar of 2"
    bench.client.run(*(f"execute if block {x} 65 {z} dirt" for x, z in ((3, -3), (3, 0), (-3, 0))))

    def message():
        return bench.run("pillar", at="0 64 5", item="dirt", height=0)["message"]

    bench.write("pillar.py", PILLAR.replace("built", "raised").encode())
    bench.until(lambda: message() == "raised a pillar of 0")
    bench.write("pillar.py", PILLAR.replace("(height):", "(height)").encode())
    bench.until(bench.errors)
    [error] = bench.errors()
    assert (error["reason"], Path(error["file"]).name, error["line"]) == ("plugin_error", "pillar.py", 7)
    assert message() == "raised a pillar of 0"
    (bench.folder / "pillar.py").unlink()
    bench.until(lambda: "pillar" not in bench.chat("/agent help"))
    assert message().startswith("type: no command `pillar`")


def test_the_handler_and_the_script(bench):
    bench.install("answer.py", HANDLER.encode())
    bench.alex.chat("where are you?")
    bench.chat("where are you?")
    bench.until(bench.said)
    bench.chat("/setblock 3 64 0 oak_log")
    answer = bench.power.post("/scripts/run", {"code": SCRIPT})
    assert (answer["message"], answer["result"]["broken"]) == ("1 logs were in sight", {"minecraft:oak_log": 1})
    assert bench.said() == ["At 0 64 0"]


@pytest.mark.slow
def test_the_test_passes_with_the_shipped_fixture(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pillar.py").write_text(PILLAR)
    scope, sandbox = {}, request.getfixturevalue("aimc_sandbox")
    exec(TEST, scope)
    scope["test_pillar"](sandbox)

    Path("pillar.py").write_text(PILLAR + "oops")
    with pytest.raises(pytest.fail.Exception, match=r"pillar\.py, line 10: NameError"):
        sandbox.load("pillar.py")
    with pytest.raises(pytest.fail.Exception, match=r"the host ignores test_pillar\.py"):
        sandbox.load(Path("pillar.py").rename("test_pillar.py"))


def test_every_public_name_is_in_the_manual():
    members = [name for kind in (plugin.Body, plugin.World) for name in vars(kind) if not name.startswith("_")]
    assert [name for name in (*plugin.__all__, *members) if not re.search(rf"\b{name}\b", MANUAL, re.IGNORECASE)] == []


def test_the_example_commands(bench):
    bench.load(ROOT / "config" / "plugins" / "chores.py")
    bench.client.run("setblock 4 64 2 chest", "item replace block 4 64 2 container.0 with torch 12")
    assert bench.run("bring", item="torch", count=2)["message"] == "brought 2 minecraft:torch"
    assert bench.run("torches")["reason"] == "missing_items"
    bench.run("withdraw", x=4, y=64, z=2)
    bench.chat("/tp @e[type=aimc:agent] 1.5 64 0.5")
    assert bench.run("torches")["result"]["placed"] == {"minecraft:torch": 9}
    assert bench.run("bring", item="torch", count=5)["message"] == "found only 1 of 5 minecraft:torch"


def test_the_example_handlers(bench):
    bench.chat("/time set day")
    bench.load(ROOT / "config" / "plugins" / "companion.py")
    for order, task in (("Bob, follow me", True), ("@bob stay!", False)):
        bench.chat(order)
        bench.until(lambda: bool(bench.client.status()["task"]) == task)  # noqa: B023
    bench.ticks(200)
    bench.chat("/time set night")
    bench.ticks(200)
    bench.chat("/time set day")
    assert (bench.said(), bench.errors()) == (["It is getting dark."], [])
