"""A token is taken as four characters."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client

from aimc.api.mcp.server import tool_list
from aimc.api.operations import truncation
from aimc.api.operations.registry import TOOLS

REPLY_LIMIT = 40_000


def test_the_play_level_tool_list_is_under_8000_tokens():
    listed = tool_list(TOOLS, power=False).model_dump(mode="json", by_alias=True, exclude_none=True)
    assert len(json.dumps(listed)) < 32_000


PARTS = st.recursive(
    st.integers(0, 9) | st.builds(str.__mul__, st.sampled_from('a"\x00🌲'), st.sampled_from([1, 500, 30_000])),
    lambda part: (
        st.lists(part, max_size=3)
        | st.dictionaries(st.sampled_from(["a", "b", "k" * 900]), part)
        | st.builds(lambda each: [each] * (200_000 // len(json.dumps(each)) % 3000), part)
    ),
    max_leaves=5,
)


@settings(max_examples=40, deadline=None)
@given(PARTS)
def test_any_answer_fits_and_says_so_if_it_was_cut(data):
    answer = {"ok": True, "data": data, "next": 7}
    fitted = truncation.fit(answer)
    assert len(truncation.compact(fitted)) <= REPLY_LIMIT
    assert (fitted["ok"], fitted["next"]) == (True, 7)
    assert (fitted["data"] == data) != ("truncated" in fitted)


def test_each_result_of_a_large_batch_keeps_its_verdict():
    results = [{"ok": True, "message": "fine", "data": {"slots": list(range(999))}}] * 64
    fitted = truncation.fit({"result": {"results": results}})
    assert [each["message"] for each in fitted["result"]["results"]] == ["fine"] * 64
    assert "of the 999 entries of result.results.0.data.slots" in fitted["truncated"]


async def test_long_lists_come_in_pages_that_miss_nothing(sandbox):
    async def call(tool, **arguments):
        result = await session.call_tool(tool, arguments)
        assert len(result.content[0].text) < REPLY_LIMIT
        return result.structured_content

    names = [f"long {number:02}" for number in range(24)]
    async with Client(f"{sandbox.url}/mcp") as session:
        cursor = (await call("get_state"))["next"]
        notes = [{"type": "remember", "name": name, "note": "x" * 2000} for name in names]
        assert "truncated" in await call("batch", commands=notes)
        recalled, page = [], {"next": 0}
        while page["next"] is not None:
            page = (await call("recall", name="long", offset=page["next"]))["data"]
            recalled += [entry["name"] for entry in page["entries"]]
        assert recalled == names
        await call("batch", commands=[{"type": "forget", "name": name} for name in names])
        first = await call("get_events", since=cursor)
        second = await call("wait_for_events", since=first["next"])
        assert (len(first["events"]), first["more"], len(second["events"]), second["more"]) == (1, True, 1, False)
        assert (await call("get_events", limit=2))["omitted"] == 1
