import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from aimc import __version__
from aimc.cli import main
from aimc.sandbox.launcher import await_url, start_host


@pytest.fixture
def doctor(capsys, monkeypatch):
    """Gives the exit status, and each check's verdict and text by its subject."""
    monkeypatch.delenv("AIMC_TOKEN", raising=False)
    monkeypatch.setenv("PATH", os.environ["PATH"])  # it is widened

    def run(*options):
        status = main(["doctor", *options])
        lines = capsys.readouterr().out.replace("\n" + " " * 14, " ").splitlines()
        return status, {subject: f"{verdict} {text}" for verdict, subject, text in (e.split(None, 2) for e in lines)}

    return run


def test_a_sound_host_passes(doctor, sandbox):
    status, checks = doctor("--url", sandbox.url)
    assert (status, list(checks)) == (0, ["Python", "Java", "tmux", "claude", "port", "link", "versions"])
    assert (checks["Java"][:2], checks["link"]) == ("ok", "ok to the game of Steve")
    assert checks["versions"] == "ok this command V, host V, mod V, server V".replace("V", __version__)


def test_what_is_missing_or_old_is_a_warning_with_its_cure(doctor, sandbox, monkeypatch, tmp_path):
    (tmp_path / "tmux").write_text("#!/bin/sh\necho tmux 2.9a\n")
    (tmp_path / "tmux").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setattr("aimc_terminal.programs.USUAL_FOLDERS", ())
    monkeypatch.setattr("aimc.cli.doctor.__version__", "9.9")
    status, checks = doctor("--url", sandbox.url)
    cures = {"Java": "adoptium", "tmux": "2.9 at", "claude": "npm install", "versions": "this command 9.9, host"}
    for subject, words in cures.items():
        assert (checks[subject][:4], words in checks[subject], "To mend it" in checks[subject]) == ("warn", True, True)
    assert (status, doctor("--url", sandbox.url, "--strict")[0]) == (0, 1)


@pytest.mark.slow
def test_a_damaged_memory_is_named(doctor, new_game, tmp_path):
    (tmp_path / "memory.sqlite").write_text("damaged " * 100)
    with start_host(new_game().gateways[0], 0, tmp_path) as host:
        status, checks = doctor("--url", await_url(host))
    assert (status, checks["memory"][:4], "move that file away" in checks["memory"]) == (1, "FAIL", True)


def test_no_host_and_a_wrong_token_fail(doctor, sandbox, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, checks = doctor(f"--port={deaf.getsockname()[1]}")
    assert (status, checks["port"][:2], checks["link"][:20]) == (1, "ok", "FAIL no host answers")
    monkeypatch.setenv("AIMC_TOKEN", "wrong")
    status, checks = doctor("--url", sandbox.url)
    assert (status, "refused this token" in checks["port"]) == (1, True)


def test_another_program_on_the_port_is_named_and_gets_no_token(doctor, monkeypatch):
    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            tokens.append(self.headers["Authorization"])
            self.send_error(404)

    tokens = []
    monkeypatch.setenv("AIMC_TOKEN", "secret")
    with HTTPServer(("127.0.0.1", 0), Other) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        status, checks = doctor(f"--port={other.server_port}")
    assert (status, tokens) == (1, [None])
    assert checks["port"].startswith("FAIL in use, but what answers")
