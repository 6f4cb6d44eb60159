"""Reflection, against the sandbox's JVM."""

import json

import pytest
from py4j.java_gateway import GatewayParameters, JavaGateway

from aimc.game.link.gateway import Address, Gateway
from aimc.support.errors import LinkDown


@pytest.fixture
def reflect(power):
    return lambda op, target, **fields: power.post(f"/reflect/{op}", {"target": target, **fields})


def test_a_class_is_found_by_its_full_simple_or_nested_name(reflect):
    found = reflect("class", "TickControl", filter="FROZEN")
    assert (found["name"], found["members"]) == ("aimc.sandbox.session.TickControl", ["boolean frozen"])
    assert reflect("class", "java.util.Map.Entry")["name"] == "java.util.Map$Entry"
    assert {"java.util.Date", "java.sql.Date"} <= set(reflect("class", "Date")["candidates"])
    assert reflect("class", "no.Such")["reason"] == "not_found"


def test_a_long_string_is_cut_and_says_so(reflect):
    answer = reflect("new", "String", args=["\x01" * 100_000])
    assert len(json.dumps(answer)) < 40_000
    assert len(answer["value"]) + answer["omitted"] == 100_000


def test_private_members_are_reached_on_the_games_thread(reflect):
    ticks = reflect("new", "aimc.sandbox.session.TickControl")["handle"]
    assert reflect("set", ticks, field="frozen", value=True)["value"] is True
    assert reflect("call", ticks, method="start", args=["7", False])["value"] == 7
    assert reflect("get", ticks, field="ticksLeft")["value"] == 7
    assert reflect("get", "aimc.sandbox.session.TickControl", field="MAX_TICKS")["value"] == 1_000_000
    assert reflect("set", ticks, field="ticksLeft", value=1.5)["reason"] == "no_match"
    thread = reflect("call", "Thread", method="currentThread")
    assert reflect("call", thread, method="getName")["value"] == "main"


def test_an_object_keeps_its_handle_until_it_is_released(reflect, power):
    items = reflect("new", "java.util.ArrayList", args=[["é🙂", None]])
    builder = reflect("new", "StringBuilder")
    reflect("call", items, method="add", args=[builder])
    assert reflect("call", items, method="get", args=[2])["handle"] == builder["handle"]
    array = reflect("call", items, method="toArray")
    assert [reflect("get", array, field=name)["value"] for name in ("length", 0, 1)] == [3, "é🙂", None]
    assert reflect("set", array, field=0, value=None) == {"ok": True, "value": None}
    assert power.post("/reflect/release", {"handles": [builder["handle"]]})["released"] == 1
    assert reflect("call", builder, method="length")["reason"] == "not_found"
    # Its class is private to the JDK, but the interface is not.
    assert reflect("call", reflect("call", "java.util.List", method="of", args=[1, 2]), method="size")["value"] == 2


@pytest.mark.parametrize(("target", "method", "args", "kind", "value"), [
    ("Math", "max", [1, 2], "Integer", 2),
    ("Math", "max", [1, 2**62 + 1], "Long", 2**62 + 1),
    ("Math", "max", [1, 2.5], "Double", 2.5),
    ("Math", "sqrt", [-1], "Double", "NaN"),
    ("Float", "toString", [0.1], "String", "0.1"),
    ("Character", "toUpperCase", ["a"], "Character", "A"),
    ("String", "format", ["%d-%s", 1, "a"], "String", "1-a"),
    ("String", "join", ["+", "a", "b"], "String", "a+b"),
])
def test_an_overload_is_chosen_as_in_java(reflect, target, method, args, kind, value):
    answer = reflect("call", target, method=method, args=args)
    assert (answer.get("class"), answer.get("value")) == (f"java.lang.{kind}", value), answer


def test_an_ambiguous_call_lists_its_candidates_and_types_choose_one(reflect):
    builder = reflect("new", "StringBuilder")
    answer = reflect("call", builder, method="append", args=[None])
    assert answer["reason"] == "ambiguous"
    assert {each.partition("(")[2] for each in answer["candidates"]} == {
        "char[])", "java.lang.String)", "java.lang.StringBuffer)",
    }
    assert reflect("call", builder, method="append", args=[None], types=["String"])["text"] == "null"


@pytest.mark.parametrize(("op", "target", "fields", "reason", "words"), [
    ("call", "Integer", {"method": "parseInt", "args": ["x"]}, "threw", "NumberFormatException"),
    ("call", "Byte", {"method": "toString", "args": [300]}, "no_match", "toString(byte)"),
    ("call", "String", {"method": "length"}, "no_match", "not static"),
    ("call", "Math", {"method": "floorM"}, "not_found", "floorMod(int, int)"),
    ("get", "Integer", {"field": "digits"}, "not_allowed", "java.base"),
    ("set", "Integer", {"field": "MAX_VALUE", "value": 1}, "not_allowed", "final"),
    ("new", "java.util.List", {}, "no_match", "takes []"),
])
def test_a_failure_says_why(reflect, op, target, fields, reason, words):
    answer = reflect(op, target, **fields)
    assert (answer["ok"], answer["reason"]) == (False, reason)
    assert words in str(answer)


def test_a_value_must_be_given_to_be_written(power):
    assert power.request("POST", "/reflect/set", {"target": "#1", "field": "x"}).body["field"] == "value"


def test_the_second_gateway_is_unrestricted_and_has_its_own_token(enabled):
    player = enabled.running.game.gateways[0]
    with Gateway(Address(player.port, player.token)) as first:
        second = first.call("reflection")
    with pytest.raises(LinkDown, match="refused the host's token"), Gateway(Address(second["port"], player.token)):
        pass
    stock = JavaGateway(gateway_parameters=GatewayParameters(port=second["port"], auth_token=second["token"]))
    assert stock.jvm.java.lang.Math.max(3, 4) == 4
    stock.close()
