"""What a command's declaration tells the server about how it is typed."""

from typing import Annotated, Literal

import pytest
from pydantic import Field

from aimc.agent.commands.core.base import Action, MaybeLocated
from aimc.agent.commands.core.forms import WHOLE, Flag, ItemName, TypedAs, Word
from aimc.agent.commands.core.positions import Position
from aimc.agent.commands.core.registry import built_in_commands


class Dig(Action, MaybeLocated):
    """Dig a hole. It is round."""

    type = "dig"
    corner: Position = Field(alias="from")
    side: Literal["north", "south"]
    tool: ItemName | None = None
    entity: Annotated[Word, TypedAs("word", offers=("looking",))] | None = None
    count: Annotated[int, Field(ge=1), WHOLE] | None = None
    lit: Flag = True
    sneak: Flag = False
    to_y: Annotated[int, Field(ge=-64), WHOLE] = 0
    note: Word = "none"


def kinds(usage):
    return [(each.name, each.kind, *each.choices) for each in usage.arguments]


def test_without_a_usage_the_fields_are_typed_in_order_with_the_required_ones_first():
    [usage] = Dig.usages()
    assert (usage.name, usage.about) == ("dig", "dig a hole")
    assert [each.optional for each in usage.arguments] == [False] * 2 + [True] * 8
    assert kinds(usage) == [
        ("from", "position"), ("side", "choice", "north", "south"), ("x y z", "position"), ("tool", "item"),
        ("entity", "word", "looking"), ("count", "number"), ("lit", "choice", "on", "off"), ("sneak", "flag"),
        ("to_y", "word"), ("note", "text"),
    ]


def test_a_usage_that_names_no_field_is_refused(monkeypatch):
    monkeypatch.setattr(Dig, "usage", "dig <depth>: dig")
    with pytest.raises(TypeError, match="names `depth`, which is not one of its fields"):
        Dig.usages()


def test_each_usage_begins_with_its_commands_name():
    for name, command in built_in_commands().items():
        assert {usage.name for usage in command.usages()} <= {name}


@pytest.mark.parametrize(("kind", "offered_by"), [
    ("carried", {"place", "deposit", "smelt"}),
    ("item", {"obtain", "recipe", "craft", "withdraw"}),
    ("block", {"gather", "harvest", "find"}),
    ("player", {"follow", "guard"}),
])
def test_tab_offers_the_right_kind_of_name(kind, offered_by):
    usages = [usage for command in built_in_commands().values() for usage in command.usages()]
    assert {usage.name for usage in usages if any(each.kind == kind for each in usage.arguments)} >= offered_by
