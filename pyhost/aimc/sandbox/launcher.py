"""Context managers that start the sandbox's processes and end them on the way out."""

import json
import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

import aimc
from aimc.remote.rcon.target import Target
from aimc.sandbox.java import find_jar, find_java
from aimc.sandbox.options import SandboxOptions
from aimc.sandbox.process import Child, LaunchError

READY = "ready "
TOKEN_FILE = "token"
JVM_OPTIONS = (
    # One game thread and a small heap: the serial collector starts fastest and leaves the other cores to the hosts.
    "-XX:+UseSerialGC",
    # The optimising compiler would cost more than it saves, even over 25,000 ticks on real terrain.
    "-XX:TieredStopAtLevel=1",
    # Java 17 and later versions name the encoding of System.out differently.
    "-Dsun.stdout.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)


@dataclass(frozen=True)
class PlayerGateway:
    """`screen` is the port and token of a second gateway, which stands for the player at their terminal screen."""

    name: str
    port: int
    token: str = field(repr=False)
    rcon: Target
    screen: tuple[int, str] = field(repr=False)


@dataclass(frozen=True)
class RunningGame:
    """The JVM, whose `new_lines` are the chat that players see, and each player's py4j gateway."""

    jvm: Child
    gateways: list[PlayerGateway]


@dataclass(frozen=True)
class RunningSandbox:
    """`hosts` and `urls` are in the players' order. Every host accepts `token`."""

    game: RunningGame
    hosts: list[Child]
    urls: list[str]
    data_dir: Path
    token: str = field(repr=False)
    restart_host: Callable[[int], None] = field(repr=False)
    """Replaces the host with that index, which has ended, on the same port."""

    def check(self) -> None:
        """Raises LaunchError if any of its processes has ended."""
        for child in (self.game.jvm, *self.hosts):
            child.check()


@contextmanager
def start_game(options: SandboxOptions) -> Iterator[RunningGame]:
    """Starts only the JVM, for callers that run a host themselves or speak to a gateway."""
    command = [str(find_java().program), *JVM_OPTIONS, "-jar", str(find_jar()), *options.arguments()]
    rcon = Target(port=options.rcon_port, password=options.rcon_password or secrets.token_urlsafe())
    with Child("the sandbox's JVM", command, os.environ | rcon.environment()) as jvm:
        ports = json.loads(jvm.await_line("{"))
        rcon = replace(rcon, port=ports["rcon"])
        gateways = [
            PlayerGateway(each["name"], each["port"], each["token"], rcon, tuple(each["screen"]))
            for each in ports["players"]
        ]
        yield RunningGame(jvm, gateways)


@contextmanager
def start_sandbox(options: SandboxOptions, port: int = 0, data_dir: Path | None = None) -> Iterator[RunningSandbox]:
    """Starts the JVM and a host for each player, on the ports from `port` upwards, or on free ones if it is 0.

    Without `data_dir`, the hosts' files are in a temporary folder.
    """
    with ExitStack() as stack:
        data_dir = data_dir or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="aimc-sandbox-")))
        game = stack.enter_context(start_game(options))
        settings = options.host_arguments()
        first, *others = game.gateways
        # The first host makes the token, so the others wait for it.
        hosts = [stack.enter_context(start_host(first, port, data_dir, *settings))]
        urls = [await_url(hosts[0])]
        for offset, gateway in enumerate(others, start=1):
            folder = _folder_with_token(data_dir, gateway.name)
            hosts.append(stack.enter_context(start_host(gateway, port and port + offset, folder, *settings)))
        urls += [await_url(host) for host in hosts[1:]]
        token = (data_dir / TOKEN_FILE).read_text("utf-8").strip()

        def restart_host(index: int) -> None:
            gateway, own_port = game.gateways[index], urlsplit(urls[index]).port or 0
            folder = _folder_with_token(data_dir, gateway.name) if index else data_dir
            hosts[index] = stack.enter_context(start_host(gateway, own_port, folder, *settings))
            await_url(hosts[index])

        yield RunningSandbox(game, hosts, urls, data_dir, token, restart_host)


def start_host(gateway: PlayerGateway, port: int, data_dir: Path, *options: str) -> Child:
    """Starts `aimc host` for one player. Use the result as a context manager, and `await_url` for its address."""
    environment = {**os.environ, "AIMC_GATEWAY_PORT": str(gateway.port), "AIMC_GATEWAY_TOKEN": gateway.token}
    # A token meant for the player's real host must not replace the sandbox's own.
    environment.pop("AIMC_TOKEN", None)
    # Nor may its console be a real server's.
    environment |= gateway.rcon.environment()
    # The child must run this very package, even where only our own sys.path leads to it.
    packages = Path(aimc.__file__).parents[1]
    search_path = [str(packages), *map(str, packages.parent.glob("terminal")), os.environ.get("PYTHONPATH", "")]
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, search_path))
    command = [sys.executable, "-P", "-m", "aimc", "host", f"--port={port}", f"--data={data_dir}", "--exit-with-stdin"]
    return Child(f"{gateway.name}'s host", [*command, *options], environment)


def await_url(host: Child) -> str:
    return host.await_line(READY).removeprefix(READY)


def _folder_with_token(data_dir: Path, player: str) -> Path:
    folder = data_dir / "players" / player
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for file in data_dir.glob(f"{TOKEN_FILE}*"):  # With its seal.
            shutil.copy(file, folder)
    except OSError as error:
        raise LaunchError(f"could not prepare {player}'s data folder: {error}") from error
    return folder
