import pytest

from tests.scenarios.stage import AGENT
from tests.support.flat import Box


@pytest.fixture
def set_out(borrow_sandbox):
    """Puts an agent with those items on the flat world, which is stone from y=63 down. Give each test its own x."""
    client = borrow_sandbox(Box(0, 64, -3, 0, 64, -3), latency_ms=150).client

    def at(x, *items):
        client.run(f"tp Steve {x} 64 5000", "tick sprint 2")
        client.must("spawn", name="Bob")
        client.run(f"tp {AGENT} {x} 64 5000")
        for slot, item in enumerate(items):
            client.run(f"item replace entity {AGENT} container.{slot} with {item}")
        return client

    return at
