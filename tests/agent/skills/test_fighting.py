import pytest

from bench.fighting import OPTIONS, PACKS, encounters


@pytest.mark.slow
def test_it_survives_an_ambush_and_finishes_its_task(new_sandbox):
    url = new_sandbox(latency_ms=OPTIONS.latency_ms).client.url
    for index, pack in enumerate(PACKS.values()):
        outcome = next(encounters(url, pack, range(5 * index, 5 * index + 5)))
        assert (outcome.survived, outcome.finished) == (True, True), outcome


@pytest.mark.parametrize(("kind", "ending"), [("zombified_piglin", "killed 1"), ("villager", "only hostile mobs")])
def test_a_named_target_may_be_neutral_but_not_peaceful(client, kind, ending):
    client.must("spawn", name="Bob")
    client.run(f"summon {kind} 4.5 64 0.5 {{NoAI:1b}}")
    (mob,) = (each for each in client.get("/entities", r=16)["entities"] if each["type"] == f"minecraft:{kind}")
    assert ending in client.command("attack", target=mob["id"], wait=True)["message"]


@pytest.mark.parametrize(
    "command",
    [
        {"type": "attack", "target": "zombie"},
        {"type": "guard", "x": 1},
        {"type": "guard", "player": "Steve", "x": 1, "y": 64, "z": 1},
    ],
)
def test_a_malformed_order_is_refused(client, command):
    assert client.request("POST", "/agent", command).status == 400
