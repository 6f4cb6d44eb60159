"""Faults at random moments in long tasks. `AIMC_FAULTS=200` strikes that many, with that number as the seed.

`AIMC_WORKLOADS=menus` picks the tasks.
"""

import os
import random
import sys
from contextlib import closing
from itertools import cycle, islice

import pytest

if sys.platform != "linux":
    pytest.skip("it limits the file sizes of another process, which takes Linux", allow_module_level=True)

from tests.system.fault_injection.rig import Rig
from tests.system.fault_injection.trial import FAULTS, Trial
from tests.system.fault_injection.workloads import WORKLOADS

COUNT = int(os.environ.get("AIMC_FAULTS", len(FAULTS)))
PICKED = os.environ.get("AIMC_WORKLOADS", "").split() or list(WORKLOADS)


@pytest.mark.timeout(60 * COUNT)
@pytest.mark.slow
def test_nothing_is_lost_or_done_twice(tmp_path):
    chance = random.Random(COUNT)
    faults = chance.sample(list(islice(cycle(FAULTS), COUNT)), COUNT)
    with closing(Rig(tmp_path)) as rig:
        rig.start()
        trial = Trial(rig, chance, tmp_path)
        for workload in cycle(PICKED):
            if not faults:
                break
            try:
                trial.play(workload, faults)
            except AssertionError as error:
                error.add_note(f"with {len(faults)} faults to go, after:\n" + "\n".join(map(str, trial.history)))
                raise
    for (fault, ending), times in sorted(trial.endings.items()):
        print(f"{fault}: {times} {ending}")
    assert trial.endings.total() == COUNT
