import re


def logs_received(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return int(re.search(r"Steve received (\d+) \w+_log", done.stdout)[1])


def test_bob_brings_wood_in_a_generated_world(run_aimc):
    done = run_aimc("demo")
    assert logs_received(done) > 0
    assert re.search(r"^ +\.\.\. \w", done.stdout, re.MULTILINE), "no progress was shown"


def test_bob_brings_wood_on_real_terrain(run_aimc, shared):
    assert logs_received(run_aimc("demo", "--world", shared / "terrain" / "forest_hills.npz")) > 0


def test_it_fails_where_no_tree_grows(run_aimc):
    done = run_aimc("demo", "--world", "flat")
    assert done.returncode == 1
    assert "no wood within 64 blocks" in done.stderr
    assert "received" not in done.stdout
