"""Send a command to the agent, as after /agent in the game or as JSON, and follow it to its end."""

import argparse
import json
import os
import signal
import sys
from contextlib import closing
from typing import Any
from urllib.parse import urlencode

from aimc.cli import remote
from aimc.cli.progress import Progress
from aimc.cli.remote import NotRunning, Remote, Unauthorized, Unreachable
from aimc.support.errors import BadInput
from aimc.support.text import one_line

Answer = dict[str, Any]

DONE, FAILED, BAD_INPUT, NO_HOST, STILL_RUNNING, INTERRUPTED = 0, 1, 2, 3, 4, 130
POLL_SECONDS = 0.2
LONGEST_WAIT_SECONDS = 3660
UNSURE = "`aimc agent status` says what it is doing, and `aimc agent stop` stops it"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "`aimc agent help` lists the commands. Ctrl+C cancels the task. The exit status is 0 if it was done, 1 if it "
        "failed, 2 for bad input, 3 without a host or its token, 4 if it is still running, and 130 after Ctrl+C."
    )
    parser.add_argument("words", nargs="+", metavar="WORD", help="such as `gather wood 8`; or JSON, or - to read that")
    remote.add_host_arguments(parser)
    parser.add_argument("--queue", action="store_true", help="run after the current tasks instead of replacing them")
    parser.add_argument("--no-wait", action="store_true", help="end as soon as the task is accepted")
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")


def run(arguments: argparse.Namespace) -> int:
    # A shell starts background jobs with it ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        answer = _perform(Remote(remote.url_of(arguments), remote.read_token(arguments.token_file)), arguments)
    except BadInput as error:
        expanded = os.environ.get("HOME") in arguments.words
        problem = error.message if error.field == "line" else str(error)
        return _complain(problem + " (put ~ in quotes, as the shell expands it)" * expanded, BAD_INPUT)
    except Unreachable as error:
        advice = {NotRunning: remote.START_ADVICE, Unauthorized: remote.TOKEN_ADVICE, Unreachable: UNSURE}
        return _complain(f"{error}; {advice.get(type(error), 'check --port or --url')}", NO_HOST)
    except KeyboardInterrupt as interrupt:
        return _complain(str(interrupt) or f"interrupted, and a task may go on; {UNSURE}", INTERRUPTED)
    text = "\n".join(map(one_line, str(answer.get("message", answer.get("output", ""))).splitlines()))
    if arguments.json:
        print(json.dumps(answer))
    elif answer["ok"]:
        print(text)
    if not answer["ok"]:
        return _complain(text, FAILED)
    return STILL_RUNNING if answer.get("completed") is False else DONE


def _complain(message: str, status: int) -> int:
    print(f"aimc agent: {message}", file=sys.stderr)
    return status


def _perform(host: Remote, arguments: argparse.Namespace) -> Answer:
    line = " ".join(arguments.words).strip().removeprefix("/agent ")
    if line == "-" or line.startswith(("{", "[", "json ")):
        command = _from_json(sys.stdin.buffer.read() if line == "-" else line.removeprefix("json "))
    else:
        parsed = host.ask(f"/agent/parse?{urlencode({'line': line}, errors='replace')}")
        if "command" not in parsed:
            return parsed
        command = parsed["command"]
    if arguments.queue:
        command["queue"] = True
    if not arguments.no_wait and any(key.lower().startswith("wait") and key != "wait" for key in command):
        # It has a `waitTimeoutMs` of its own.
        return host.ask("/agent", {"wait": True} | command, seconds=LONGEST_WAIT_SECONDS)
    follows = command.get("wait") is not False and not arguments.no_wait
    answer = host.ask("/agent", command | {"wait": False}, seconds=LONGEST_WAIT_SECONDS)
    return _follow(host, answer["taskId"]) if follows and "taskId" in answer and "completed" not in answer else answer


def _from_json(text: str | bytes) -> Answer:
    try:
        command = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput("command", f"is not valid JSON: {error}") from None
    if not isinstance(command, dict):
        raise BadInput("command", 'must be one JSON object, such as {"type": "come"}')
    return command


def _follow(host: Remote, task: int) -> Answer:
    try:
        with closing(Progress(sys.stderr)) as progress:
            while True:
                status = host.ask("/agent", {"type": "task_status", "taskId": task})
                if "progress" in status.get("data", {}):
                    progress.show(status)
                answer = host.ask(f"/tasks/{task}?timeout={POLL_SECONDS}")
                if answer.get("completed") is not False:
                    return answer
    except KeyboardInterrupt:
        raise KeyboardInterrupt(_cancel(host, task)) from None
    except Unreachable:
        raise Unreachable(f"the host at {host.url} went away, and the next one may resume task {task}") from None


def _cancel(host: Remote, task: int) -> str:
    answer = host.ask("/agent", {"type": "task_cancel", "taskId": task})
    return one_line(f"{answer['message']} (task {task}); any other tasks go on")
