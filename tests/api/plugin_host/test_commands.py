"""Plugins' commands: their fields, steps, time and cancelling."""

from pathlib import Path


def test_fields_are_read_and_checked_like_a_built_ins(bench):
    bench.install("echo.py", """
        @command(task=False)
        async def echo(body, x: int, y: int, z: int, side: Literal["Up", "down"], loud: bool = False,
                       tree_count: Annotated[int, range(1, 9)] = 1, of: BlockName | None = None, json=""):
            return {"message": repr([x, y, z, side, loud, tree_count, of, json]), "task": body.task}
        """)
    assert bench.chat("/agent echo ~ ~1 5 up on 3 wood two words") == "[0, 65, 5, 'Up', True, 3, 'wood', 'two words']"
    bench.client.must("follow")
    given = {"x": 1, "y": "2", "z": 3, "side": "DOWN"}
    answer = bench.client.must("echo", **given)
    assert answer["message"] == "[1, 2, 3, 'down', False, 1, None, '']"
    assert answer["data"] == {"task": "follow the owner"}
    assert bench.run("echo", **given, tree_count=9)["message"] == "treeCount: must be at most 8, not `9`"
    assert "did you mean `wood`" in bench.run("echo", **given, of="woood")["message"]


def test_a_file_saved_on_windows_loads(bench):
    source = 'from aimc.plugin import command\n@command(task=False)\nasync def hello(body):\n\treturn """Zoë\nhere"""\n'
    assert bench.install("hello.py", source.replace("\n", "\r\n").encode("utf-8-sig"))["state"] == "loaded"
    assert bench.client.must("hello")["message"].split() == ["Zoë", "here"]


def test_steps_have_results_of_their_own_that_add_up(bench):
    bench.hold("oak_log 2")
    bench.install("steps.py", """
        @command
        async def planks(body):
            return (await body.run("craft", item="oak_planks", count=4)).message

        @command
        async def twice(body):
            both = await body.run("batch", commands=[{"type": "planks"}] * 2)
            said = [each["message"] for each in both.data["results"]]
            try:
                await body.run("planks")
            except Failed as failure:
                said.append(failure.reason)
            others = [entity.type for entity in await body.world.entities(1)]
            return {"said": said, "has": body.count("oak_planks"), "others": others, "gained": "forged"}

        @command
        async def endless(body):
            await body.run("endless")
        """)
    result = bench.run("twice")["result"]
    assert result["said"] == [*["crafted 4 oak_planks from 1 oak_log"] * 2, "missing_items"]
    assert (result["has"], result["others"], result["gained"]) == (8, [], {"minecraft:oak_planks": 8})
    assert [entry["event"] for entry in bench.events()] == ["task_done"]
    assert bench.run("endless")["reason"] == "too_deep"


def test_obtain_is_a_step_like_any_other(bench):
    bench.chat("/fill 4 64 0 4 65 0 oak_log")
    code = 'return (await body.run("obtain", item="stick", count=4)).data["gained"]'
    answer = bench.power.post("/scripts/run", {"code": code})
    assert answer["result"]["minecraft:stick"] == answer["result"]["gained"]["minecraft:stick"] == 4


def test_build_is_a_step_but_command_mode_needs_the_token(bench):
    bench.hold("dirt 3")
    shape = '{"shape": "line", "from": at, "to": at.offset(2), "block": "dirt"}'
    code = f'await body.run("build", mode=mode, shapes=[{shape}])'
    bench.install("line.py", f"\n@command\nasync def line(body, at: Pos, mode='survival'):\n    {code}\n")
    assert bench.run("line", at=[0, 64, 3])["result"]["placed"] == {"minecraft:dirt": 3}
    assert "needs the token" in bench.run("line", at=[0, 64, 5], mode="command")["message"]
    assert bench.power.post("/scripts/run", {"code": f"mode, at = 'command', Pos(0, 64, 5)\n{code}"})["ok"]
    bench.chat("/execute if block 2 64 5 dirt")


def test_time_is_counted_in_ticks_however_long_it_thinks(bench):
    bench.install("slow.py", """
        @command
        async def slow(body):
            for ticks in (1, 7, 33):
                time.sleep(0.1)
                await body.wait(ticks)
        """)
    assert bench.run("slow")["result"]["ticks"] == 41


def test_a_task_that_ignores_its_cancelling_has_lost_the_body(bench, tmp_path):
    bench.install("stubborn.py", """
        @command
        async def stubborn(body, note: str):
            for _ in range(3):
                try:
                    await body.run("follow")
                except BaseException as error:
                    with open(note, "a") as file:
                        print(type(error).__name__, file=file)
        """)
    note = tmp_path / "note"
    task = bench.client.must("stubborn", note=str(note))["taskId"]
    bench.until(lambda: bench.client.status()["task"]["progress"].startswith("follow"))
    bench.install("stubborn.py", "\n")
    assert bench.client.must("stop")["data"]["stopped"] == [task]
    assert bench.client.get(f"/tasks/{task}")["reason"] == "stopped"
    bench.until(lambda: note.exists() and note.read_text().split() == ["CancelledError"] * 3)
    assert bench.errors() == []


def test_a_name_that_is_taken_is_refused_until_it_is_free(bench):
    source = "\n@command(task=False)\nasync def {}(body): return __file__\n"
    bench.install("one.py", source.format("dance"))
    holders = dict.fromkeys(["go_to", "view", "help"], "built in") | {"dance": "a command of one.py"}
    for name, holder in holders.items():
        error = bench.install("two.py", source.format(name))["error"]
        assert error["message"] == f"two.py, line 2: the name `{name}` is taken: it is {holder}"
    assert Path(bench.run("dance")["message"]).name == "one.py"
    (bench.folder / "one.py").unlink()
    assert bench.settled("two.py")["commands"] == ["dance"]
    assert Path(bench.run("dance")["message"]).name == "two.py"


def test_files_saved_on_windows_and_the_modules_that_they_import(bench):
    bench.write("_words.py", b"WORD = 'a'")
    text = "from aimc.plugin import *\r\nimport _words\r\n@command\r\nasync def hi(_): return 'é' + _words.WORD\r\n"
    starts = dict.fromkeys(["utf-8", "utf-16-le", "utf-16-be"], "\N{BYTE ORDER MARK}")
    for encoding, start in (starts | {"cp1252": "# coding: cp1252\r\n"}).items():
        assert bench.install("hi.py", (start + text).encode(encoding))["state"] == "loaded", encoding
        assert bench.run("hi")["message"] == "éa"
    bench.write("_words.py", b"WORD = 'b'")
    bench.until(lambda: bench.run("hi")["message"] == "éb")


def test_a_package_is_loaded_by_its_entry_point(bench):
    assert bench.run("packaged")["message"] == "skills.py, line 3: ZeroDivisionError: division by zero"
