"""Reading users' documents with pydantic, with errors that name the field."""

from collections.abc import Collection, Iterable
from typing import Annotated, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ringtable.core.errors import BadOption, RingtableError
from ringtable.core.text.spelling import unknown
from ringtable.core.validation.shapes import ShapeError, writable


class Document(BaseModel):
    """A document in which a misspelt field is an error."""

    model_config = ConfigDict(extra="forbid")


Count: TypeAlias = Annotated[int, Field(ge=0, le=99)]
D = TypeVar("D", bound=BaseModel)


def parse(model: type[D], data: object, error: type[RingtableError], what: str) -> D:
    try:
        writable(data)
        return model.model_validate(data)
    except ShapeError as fault:
        raise error(f"{what}: {fault}") from None
    except RecursionError:
        raise error(f"{what}: it is nested too deep") from None
    except ValidationError as problems:
        first = problems.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        cause = {
            "extra_forbidden": "no such field",
            "model_type": "must be an object",
        }.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise error(f"{what}: {place}: {cause}" if place else f"{what}: {cause}") from None


def require_known(
    field: str, names: Iterable[str | None], known: Collection[str], what: str
) -> None:
    """For a field of a position."""
    for name in names:
        if name is not None and name not in known:
            raise BadOption(f"position: {field}: {unknown(what, name, known)}")
