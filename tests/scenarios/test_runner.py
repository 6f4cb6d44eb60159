"""The runner must notice each kind of fault, or every scenario would pass for nothing."""

import pytest
import yaml

from tests.scenarios.model import load
from tests.scenarios.runner import play

BASE = {"version": 1, "about": "a test", "room": [-1, 64, -1, 5, 75, 1], "steps": [{"ticks": 1}]}
WALK = {"type": "goto", "x": 5, "y": 64, "z": 0}


@pytest.fixture
def scenario_with(tmp_path):
    def make(**keys):
        file = tmp_path / "case.yaml"
        file.write_text(yaml.safe_dump(BASE | keys))
        (scenario,) = load(file).values()
        return scenario

    return make


@pytest.mark.parametrize(("complaint", "keys"), [
    ("unrelated blocks changed", {"steps": [{"run": "setblock 3 64 0 glass"}]}),
    ("unrelated blocks changed", {"setup": ["fill 2 64 -1 5 68 1 stone"], "steps": [{"run": "setblock 4 66 0 air"}]}),
    ("came into being", {"steps": [{"run": "item replace entity @e[type=aimc:agent] container.3 with dirt"}]}),
    ("came into being", {"yields": {"coal": 1}}),
    ("outside the scene", {"setup": ["fill 5 64 0 7 64 0 stone"]}),
    ("there was damage", {"steps": [{"run": "tp @e[type=aimc:agent] 0.5 72 0.5"}, {"ticks": 30}]}),
    ("over the limit", {"steps": [{"do": WALK}], "tick_limit": 5}),
    ("expected ok=False", {"steps": [{"do": WALK, "expect": {"ok": False}}]}),
    ("x is not within", {"steps": [{"do": WALK, "during": {"x": [0, 3]}}]}),
    ("still open", {"steps": [{"start": WALK}, {"finish": {}, "within": 2}]}),
    ("not in the cell", {"steps": [{"check": {"at": [1, 64, 0]}}]}),
    ("the block is not", {"steps": [{"check": {"blocks": ["0 63 0 stone"]}}]}),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_fault_fails_the_scenario(complaint, keys, scenario_with, sandbox):
    with pytest.raises(AssertionError, match=complaint):
        play(sandbox.client, scenario_with(**keys), latency_ms=0)


@pytest.mark.parametrize(("complaint", "keys"), [
    ("hodls", {"steps": [{"check": {"hodls": {"coal": 1}}}]}),
    ("no parameter `ore`", {"setup": ["setblock 1 64 0 $ore"]}),
    ("either `room` or `field`", {"field": [0, 0, 0, 1, 1, 1]}),
    ("version", {"version": 2}),
])
def test_a_mistake_in_a_file_is_named(complaint, keys, scenario_with):
    with pytest.raises(ValueError, match=complaint):
        scenario_with(**keys)


def test_parameters_fill_text_and_splice_lists(scenario_with):
    scenario = scenario_with(
        parameters={"cell": [1, 64, 0], "block": "stone", "more": ["say a", "say b"]},
        variants={"glass": {"block": "glass"}},
        setup=["setblock $cell $block", "$more"],
        changes=["$cell"],
    )
    assert scenario.setup == ["setblock 1 64 0 glass", "say a", "say b"]
    assert scenario.may_change((1, 64, 0))
    assert not scenario.may_change((1, 64, 1))
