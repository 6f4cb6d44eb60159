import re
from itertools import takewhile
from pathlib import Path

from aimc.support.reasons import Reason

CORE = Path(__file__).parents[2] / "neoforge-mod" / "core" / "src" / "main"


def test_the_mods_reasons_are_those_of_its_enum():
    [source] = CORE.rglob("Reason.java")
    in_java = re.findall(r"\b[A-Z_]{3,}(?=[,;])", source.read_text("utf-8"))
    in_python = takewhile(lambda reason: reason is not Reason.LINK_DOWN, Reason)
    assert list(in_python) == [name.lower() for name in in_java]
