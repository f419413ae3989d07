"""The forms that hold other forms. Pydantic reads their parts, and locates what is wrong."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated, Any, Final, NotRequired

from pydantic import FailFast, PlainValidator, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from ringtable.core.data import Json, JsonObject
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.scalars import Form, Invalid, Misspelt, Name
from ringtable.core.text.spelling import LONGEST_TEXT, unknown

MOST_FIELDS: Final = 100


def _read_by(read: Callable[[Any], Any]) -> Any:
    return Annotated[Any, PlainValidator(read)]


_READERS: Final = TypeAdapter(dict[Any, Annotated[Any, PlainValidator(lambda read: read())]])


def read_entries(entries: Mapping[Any, Json], read: Callable[[Any, Json], None]) -> None:
    """For a mapping whose keys decide how the values are read."""
    _READERS.validate_python({key: partial(read, key, data) for key, data in entries.items()})


def mapping(data: Json, most: int = MOST_FIELDS) -> dict[Any, Json]:
    """An empty value is an empty mapping."""
    if not isinstance(data, dict | None):
        raise Invalid("must be a mapping, written as `name: value`")
    if data and len(data) > most:
        raise Invalid(f"may have {most} entries at most")
    return data or {}


def by_name(data: Json, names: Name) -> JsonObject:
    """A mapping, with each key spelt as the name that it means."""
    found = {}
    for key, value in mapping(data).items():
        try:
            if (name := names.read(key)) in found:
                raise Invalid("is given twice")
        except Invalid as error:
            error.key = key
            raise
        found[name] = value
    return found


@dataclass(frozen=True)
class Record(Form):
    """A mapping with a form for each of its fields."""

    forms: Mapping[str, Form]
    required: Collection[str] = ()

    @cached_property
    def _adapter(self) -> TypeAdapter[JsonObject]:
        fields = {
            name: _read_by(form.read) if name in self.required else NotRequired[_read_by(form.read)]
            for name, form in self.forms.items()
        }
        return TypeAdapter(TypedDict("Record", fields))  # type: ignore[operator]

    def read(self, data: Json) -> JsonObject:
        return self._adapter.validate_python(by_name(data, Name("field", self.forms)))

    def write(self, value: JsonObject) -> JsonObject:
        return {name: form.write(value[name]) for name, form in self.forms.items() if name in value}


@dataclass(frozen=True)
class Many(Form):
    """A lone value is a list of one. Names must differ, unless there may be `repeats`."""

    item: Form
    may_be_empty: bool = False
    most: int = 30
    repeats: bool = False

    @cached_property
    def _adapter(self) -> TypeAdapter[tuple[Any, ...]]:
        items: Any = tuple[_read_by(self.item.read), ...]  # type: ignore[misc]
        return TypeAdapter(Annotated[items, FailFast()])

    def read(self, data: Json) -> tuple[Any, ...]:
        if not isinstance(data, list | tuple | None):
            return (self.item.read(data),)
        if not data and not self.may_be_empty:
            raise Invalid("must not be empty")
        if data and len(data) > self.most:
            raise Invalid(f"may have {self.most} items at most")
        items = self._adapter.validate_python(data or ())
        if isinstance(self.item, Name) and not self.repeats and len(set(items)) < len(items):
            raise Invalid(f"names a {self.item.what} twice")
        return items

    def write(self, value: Any) -> Json:
        items = [self.item.write(item) for item in value]
        return items[0] if len(items) == 1 else items


@dataclass(frozen=True)
class Nullable(Form):
    form: Form

    def read(self, data: Json) -> Any:
        return None if data is None else self.form.read(data)

    def write(self, value: Any) -> Json:
        return None if value is None else self.form.write(value)


@dataclass(frozen=True)
class Converted(Form):
    """What a form reads, made into plain data that is written as it is."""

    form: Form
    convert: Callable[[Any], Json] = list

    def read(self, data: Json) -> Any:
        return self.convert(self.form.read(data))


def set_of(items: Many) -> Form:
    return Converted(items, lambda found: sorted(set(found)))


def problems_in(error: ValueError, *keys: object) -> Iterator[Problem]:
    """Of an error from reading the value that these keys lead to."""
    if isinstance(error, Invalid) and error.key is not None:
        keys = (*keys, error.key)
    path = tuple([repr(str(key)[:LONGEST_TEXT])[1:-1] for key in keys])
    if isinstance(error, ValidationError):
        for found in error.errors(include_url=False):
            steps = [step + 1 if isinstance(step, int) else step for step in found["loc"]]
            cause = found.get("ctx", {}).get("error") or ValueError(found["msg"])
            if found["type"] == "missing":
                cause = ValueError(f"lacks {steps.pop()}")
            yield from problems_in(cause, *keys, *steps)
    elif isinstance(error, Misspelt):
        yield Problem(path, unknown(*error.lookup))
    elif isinstance(error, Invalid) and error.values is not None:
        yield Problem.translatable(path, str(error), **error.values)
    else:
        yield Problem(path, str(error))
