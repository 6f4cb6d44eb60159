import re

import pytest

RECEIVED = "Steve received an iron_pickaxe"


def test_bob_makes_an_iron_pickaxe_from_nothing_on_real_terrain(run_aimc, shared):
    done = run_aimc("demo", "--world", shared / "terrain" / "forest_hills.npz")
    assert done.returncode == 0, done.stdout + done.stderr
    assert RECEIVED in done.stdout
    assert re.search(r"^ +\.\.\. \w", done.stdout, re.MULTILINE), "no progress was shown"


@pytest.mark.slow
def test_it_fails_where_no_tree_grows(run_aimc):
    done = run_aimc("demo", "--world", "flat")
    assert done.returncode == 1
    assert re.search("oak_log: it found none, although it explored", done.stderr)
    assert RECEIVED not in done.stdout
