"""The process in which one plugin runs. It exchanges lines of JSON with the host over its standard streams."""

import asyncio
import faulthandler
import importlib.util
import io
import json
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO

from aimc.plugin._calls import Calls, Message
from aimc.plugin._hooks import DECLARED

BEAT_SECONDS = 0.5
BLOCK_SECONDS = 3
LOAD_SECONDS = 10
ORPHAN_SECONDS = 60
MOST_OUTPUT = 4000
MOST_BYTES = 500_000


def tail(text: str) -> str:
    return text if len(text) <= MOST_OUTPUT else "…" + text[1 - MOST_OUTPUT :]


class Output(io.TextIOBase):
    """Keeps the end of what is printed until it is sent, so that a flood of it costs the host nothing."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._text = ""
        self._lock = threading.RLock()

    def write(self, text: str) -> int:
        with self._lock:
            self._text = tail(self._text + text)
        return len(text)

    def take(self) -> str:
        with self._lock:
            text, self._text = self._text, ""
        return text


class Process:
    def __init__(self) -> None:
        # The plugin gets other standard streams, so that it cannot disturb these.
        self._incoming: BinaryIO = os.fdopen(os.dup(0), "rb")
        self._outgoing: BinaryIO = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.RLock()
        self._output = sys.stdout = sys.stderr = Output()
        self._root = ""

    def run(self) -> None:
        faulthandler.enable(2)
        warnings.showwarning = self._warn
        threading.excepthook = lambda failure: self._report(failure.exc_value)
        try:
            self._load(json.loads(self._incoming.readline()))
            self.send({"type": "loaded", "hooks": [hook.facts for hook in DECLARED.values()]})
            asyncio.run(self._serve())
        except BaseException as error:
            self.send({"type": "fatal", "fault": self.describe(error)})
        finally:
            # Without waiting for the plugin's threads.
            os._exit(0)

    def send(self, message: Message) -> None:
        """Raises TypeError or ValueError for what cannot be sent."""
        line = json.dumps(message, allow_nan=False) + "\n"
        if len(line) > MOST_BYTES:
            raise ValueError(f"at most {MOST_BYTES:,} bytes can be sent to the host at once, not {len(line):,}")
        self._write(line)

    def _keep_output_flowing(self) -> None:
        """What was printed just before the plugin blocked is what its author most needs."""
        while True:
            time.sleep(BEAT_SECONDS)
            self._write("")

    def _write(self, line: str) -> None:
        with self._lock:
            if text := self._output.take():
                line = json.dumps({"type": "output", "text": text}) + "\n" + line
            self._outgoing.write(line.encode())
            self._outgoing.flush()

    def describe(self, error: BaseException) -> Message:
        """With the innermost place in the plugin's own code."""
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno or 1))
        own = [place for place in places if self._root and place[0].startswith(self._root)]
        file, line = own[-1] if own else (None, None)
        try:
            text = error.msg if isinstance(error, SyntaxError) else str(error)
        except Exception:
            text = ""
        trace = "".join(traceback.format_exception(error))[-MOST_OUTPUT:]
        return {"file": file, "line": line, "kind": type(error).__name__, "text": str(text)[:500], "trace": trace}

    def _load(self, order: Message) -> None:
        self._root = order.get("folder") or _package_path(order["module"])
        self.send({"type": "started", "root": self._root})
        _expect_life(LOAD_SECONDS)
        threading.Thread(target=self._keep_output_flowing, daemon=True).start()
        if "module" in order:
            importlib.import_module(order["module"])
            return
        # Last, so that a plugin named like a library does not hide it. Cached code could outlive a quick edit.
        sys.path.append(self._root)
        sys.dont_write_bytecode = True
        raw = order["source"].encode("latin-1")
        # `compile` reads any other encoding itself, by the file's `coding` line if it has one.
        source = raw.decode("utf-16") if json.detect_encoding(raw) == "utf-16" else raw
        module = sys.modules["aimc_plugin"] = ModuleType("aimc_plugin")
        module.__file__ = order["path"]
        exec(compile(source, order["path"], "exec"), vars(module))

    async def _serve(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, details: self._report(details.get("exception")))
        calls = Calls(self.send, self.describe)
        threading.Thread(target=self._listen, args=[loop, calls], daemon=True).start()
        while True:
            _expect_life(BLOCK_SECONDS)
            self.send({"type": "beat"})
            await asyncio.sleep(BEAT_SECONDS)

    def _listen(self, loop: asyncio.AbstractEventLoop, calls: Calls) -> None:
        try:
            for line in self._incoming:
                loop.call_soon_threadsafe(calls.receive, json.loads(line))
            # A moment for the `finally` of what was just cancelled.
            time.sleep(BEAT_SECONDS / 2)
        finally:
            os._exit(0)

    def _report(self, error: BaseException | None) -> None:
        if error:
            self.send({"type": "stray", "fault": self.describe(error)})

    def _warn(self, message: Any, category: Any, filename: str, lineno: int, *_: object, **__: object) -> None:
        if str(message).endswith("was never awaited") and filename.startswith(self._root):
            self.send({"type": "stray", "fault": {"file": filename, "line": lineno, "text": str(message)}})
        else:
            print(warnings.formatwarning(message, category, filename, lineno), end="")


def _package_path(module: str) -> str:
    spec = importlib.util.find_spec(module.partition(".")[0])
    if spec is None:
        raise ModuleNotFoundError(f"no module named {module}")
    return str(Path(next(iter(spec.submodule_search_locations or ()), spec.origin or module)))


def _expect_life(seconds: float) -> None:
    """Unless this is called again, the stack is written out just before the host gives up, even from within C code."""
    faulthandler.dump_traceback_later(seconds - BEAT_SECONDS, file=2)
    if sys.platform != "win32":
        # A host that was killed cannot end a process that is stuck.
        signal.alarm(ORPHAN_SECONDS)
