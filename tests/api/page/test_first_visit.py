"""What the README tells a newcomer to do, and what they try next, in a browser."""

import os
import signal
import sys

import pytest

from aimc.sandbox.launcher import await_url
from aimc.sandbox.process import Child
from tests.support.browser import CHROMIUM, open_tab
from tests.support.rest import RestClient

pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs chromium")


def in_view(element, within="events"):
    """Its top, if it is too tall."""
    return f"""(() => {{
        const box = ({element}).getBoundingClientRect(), frame = {within}.getBoundingClientRect();
        const bottom = box.height > frame.height ? box.top + 20 : box.bottom;
        return box.height > 0 && box.top >= frame.top - 2 && bottom <= Math.min(frame.bottom, innerHeight) + 2;
    }})()"""


async def answer_to(tab, line):
    answer = f"""[...events.querySelectorAll('.echo, .answer')].find(
        (each, index, all) => all[index - 1]?.textContent === '> {line}')"""
    await tab.enter("line", line)
    await tab.holds(f"Boolean({answer})")
    assert await tab.value(in_view(answer)), line
    return await tab.value(f"{answer}.innerText")


@pytest.mark.slow
@pytest.mark.timeout(300)
async def test_a_newcomer_gets_a_stone_pickaxe_with_no_other_set_up(tmp_path):
    command = [sys.executable, "-m", "aimc", "sandbox", "--port=0", "--speed=max"]
    with Child("the sandbox", command, os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}) as sandbox:
        async with open_tab(tmp_path, f"{await_url(sandbox)}/ui") as tab:
            await tab.shows("why", "/agent spawn Bob")
            await tab.enter("line", "/agent spawn Bob")
            await tab.shows("name", "Bob")
            await tab.enter("line", "@Bob get me a stone pickaxe")
            await tab.shows("events", "<Steve> @Bob get me a stone pickaxe")
            await tab.shows("events", "<Bob> Done")
            assert await tab.value(in_view("events.lastChild"))
            held = RestClient(await tab.value("location.origin")).chat("/data get entity Steve Inventory")
            assert "stone_pickaxe" in held["output"]
            assert not tab.problems
        os.kill(sandbox.pid, signal.SIGTERM)  # the command is a user's, so it outlives its standard input


@pytest.mark.slow
async def test_the_page_answers_in_view_and_remembers(client, tmp_path):
    client.must("spawn", name="Bob")
    for slot, count in enumerate((64, 36)):
        client.run(f"item replace entity @e[type=aimc:agent] container.{slot} with cobblestone {count}")
    client.must("routine", name="nightly", when="midnight", commands=[{"type": "come"}])
    async with open_tab(tmp_path, f"{client.url}/ui") as tab:
        await tab.shows("inventory", "100 cobblestone")
        await tab.shows("world", "in the Overworld")
        await tab.shows("standing", "nightly at midnight")
        client.must("routine", name="nightly", clear=True)
        listing = (await answer_to(tab, "/agent help")).splitlines()
        assert listing[0] == "The agent"
        assert "/agent goto <x y z> [dig]: walk there" in listing[listing.index("Moving") : listing.index("Fighting")]
        assert "did you mean obtain?" in await answer_to(tab, "/agent obtian wood")
        assert (await answer_to(tab, "/agent help gather")).startswith("/agent gather <block>")
        await answer_to(tab, "/agent obtain wood")
        await tab.shows("tree", "log")

        await tab.resize(390, 700)
        await answer_to(tab, "/agent obtain diamond_pickaxe")
        await tab.holds("tree.querySelectorAll('li').length > 5")
        await answer_to(tab, "/agent status")
        assert await tab.value(in_view("line", "document.body"))
        await answer_to(tab, "/agent follow")
        await tab.click("stop")
        await tab.holds("[...events.querySelectorAll('.dim')].some((p) => p.innerText === 'stopped follow the owner')")

        await tab.pinch(195, 200, 20, 30, 40)
        await tab.click("follow")
        await tab.call("Page.reload")
        await tab.shows("events", "stopped follow")
        assert await tab.value("[follow.checked, Math.round(JSON.parse(sessionStorage['map 1']).scale)]") == [False, 16]
        await tab.click("line")
        for key, text in (("ArrowUp", "/agent follow"), ("ArrowUp", "/agent status"), ("ArrowDown", "/agent follow")):
            await tab.press(key)
            assert await tab.value("line.value") == text

        client.run("tp @e[type=aimc:agent] 5 64 6")
        client.run("kill @e[type=aimc:agent]")
        await tab.shows("why", "Bob died at 5 64 6 in the Overworld (")
        assert [(each["who"], int(each["x"])) for each in client.get("/ui/live")["drops"]] == [("agent", 5)]
        assert not tab.problems
