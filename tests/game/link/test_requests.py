from aimc.game.link.requests import PATIENCE_SECONDS, Reply, Requests


def test_an_error_fails_only_the_requests_that_get_no_reply():
    requests = Requests(1)
    refused, answered = requests.open(), requests.open()
    assert requests.note_error({"reason": "too_large", "message": "too large"})
    assert refused.outcome is None
    requests.replied({"ref": answered.ref, "ok": True, "message": "fine"})
    assert (refused.outcome.reason, answered.outcome) == ("too_large", Reply("fine"))


def test_a_server_of_another_version_fails_requests_at_once():
    requests = Requests(1)
    request = requests.open()
    assert not requests.note_error({"reason": "version_mismatch", "message": "update the mod"})
    assert request.outcome.message == "update the mod"


def test_a_reply_to_an_earlier_host_is_ignored():
    requests = Requests(1)
    request = requests.open()
    requests.replied({"ref": 500, "ok": True})
    assert request.outcome is None


def test_a_refused_ping_does_not_set_off_another():
    requests = Requests(1)
    requests.open()
    error = {"reason": "too_fast", "message": "slow down"}
    assert requests.note_error(error)
    assert "ref" in requests.ping()
    assert not requests.note_error(error)


def test_a_silent_server_fails_a_request_in_the_end():
    requests = Requests(1)
    request = requests.open()
    requests.age(PATIENCE_SECONDS - 1)
    assert request.outcome is None
    requests.age(1)
    assert request.outcome.reason == "no_answer"
