import secrets
import shutil

import pytest

from aimc.api.http.token_file import store_token


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Gives the token of a host that starts on that machine, with that data folder."""

    def token(machine, folder, configured=None):
        for name in (machine, folder):
            (tmp_path / name).mkdir(exist_ok=True)
        for variable in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(variable, str(tmp_path / machine))
        made = store_token(tmp_path / folder / "token", configured)
        assert (tmp_path / folder / "token").read_text().strip() == made
        return made

    return token


def test_a_generated_token_works_only_on_its_own_machine(start, tmp_path):
    authors = start("author", "pack")
    for copy in ("installed", "moved"):
        shutil.copytree(tmp_path / "pack", tmp_path / copy)
    players = start("player", "installed")
    assert players != authors
    assert start("player", "installed") == players
    assert start("author", "moved") == authors
    # An update of the pack brings the author's token again.
    (tmp_path / "installed" / "token").write_text(authors)
    assert start("player", "installed") != authors


@pytest.mark.parametrize(("mode", "kept"), [(0o600, True), (0o644, False)], ids=["in_place", "unpacked"])
def test_a_token_of_the_first_release_is_kept_if_it_is_still_private(start, tmp_path, mode, kept):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "token").write_text(old := secrets.token_urlsafe(32))
    (tmp_path / "data" / "token").chmod(mode)
    assert (start("player", "data") == old) is kept
    assert start("another", "data") != old


def test_a_token_that_the_user_chose_is_kept(start, tmp_path):
    assert start("one", "data", long := "x" * 43) == start("two", "data", long) == long
    (tmp_path / "data" / "token").write_text("my-own\n")
    assert start("one", "data") == "my-own"


def test_a_damaged_seal_costs_only_the_token(start, tmp_path):
    first = start("player", "data")
    (tmp_path / "data" / "token-seal.json").write_text("{")
    assert first != start("player", "data") == start("player", "data")
