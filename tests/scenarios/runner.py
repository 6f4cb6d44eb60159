"""Plays a scenario through the REST API, and makes the checks that hold for every one."""

import math
from collections import deque

from tests.scenarios import checks, observe, stage
from tests.scenarios.model import PLAYER, Do, Finish, Get, Run, Start, Ticks, Until, Verify
from tests.scenarios.observe import Ending

TICK_MS = 50
WATCH_TICKS = 2
POLL_MS = 1000
# A task's own count of ticks is judged. This only ends the wait for one that never closes.
OVERRUN_TICKS = 100
CLOSING_EVENTS = ("task_done", "task_failed")


def play(client, scenario, latency_ms):
    cursor = client.get("/state")["next"]
    stage.build(client, scenario)
    items_before = observe.tally(client.status()["inventory"]) + observe.loose_items(client)
    blocks_before = _blocks(client, scenario, stage.expected_blocks(scenario))
    items_before += observe.stored_items(client, blocks_before)

    run = _Run(client, scenario, latency_ms)
    for number, step in enumerate(scenario.steps, start=1):
        try:
            run.perform(step)
        except AssertionError as error:
            error.add_note(f"in step {number}: {step.model_dump(exclude_defaults=True)}")
            raise
    assert not run.open_tasks, "each `start` needs a `finish`"
    run.pass_ticks(stage.SETTLE_TICKS)
    run.set_frozen(False)

    _assert_events(client.get("/events", since=cursor)["events"], run.task_ids, scenario.harm)
    status = client.status()
    items_after = observe.tally(status["inventory"]) + observe.loose_items(client)
    # Blocks can be read only near the owner or the agent, and both may have left.
    client.run(f"tp {PLAYER} {stage.lookout(scenario)}", f"tick sprint {stage.SETTLE_TICKS}")
    blocks_after = observe.find_hidden_air(client, scenario.scene, _blocks(client, scenario, blocks_before))
    checks.assert_conserved(scenario, items_before, items_after + observe.stored_items(client, blocks_after))
    checks.assert_undisturbed(scenario, blocks_before, blocks_after)


def _blocks(client, scenario, likely):
    """Only air, fluids and containers are worth a command each, of all the cells that are hidden."""
    guesses = {
        cell: state for cell, state in likely.items() if checks.is_open(state) or observe.CONTAINER.search(state)
    }
    return observe.confirm_hidden(client, observe.blocks(client, scenario.scene), guesses)


def _assert_events(events, task_ids, harm):
    mishaps = [entry for entry in events if entry["type"] == "error" or entry.get("event") == "died"]
    assert not mishaps, f"there was a death or an error: {mishaps}"
    wounds = [entry for entry in events if entry.get("event") == "damaged"]
    assert sum(wound["amount"] for wound in wounds) <= harm, f"there was damage, of more than {harm}: {wounds}"
    closed = [entry["taskId"] for entry in events if entry.get("event") in CLOSING_EVENTS]
    assert sorted(closed) == task_ids, f"the tasks {task_ids} had the closing events {closed}"


class _Run:
    def __init__(self, client, scenario, latency_ms):
        self._client = client
        self._tick_limit = scenario.tick_limit
        self._latency_ticks = math.ceil(latency_ms / TICK_MS)
        self._frozen = False
        self.task_ids = []
        # Each entry is the answer to a `start`, which is final if the command never became a task.
        self.open_tasks = deque()

    def perform(self, step):
        match step:
            case Do():
                if step.during:
                    self.set_frozen(True)
                checks.assert_outcome(step.expect, self._end_of(self._send(step.do), step.during))
            case Start():
                self.set_frozen(True)
                self.open_tasks.append(self._send(step.start))
            case Finish():
                answer = self.open_tasks.popleft()
                ending = self._end_of(answer) if step.within is None else self._end_within(answer, step.within)
                checks.assert_outcome(step.finish, ending)
            case Ticks():
                self.pass_ticks(step.ticks)
            case Until():
                self._until(step.until, step.every)
            case Verify():
                self._verify(step.check)
            case Run():
                self._client.run(step.run)
            case Get():
                answer = self._client.get(step.get)
                assert answer["ok"], answer
                assert all(text in str(answer) for text in step.has), f"expected {step.has}: {answer}"
                assert not any(text in str(answer) for text in step.lacks), f"expected no {step.lacks}: {answer}"

    def set_frozen(self, frozen):
        if frozen != self._frozen:
            self._client.run("tick freeze" if frozen else "tick unfreeze")
            self._frozen = frozen

    def pass_ticks(self, count):
        # A sprint leaves a frozen game frozen, and unlike a step it does not keep to 20 ticks a second.
        self._client.run(f"tick sprint {count}")

    def _send(self, command):
        answer = self._client.post("/agent", command)
        if "taskId" in answer:
            self.task_ids.append(answer["taskId"])
        return answer

    def _end_of(self, answer, during=None):
        if "taskId" not in answer:
            return Ending.of(answer)
        self.set_frozen(during is not None)
        deadline = None
        while (ending := self._closed(answer, 0 if during else POLL_MS)) is None:
            if during:
                self.pass_ticks(WATCH_TICKS)
                self._verify(during)
            status = self._client.status()
            deadline = deadline or status["tick"] + self._tick_limit + OVERRUN_TICKS
            assert status["tick"] <= deadline, f"not done in {self._tick_limit} ticks: {status}"
        return ending

    def _end_within(self, answer, ticks):
        assert self._frozen, "`within` counts ticks only while the game is frozen, after a `start`"
        self.pass_ticks(ticks + self._latency_ticks)
        ending = self._closed(answer, POLL_MS)
        assert ending, f"the task is still open {ticks} ticks later"
        return ending

    def _closed(self, answer, wait_ms):
        task = self._client.get(f"/tasks/{answer['taskId']}", timeout=wait_ms)
        if not task["completed"]:
            return None
        ending = Ending.of(task)
        assert ending.result["ticks"] <= self._tick_limit, f"over the limit of {self._tick_limit} ticks: {ending}"
        return ending

    def _until(self, check, every):
        self.set_frozen(True)
        for _ in range(self._tick_limit // every):
            if not checks.faults(self._client, check):
                return
            self.pass_ticks(every)
        self._verify(check)

    def _verify(self, check):
        found = checks.faults(self._client, check)
        assert not found, "; ".join(found)
