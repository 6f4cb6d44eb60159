import pytest

from bench.runs import Runs

CASES = {"one": 1, "two": 2, "three": 3}


def test_a_part_that_is_cut_short_keeps_its_results_and_the_next_goes_on(tmp_path):
    made = []

    def run(case):
        made.append(case)
        if made == [1, 2]:
            raise RuntimeError("the sandbox died")
        return {"ticks": 10 * case}

    runs = Runs(tmp_path, workers=1, seconds=60)
    with pytest.raises(RuntimeError):
        runs.of("part", CASES, run)

    assert runs.of("part", CASES, run) == [{"ticks": 10}, {"ticks": 20}, {"ticks": 30}]
    assert sorted(made) == [1, 2, 2, 3]


def test_there_are_no_figures_until_every_run_is_made(tmp_path):
    assert Runs(tmp_path, workers=1, seconds=0).of("part", CASES, lambda case: {"ticks": case}) is None
