import pytest

AGENT = "@e[type=aimc:agent]"


@pytest.fixture
def bob(client):
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} 0 64 0")
    yield client
    client.must("home", clear=True)
    for entry in client.must("recall")["data"]["entries"]:
        client.must("unprotect" if entry["kind"] == "protected" else "forget", name=entry["name"])


def spot(entry):
    return entry["x"], entry["y"], entry["z"]


def test_a_name_stands_for_a_position_in_any_spelling(bob):
    assert spot(bob.must("remember", name="My Base")["data"]) == (0, 64, -3)
    assert spot(bob.must("remember", name="start", place="agent")["data"]) == (0, 64, 0)
    bob.must("remember", place="well", x=5.5, y=64, z=2)
    for key, name, there in (("place", "WELL", "5 64 2"), ("to", "start", "0 64 0"), ("name", "my_base", "0 64 -3")):
        assert bob.must("goto", **{key: name})["data"]["label"] == f"goto {there}"
    assert bob.chat("/agent goto well")["output"] == "started: goto 5 64 2"
    assert bob.chat("/agent look well")["ok"]
    assert bob.get("/blocks", place="well", r=0)["from"] == [5, 64, 2]
    assert "from 0 64 0 to 5 64 2" in bob.must("protect", name="yard", to="well", **{"from": "start"})["message"]
    missing = bob.command("goto", place="wel")
    assert (missing["reason"], "did you mean `well`" in missing["message"]) == ("not_found", True)
    assert bob.request("POST", "/agent", {"type": "goto", "place": "well", "x": 1}).status == 400
    bob.must("forget", name="Well")
    assert not bob.command("goto", place="well")["ok"]


def test_a_note_comes_back_as_it_was_written(bob):
    text = "'); DROP TABLE facts; --\n§c100% <b>ünï</b> 🌲"
    bob.must("remember", name="a%", note=text)
    assert bob.chat("/agent remember note todo feed the cows")["ok"]
    assert [entry["note"] for entry in bob.must("recall", name="%")["data"]["entries"]] == [text]
    assert bob.chat("/agent recall cows")["output"] == "todo: feed the cows"
    assert "is a note" in bob.command("goto", place="todo")["message"]


def test_find_gives_the_nearest_of_what_it_has_seen_and_opened(new_sandbox):
    # A shared host would remember the ore and chests of other tests.
    bob = new_sandbox().client
    bob.must("spawn", name="Bob")
    bob.run(f"tp {AGENT} 0 64 0")
    bob.run("setblock 9 64 0 gold_ore", "setblock 4 64 4 deepslate_gold_ore", "setblock 2 55 0 gold_ore")
    bob.run("setblock 2 64 -2 chest", "item replace block 2 64 -2 container.0 with emerald 5")
    found = bob.must("find", block="gold")["data"]["found"]
    assert [(*spot(each), each["ageSeconds"]) for each in found] == [(4, 64, 4, 0), (9, 64, 0, 0)]
    assert bob.command("find", item="emerald")["reason"] == "not_found"
    bob.must("withdraw", x=2, y=64, z=-2, item="emerald", count=1, wait=True)
    answer = bob.must("find", item="emeralds")
    assert answer["message"].startswith("4 emerald in the chest at 2 64 -2, 3 blocks away")
    assert (answer["data"]["carried"], answer["data"]["found"][0]["use"]) == (1, False)
    assert bob.command("remember", x=9, y=64, z=0, use=True)["reason"] == "not_a_container"
    assert bob.chat("/agent remember loot 2 64 -2 use")["ok"]
    assert bob.must("find", name="emerald")["data"]["found"][0]["use"]
    bob.must("remember", x=2, y=64, z=-2, use=False)
    assert not bob.must("find", name="emerald")["data"]["found"][0]["use"]
    bob.run("setblock 2 64 -2 air")
    assert not bob.command("find", item="emerald")["ok"]
