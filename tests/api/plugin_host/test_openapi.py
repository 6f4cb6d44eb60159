import jsonschema
from openapi_spec_validator import OpenAPIV31SpecValidator

PLUGIN = """
@command(task=False)
async def greet(body, whom: str, tone: Literal["warm", "cold"] = "warm", times: int = 1): return whom
"""


def test_the_document_is_valid_and_has_every_route_and_command_of_the_moment(bench):
    assert bench.install("greeter.py", PLUGIN)["state"] == "loaded"
    document, index = bench.client.get("/openapi.json"), bench.client.get("/")
    OpenAPIV31SpecValidator(document).validate()

    paths = document["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == set(index["routes"])
    commands = paths["/agent"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert list(commands["discriminator"]["mapping"]) == index["commands"]
    judge = jsonschema.Draft202012Validator(commands | {"components": document["components"]})
    for command, valid in (({"whom": "Al"}, True), ({}, False), ({"whom": "Al", "tone": "rude"}, False)):
        assert judge.is_valid({"type": "greet", **command}) == valid
        assert bench.client.request("POST", "/agent", {"type": "greet", **command}).status == (200 if valid else 400)

    assert paths["/tmux/send"]["post"]["security"] == [{"bearer": []}]
    refusal = bench.client.request("POST", "/tmux/send", {})
    assert str(refusal.status) in paths["/tmux/send"]["post"]["responses"]
    jsonschema.validate(refusal.body, document["components"]["schemas"]["Failure"])
