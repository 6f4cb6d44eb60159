import json

from aimc.agent.body.progress import MOST_NODES, ProgressNode, describe


def test_a_huge_tree_shows_the_running_step_and_counts_the_rest():
    def steps(count):
        return [
            ProgressNode(f"step {n}", "done" if n < 500 else "running" if n == 500 else "waiting") for n in range(count)
        ]

    root = ProgressNode("task", "running", children=steps(1000))
    for child in root.children[495:505]:
        child.children = steps(600)
    tree = describe(root, "digging")
    assert tree["earlier"] + len(tree["children"]) + tree["later"] == 1000
    [running] = [child for child in tree["children"] if child["state"] == "running"]
    assert {"label": "step 500", "state": "running", "detail": "digging"} in running["children"]
    assert json.dumps(tree).count("label") <= MOST_NODES


def test_an_ending_settles_the_steps_that_were_running():
    root = ProgressNode(
        "task", "running", children=[ProgressNode("a", "done"), ProgressNode("b", "running", 1, 2), ProgressNode("c")]
    )
    root.end(ok=False)
    assert describe(root)["children"] == [
        {"label": "a", "state": "done"},
        {"label": "b", "state": "failed", "done": 1, "total": 2},
        {"label": "c", "state": "waiting"},
    ]
