"""For schemathesis."""

import schemathesis


@schemathesis.hook
def before_call(_context, case, _options):
    """Waiting for up to an hour is no hang, but would look like one."""
    if case.path in ("/events/wait", "/tasks/{taskId}"):
        case.query = {**(case.query or {}), "timeout": 0}
    if case.path in ("/agent", "/build") and isinstance(case.body, dict):
        case.body = {**case.body, "timeout" if case.body.get("type") == "task_wait" else "waitTimeoutMs": 0}


@schemathesis.check
def no_bug(_context, response, _case):
    assert b'"internal_error"' not in response.content, "the host hit a bug"
