from pathlib import Path

import pytest

from tests.scenarios.model import load
from tests.scenarios.runner import play
from tests.support.pool import LATENCIES_BY_TIER

FILES = sorted(Path(__file__).parent.glob("*/*.yaml"))
SCENARIOS = [
    pytest.param(scenario, id=f"{file.parent.name}/{name}", marks=[pytest.mark.slow] if index else [])
    for file in FILES
    for index, (name, scenario) in enumerate(load(file).items())
]


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("latency_ms", LATENCIES_BY_TIER)
def test_scenario(scenario, latency_ms, borrow_sandbox, new_sandbox):
    options = {"latency_ms": latency_ms, "rules": scenario.rules}
    sandbox = new_sandbox(**options) if scenario.alone else borrow_sandbox(scenario.scene, **options)
    play(sandbox.client, scenario, latency_ms)
