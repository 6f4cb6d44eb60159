"""A block as commands write it, such as `oak_stairs[facing=north]`. It needs no catalog, but is checked by one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from aimc.game.world.content import names
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.support.errors import BadInput
from aimc.support.text import did_you_mean, quote

AIR = "minecraft:air"
MAX_LENGTH = 1000

_SYNTAX = re.compile(r"([^\[\]{}]+)(?:\[([^\[\]{}]*)\])?\s*")
_ID = re.compile(r"([a-z0-9_.-]+:)?[a-z0-9_./-]+")
_PROPERTY = re.compile(r"""\s*([a-z0-9_]+)\s*=\s*(["']?)([a-z0-9_]+)\2\s*""")


@dataclass(frozen=True)
class BlockText:
    """Its text is safe in a command. `defaults` and `choices` are empty where there is no catalog."""

    block: str
    stated: tuple[tuple[str, str], ...] = ()
    defaults: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def parse(cls, catalog: Catalog | None, text: str, field: str = "block") -> "BlockText":
        """Raises BadInput."""
        match = _SYNTAX.fullmatch(text.lower()) if len(text) <= MAX_LENGTH else None
        if match is None:
            data = ", with no {data}" if "{" in text else ""
            raise BadInput(field, f"must be like `stone` or `oak_stairs[facing=north]`{data}, not {quote(text)}")
        stated: dict[str, str] = {}
        for part in filter(str.strip, (match[2] or "").split(",")):
            if not (pair := _PROPERTY.fullmatch(part)):
                raise BadInput(field, f"a property must be like `facing=north`, not {quote(part)}")
            if pair[1] in stated:
                raise BadInput(field, f"{quote(pair[1])} is given twice in {quote(text)}")
            stated[pair[1]] = pair[3]
        if catalog is None:
            if not _ID.fullmatch(name := names.tidy(match[1])):
                raise BadInput(field, f"{quote(match[1])} is no block id")
            return cls(name if ":" in name else names.VANILLA + name).stating(stated)
        block = catalog.blocks[names.block_id(catalog, match[1], field)]
        for name, value in stated.items():
            if name not in block.properties:
                hint = did_you_mean(name, block.properties) or f"; it has: {', '.join(block.properties) or 'none'}"
                raise BadInput(field, f"{names.short(block.id)} has no property {quote(name)}{hint}")
            if value not in block.properties[name]:
                values = ", ".join(block.properties[name])
                raise BadInput(field, f"{name} of {names.short(block.id)} must be one of {values}, not {quote(value)}")
        return cls(block.id, (), catalog.state(block.default_state).properties, block.properties).stating(stated)

    @classmethod
    def of(cls, catalog: Catalog, state: BlockState) -> "BlockText":
        block = catalog.blocks[state.block]
        defaults = catalog.state(block.default_state).properties
        return cls(block.id, (), defaults, block.properties).stating(state.properties)

    @property
    def properties(self) -> dict[str, str]:
        return {**self.defaults, **dict(self.stated)}

    def stating(self, properties: Mapping[str, str]) -> "BlockText":
        return replace(self, stated=tuple(sorted({**dict(self.stated), **properties}.items())))

    def __str__(self) -> str:
        listed = ",".join(f"{name}={value}" for name, value in self.stated)
        return f"{self.block}[{listed}]" if listed else self.block
