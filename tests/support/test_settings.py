"""The host's settings, against those that the mod has and passes on."""

import re
import tomllib

import pytest

from aimc.support.errors import AimcError
from aimc.support.settings import KEYS, HostSettings
from buildtools.shell import ROOT


def test_the_launcher_passes_exactly_the_settings_that_the_host_knows():
    source = next(ROOT.glob("neoforge-mod/core/src/main/**/ClientSetting.java")).read_text("utf-8")
    keys = dict(re.findall(r'([A-Z_]+)\("(\w+)",', source))
    passed = re.findall(r"\w+", re.search(r"FOR_HOST = List\.of\(([^)]*)\)", source)[1])
    assert {keys[constant] for constant in passed} == set(KEYS)


def test_the_host_and_the_mod_have_the_same_defaults():
    defaults = tomllib.loads((ROOT / "config" / "aimc-client.toml").read_text("utf-8"))
    assert HostSettings.parse({key: str(defaults[key]) for key in KEYS}) == HostSettings()


def test_a_wrong_setting_is_explained():
    with pytest.raises(AimcError, match="allowScripts must be true or false, not `yes`"):
        HostSettings.parse({"allowScripts": "yes"})
    with pytest.raises(AimcError, match="did you mean `allowScripts`"):
        HostSettings.parse({"allowScript": "true"})
