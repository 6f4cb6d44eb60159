from aimc.game.link.messages import GameError, Replied
from aimc.game.link.pending import PATIENCE_SECONDS, OpenRequests, Reply


def test_an_error_fails_only_the_requests_that_get_no_reply():
    requests = OpenRequests(1)
    refused, answered = requests.open(), requests.open()
    assert requests.note_error(GameError(reason="too_large", message="too large"))
    assert refused.outcome is None
    requests.replied(Replied(ref=answered.ref, ok=True, message="fine"))
    assert (refused.outcome.reason, answered.outcome) == ("too_large", Reply("fine"))


def test_a_server_of_another_version_fails_requests_at_once():
    requests = OpenRequests(1)
    request = requests.open()
    assert not requests.note_error(GameError(reason="version_mismatch", message="update the mod"))
    assert request.outcome.message == "update the mod"


def test_a_reply_to_an_earlier_host_is_ignored():
    requests = OpenRequests(1)
    request = requests.open()
    requests.replied(Replied(ref=500, ok=True))
    assert request.outcome is None


def test_a_refused_ping_does_not_set_off_another():
    requests = OpenRequests(1)
    requests.open()
    error = GameError(reason="too_fast", message="slow down")
    assert requests.note_error(error)
    assert "ref" in requests.ping()
    assert not requests.note_error(error)


def test_a_silent_server_fails_a_request_in_the_end():
    requests = OpenRequests(1)
    request = requests.open()
    requests.age(PATIENCE_SECONDS - 1)
    assert request.outcome is None
    requests.age(1)
    assert request.outcome.reason == "no_answer"
