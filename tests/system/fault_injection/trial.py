"""Rounds of one workload each, struck by faults at random ticks, and audited once the agent is idle."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing

from tests.scenarios.runner import CLOSING_EVENTS
from tests.scenarios.stage import AGENT
from tests.support.flat import fill
from tests.support.materials import materials_of, things_in
from tests.system.fault_injection.rig import wait_for
from tests.system.fault_injection.workloads import ROOM, WORKLOADS

FAULTS = {
    "kill the host": {"interrupted"},
    "kill the game": {"interrupted", "link_down", "shutdown"},
    "cut the link": {"link_down"},
    "fill the disk": set(),
}
"""Each with the reasons for which it may end a task."""


class Trial:
    def __init__(self, rig, chance, scratch):
        self._rig, self._chance, self._scratch = rig, chance, scratch
        self._closings, self._task_ids, self._cursor = {}, set(), 0
        self._notes, self._notes_tried = set(), 0
        self.history, self.endings = [], Counter()

    @property
    def _client(self):
        return self._rig.client

    def play(self, name, faults):
        """Takes from the end of `faults` those that it strikes while the task is open."""
        workload, struck = WORKLOADS[name], []
        before = self._lay_out(workload)
        # A host tells of the last host's closing events only to someone who has a cursor.
        self._read_events()
        self.history, self._excuses = [name], set()
        task, begun = self._send(workload), self._client.status()["tick"]
        moments = sorted(self._chance.sample(range(workload.ticks), self._chance.choice((1, 1, 2))))
        if self._chance.random() < 0.7 and self._runs_until(begun + self._chance.randint(0, moments[0])):
            self._client.run("save-all")
        for moment in moments:
            if faults and self._runs_until(begun + moment):
                struck.append(faults.pop())
                self.history.append((struck[-1], moment))
                self._strike(struck[-1])
        ending = self._ending_of(task)
        assert ending["ok"] or ending["reason"] in self._excuses, ending
        self.endings.update((fault, ending.get("reason", "done")) for fault in struck)
        self._weigh(before, workload.burns)
        finished = ending["ok"] and "kill the game" not in struck
        if workload.mends and not finished:
            again = self._ending_of(self._send(workload))
            assert again["ok"], again
            self._weigh(before, workload.burns)
        effects = workload.effects(self._client)
        if finished or workload.mends:
            assert effects == workload.ordered
        assert all(effects[part] <= ordered for part, ordered in workload.ordered.items()), effects
        assert self._task_ids <= self._closings.keys()
        self._check_memory()

    def _lay_out(self, workload):
        client = self._client
        client.command("despawn", drop=True)
        client.chat("/kill @e[type=villager]")
        fill(client, ROOM.grown(1), "bedrock")
        client.run(f"fill {' '.join(map(str, ROOM))} air", "tp Steve -7 64 -7", *workload.scene)
        client.chat("/kill @e[type=item]")
        client.chat("/clear Steve")
        client.must("spawn", name="Bob")
        kit = (f"item replace entity {AGENT} container.{slot} with {stack}" for slot, stack in enumerate(workload.kit))
        client.run(f"tp {AGENT} 0 64 -4", *kit, "save-all")
        return materials_of(things_in(client, ROOM))

    def _send(self, workload):
        answer = self._client.post("/agent", workload.command | {"wait": False})
        assert answer["ok"], answer
        self._task_ids.add(answer["taskId"])
        return answer["taskId"]

    def _runs_until(self, tick):
        """Whether a task is still open at that tick."""

        def reached():
            status = self._client.status()
            tasks = [task["taskId"] for task in (status["task"], *status["queue"]) if task]
            self._task_ids.update(tasks)
            return (not tasks or status["tick"] >= tick) and [bool(tasks)]

        return wait_for(reached, f"tick {tick}")[0]

    def _strike(self, fault):
        rig, chance = self._rig, self._chance
        self._excuses |= FAULTS[fault]
        if fault == "kill the host":
            rig.kill_host()
        elif fault == "kill the game":
            rig.kill_game()
        elif fault == "cut the link":
            rig.cut_link(chance.random() * 0.5)
        else:
            self._run_out_of_room()
        assert self._remember()

    def _run_out_of_room(self):
        self._rig.fill_disk(self._chance.choice((0, 1000, 20000)))
        self._runs_until(self._client.status()["tick"] + self._chance.randint(10, 400))
        self._remember()
        if self._chance.random() < 0.3:
            # Only the host's own process has the events that it could not write down, so they are read first.
            self._client.run("tick freeze")
            for _ in range(10):
                self._client.status()
            self._read_events()
            self.history.append("and kill the host")
            self._excuses |= FAULTS["kill the host"]
            self._rig.kill_host()
            self._client.run("tick unfreeze")
        self._rig.free_disk()

    def _remember(self):
        self._notes_tried += 1
        name = f"spot {self._notes_tried}"
        answer = self._client.command("remember", name=name, x=0, y=64, z=0)
        assert answer["ok"] or answer["reason"] == "bad_memory", answer
        self._notes |= {name} if answer["ok"] else set()
        return answer["ok"]

    def _ending_of(self, task):
        wait_for(lambda: self._read_events() or task in self._closings, f"task {task} to close")
        # What the server had yet to do, or to tell, is then over.
        self._client.run("tick sprint 40")
        assert not self._runs_until(0)
        self._read_events()
        self.history.append(self._closings[task])
        return self._closings[task]

    def _read_events(self):
        while events := (page := self._client.get("/events", since=self._cursor))["events"]:
            self._cursor = page["next"]
            for event in events:
                if event.get("event") in CLOSING_EVENTS:
                    assert event["taskId"] not in self._closings, (event, self._closings[event["taskId"]])
                    self._closings[event["taskId"]] = event

    def _weigh(self, before, fuel):
        found = materials_of(things_in(self._client, ROOM))
        for material, most in fuel.items():
            assert 0 <= before[material] - found[material] <= most, material
            found[material] = before[material]
        assert found == before, f"made {found - before}, lost {before - found}"

    def _check_memory(self):
        known = {entry["name"] for entry in self._client.must("recall")["data"]["entries"]}
        assert known == self._notes
        for name in sorted(known)[1:]:
            self._client.must("forget", name=name)
            self._notes.remove(name)
        # Frozen, the agent sees nothing new to write down while the files are copied.
        self._client.run("tick freeze")
        for part in ("memory.sqlite", "memory.sqlite-wal"):
            shutil.copy(self._rig.data / part, self._scratch / part)
        self._client.run("tick unfreeze")
        with closing(sqlite3.connect(self._scratch / "memory.sqlite")) as copy:
            assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
