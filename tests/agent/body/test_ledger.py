from aimc.agent.body.ledger import with_remarks


def test_what_was_used_up_is_said_once():
    result = {"usedUp": {"minecraft:bucket": 1}}
    for message in ("got 1 water_bucket; used up 1 bucket", "made 1 water_bucket from 1 bucket"):
        assert with_remarks(message, result) == message
    assert with_remarks("got 1 water_bucket", result) == "got 1 water_bucket; it used up 1 bucket"
