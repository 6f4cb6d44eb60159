"""Hatchling's build hook, which puts the sandbox's jar into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SandboxJarHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "pyhost"))]
        from aimc.support.errors import AimcError
        from buildtools.gradle import build_jar

        try:
            jar = build_jar()
        except AimcError as error:
            sys.exit(f"aimc: {error}")
        # An editable install finds the jar where Gradle leaves it.
        if version != "editable":
            build_data["force_include"][str(jar)] = f"aimc/sandbox/{jar.name}"
