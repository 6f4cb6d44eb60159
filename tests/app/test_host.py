import asyncio
import socket
import stat

import pytest

from aimc import __version__
from aimc.app.host import HostConfig, serve
from aimc.support.errors import AimcError
from tests.support import linked
from tests.support.rest import RestClient

gateway = linked.gateway


@pytest.fixture
def host(gateway, tmp_path, monkeypatch):
    monkeypatch.setattr("aimc.planning.paths.warm_up", lambda: None)  # nothing here plans a path
    defaults = {"gateway_port": gateway.port, "gateway_token": gateway.token, "data_dir": tmp_path, "port": 0}
    return lambda **settings: serve(HostConfig(**defaults | settings))


async def fails_to_start(host, message):
    with pytest.raises(AimcError, match=message):
        async with host:
            pass


async def test_the_token_is_private_and_outlives_a_restart(host, tmp_path):
    async with host():
        token = (tmp_path / "token").read_text()
    assert len(token) >= 32
    assert stat.S_IMODE((tmp_path / "token").stat().st_mode) == 0o600
    async with host() as url:
        assert (await asyncio.to_thread(RestClient(url, token).get, "/state"))["connected"]


async def test_a_configured_token_is_needed_for_everything(host):
    async with host(token="secret") as url:
        for method, path in (("GET", "/"), ("GET", "/state"), ("POST", "/mcp"), ("GET", "/nowhere")):
            assert (await asyncio.to_thread(RestClient(url).request, method, path)).status == 401
        assert (await asyncio.to_thread(RestClient(url, "secret").request, "GET", "/state")).status == 200


async def test_a_port_in_use_is_named(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        await fails_to_start(host(port=port), f"port {port} is in use")


async def test_a_second_game_with_the_same_folder_is_named_and_changes_nothing(host, tmp_path, monkeypatch):
    monkeypatch.setattr("aimc.app.host.LOCK_SECONDS", 0)
    async with host(token="first"):
        await fails_to_start(host(token="second"), "another AIMC host is using")
    assert (tmp_path / "token").read_text() == "first"


async def test_a_damaged_memory_is_named_and_kept(host, tmp_path):
    (tmp_path / "memory.sqlite").write_text("damaged " * 100)
    async with host() as url:
        client = RestClient(url)
        answer = await asyncio.to_thread(client.command, "recall")
        assert (await asyncio.to_thread(client.get, "/state"))["connected"]
    assert answer["reason"] == "bad_memory"
    assert "memory.sqlite, cannot be used: file is not a database; to start afresh" in answer["message"]
    assert (tmp_path / "memory.sqlite").read_text() == "damaged " * 100


async def test_another_release_is_named_and_still_works(host, monkeypatch, caplog):
    monkeypatch.setattr("aimc.game.link.link.__version__", "9.9")
    async with host() as url:
        versions = (await asyncio.to_thread(RestClient(url).get, "/"))["versions"]
    assert versions == {"host": "9.9", "mod": __version__, "server": __version__}
    assert "the releases of AIMC differ" in caplog.text


async def test_a_wrong_gateway_token_is_named(host):
    await fails_to_start(host(gateway_token="wrong"), "refused the host's token")


async def test_an_absent_game_is_named(host, monkeypatch):
    monkeypatch.setattr("aimc.app.host.CONNECT_SECONDS", 0)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        await fails_to_start(host(gateway_port=deaf.getsockname()[1]), "no game answers")


async def test_another_protocol_version_is_named(host, monkeypatch):
    monkeypatch.setattr("aimc.game.link.connection.PROTOCOL", 99)
    await fails_to_start(host(), "protocol 99")


async def test_a_data_folder_that_cannot_be_made_is_named(host, tmp_path):
    (tmp_path / "file").touch()
    await fails_to_start(host(data_dir=tmp_path / "file"), "cannot keep the host's data")
