"""Keep a model's key in this system's key store. It asks for the key, or reads it from a pipe."""

import argparse
import getpass
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the setting modelUrl; the key is sent only to its host")
    parser.add_argument("--forget", action="store_true", help="remove the key")


def run(arguments: argparse.Namespace) -> None:
    from aimc.api.assistant.model import keys
    from aimc.api.assistant.model.endpoint import host_of

    host = host_of(arguments.url)
    if arguments.forget:
        print(f"The key for {host} is removed." if keys.forget(host) else f"There was no key for {host}.")
        return
    keys.store(host, (getpass.getpass(f"The key for {host}: ") if sys.stdin.isatty() else sys.stdin.readline()).strip())
    print(f"The key for {host} is stored.")
