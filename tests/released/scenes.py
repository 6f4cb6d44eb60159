"""What the recording and the tests must agree on."""

from contextlib import closing
from pathlib import Path

from py4j.java_gateway import GatewayParameters, JavaGateway

from tests.support.pool import options_for_tests

RELEASE = Path(__file__).parent / "0.1.0"
AGENT = "@e[type=aimc:agent]"
OAK_TREE = ("fill 4 67 3 6 69 5 oak_leaves", "fill 5 64 4 5 68 4 oak_log")
TOWER = [{"shape": "box", "from": [8, 64, -8], "to": [8, 73, -8], "block": "oak_planks"}]


def options_for_save(folder, **options):
    return options_for_tests(save=str(folder / "world.json"), pack=str(RELEASE / "pack.json"), **options)


def gateway_of(game, player=0):
    seat = game.gateways[player]
    return closing(JavaGateway(gateway_parameters=GatewayParameters(port=seat.port, auth_token=seat.token)))


def gets_a_plan(client, item):
    return client.command("obtain", item=item, dryRun=True)["ok"]


def parsed(client, line):
    """The command that `/agent line` stands for, or the reason for which it is refused."""
    while (answer := client.get("/agent/parse", line=line)).get("reason") == "too_fast":
        client.run("tick sprint 200")
    return answer["command"] if answer["ok"] else answer["reason"]
