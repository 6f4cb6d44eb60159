import pytest


@pytest.fixture
def enabled(sandbox_pool):
    """A shared sandbox with both switches on. Its tests leave the world alone."""
    return sandbox_pool.get(rules={"allowClientControl": True, "allowReflection": True})


@pytest.fixture
def power(enabled):
    return enabled.client.with_token(enabled.token)
