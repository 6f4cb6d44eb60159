"""Options and value checks that several subcommands share."""

import argparse
from pathlib import Path

from aimc.sandbox import SandboxOptions

DEFAULT_PORT = 25580
LAST_PORT = 65535
BUILT_IN_WORLDS = ("generated", "flat")


def add_world_arguments(parser: argparse.ArgumentParser, speed: str) -> None:
    parser.add_argument(
        "--world", type=world, default=SandboxOptions.world, metavar="generated|flat|FILE.npz",
        help="the terrain (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", type=int, default=SandboxOptions.seed, metavar="N",
        help="seeds the generated world and all chance (default: %(default)s)",
    )
    parser.add_argument(
        "--speed", type=str.lower, choices=("1", "4", "max", "lockstep"), default=speed,
        help="1 is the game's pace, and 4 four times that; max runs flat out while the agent has steps to do; "
        "lockstep also stands still while a host thinks (default: %(default)s)",
    )


def add_port_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=port, default=DEFAULT_PORT, help="the HTTP port, or 0 for a free one (default: %(default)s)"
    )


def assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be RULE=VALUE, such as allowMining=false, not `{text}`")
    return name, value


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"must be a number from 0 to {LAST_PORT}, not `{text}`")
    return int(text)


def world(text: str) -> str:
    if text.lower() in BUILT_IN_WORLDS:
        return text.lower()
    if not (file := Path(text).expanduser()).is_file():
        raise argparse.ArgumentTypeError(f"no file `{text}`; give generated, flat or the path of an .npz file")
    return str(file.resolve())


def folder(text: str) -> Path:
    path = Path(text).expanduser()
    if path.exists() and not path.is_dir():
        raise argparse.ArgumentTypeError(f"`{text}` is not a folder")
    return path
