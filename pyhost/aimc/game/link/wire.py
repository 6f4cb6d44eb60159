"""Between Python types and the JSON on the link, where names are in camel case."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LARGEST = 2**63
Whole = Annotated[int, Field(strict=True, ge=-LARGEST, le=LARGEST)]
Number = Annotated[float, Field(strict=True, ge=-float(LARGEST), le=float(LARGEST))]

HOST_ONLY = {"wire": None}
"""The metadata of a dataclass field that is not sent. A string there is the name to send it under."""


class Received(BaseModel):
    """What the game sends. A newer one may add fields, so unknown ones are ignored. Null counts as left out."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        strict=True,
        allow_inf_nan=False,
        frozen=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: object) -> object:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


R = TypeVar("R", bound=Received)


def read(model: type[R], data: object, name: str) -> R:
    """Raises Refused, which says what is wrong with the message of that name."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        path = ".".join([name, *(part for part in fault["loc"] if isinstance(part, str))])
        raise malformed(path, fault["msg"]) from None


def malformed(path: str, why: str) -> Refused:
    problem = f"a message from the game was ignored for its bad `{path}` ({why})"
    return Refused(f"{problem}; `aimc doctor` compares the versions", Reason.MALFORMED)


def type_argument(record: Any) -> Any:
    """The type in the brackets of its class's base, such as `Placed` for a `Place(Step[Placed])`."""
    return get_args(record.__orig_bases__[0])[0]


def written(record: object) -> dict[str, Any]:
    """The fields of a dataclass, without those that are None, or are false or empty by default.

    Each dataclass in a list is written by its own `to_wire`.
    """
    kind: type = type(record)
    message = {}
    for name, wire_name, default in _sent_fields(kind):
        value = getattr(record, name)
        if value is None or (not value and value == default):
            continue
        nested = isinstance(value, list | tuple) and value and is_dataclass(value[0])
        message[wire_name] = [each.to_wire() for each in value] if nested else value
    return message


@cache
def _sent_fields(kind: type) -> list[tuple[str, str, object]]:
    named = [(each, each.metadata.get("wire", to_camel(each.name))) for each in fields(kind)]
    return [(each.name, wire_name, each.default) for each, wire_name in named if wire_name]
