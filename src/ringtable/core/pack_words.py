"""Declarations as data. A word's written form follows from its class's signature.

`Recruit(ROHAN, units=1)` is `{recruit: {nation: rohan, units: 1}}`. A word given only its first
argument is `{advance: rohan}`, and one given none is `reveal`.
"""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from types import ModuleType, NoneType, UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from ringtable.core.data import Json
from ringtable.core.pack_values import Value, find

MOST_ITEMS: Final = 30
MOST_WORDS: Final = 40
"""In one declaration. A game checks it, since it knows where one ends."""
REQUIRED: Final = inspect.Parameter.empty


class Form(ABC):
    """How one type of value is written. Its `str` is for the manual."""

    @abstractmethod
    def read(self, value: Value) -> Any: ...

    def write(self, thing: Any) -> Json:
        return thing

    def normalise(self, value: Value) -> Json:
        return self.write(self.read(value))


class Flag(Form):
    def read(self, value: Value) -> bool:
        return value.flag()

    def __str__(self) -> str:
        return "flag"


@dataclass(frozen=True)
class Number(Form):
    least: int
    most: int
    names: Sequence[str] = ()
    """What may stand in its place."""

    def read(self, value: Value) -> int | str:
        name = find(value.data, self.names) if isinstance(value.data, str) else None
        if not name and self.names and str(value.data)[:1].isalpha():
            value.refuse(f"must be a number or one of: {', '.join(self.names)}")
        return name or value.number(self.least, self.most)

    def __str__(self) -> str:
        return " or ".join([f"{self.least}–{self.most}", *self.names])


@dataclass(frozen=True)
class Name(Form):
    what: str
    names: Collection[str]
    may_be_new: bool = False
    """A pack may add such records, so the game checks the name once it has them all."""

    def read(self, value: Value) -> str:
        return value.id(self.names) if self.may_be_new else value.one_of(self.names, self.what)

    def __str__(self) -> str:
        return self.what


@dataclass(frozen=True)
class Many(Form):
    item: Form
    may_be_empty: bool = False

    def read(self, value: Value) -> tuple[Any, ...]:
        things = tuple([self.item.read(item) for item in value.items(MOST_ITEMS)])
        if not things and not self.may_be_empty:
            value.refuse("must not be empty")
        if isinstance(self.item, Name) and len(set(things)) < len(things):
            value.refuse(f"names a {self.item} twice")
        return things

    def write(self, thing: Any) -> Json:
        items = [self.item.write(item) for item in thing]
        return items[0] if len(items) == 1 and not isinstance(self.item, Word) else items

    def __str__(self) -> str:
        return f"[{self.item}]"


@dataclass(frozen=True)
class Parameter:
    form: Form
    default: Any
    kind: Any
    """As in `inspect.Parameter`."""


class Fields(Form):
    """A class whose arguments are written as a mapping."""

    def __init__(self, vocabulary: "Vocabulary", made: type) -> None:
        self.vocabulary = vocabulary
        self.made = made

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Raises `TypeError` if one that is required has no written form."""
        init = self.made.__init__  # type: ignore[misc]
        if init is object.__init__:
            return {}
        hints, found = get_type_hints(init), {}
        for name, given in inspect.signature(self.made).parameters.items():
            form = self.vocabulary.form(self.made, name, hints[name], given.default)
            if form is None and given.default is REQUIRED:
                raise TypeError(f"{self.made.__name__}: {name} has no written form")
            if form is not None:
                variadic = given.kind in (given.VAR_POSITIONAL, given.VAR_KEYWORD)
                found[name] = Parameter(Many(form) if variadic else form, given.default, given.kind)
        return found

    @property
    def required(self) -> list[str]:
        return [name for name, one in self.parameters.items() if one.default is REQUIRED]

    def read(self, value: Value) -> Any:
        return self.make(value.fields(list(self.parameters), self.required))

    def make(self, values: Mapping[str, Value]) -> Any:
        listed: Sequence[Any] = ()
        named = {}
        for name, value in values.items():
            parameter = self.parameters[name]
            if value.data is None and parameter.default is not REQUIRED:
                continue
            thing = parameter.form.read(value)
            if parameter.kind == inspect.Parameter.VAR_POSITIONAL:
                listed = thing
            elif parameter.kind == inspect.Parameter.VAR_KEYWORD:
                named.update(_keyed(thing))
            else:
                named[name] = thing
        return self.made(*listed, **named)

    def arguments(self, thing: Any) -> dict[str, Any]:
        """Those that differ from their defaults."""
        found = {}
        for name, parameter in self.parameters.items():
            value = getattr(thing, self.vocabulary.kept_as.get((self.made, name), name))
            if isinstance(value, list | dict):
                value = tuple(value.values() if isinstance(value, dict) else value)
            if value != parameter.default:
                found[name] = value
        return found

    def write(self, thing: Any) -> Json:
        return {n: self.parameters[n].form.write(v) for n, v in self.arguments(thing).items()}

    def __str__(self) -> str:
        return ", ".join(
            name + "?" * (one.default is not REQUIRED) + _described(name, one.form)
            for name, one in self.parameters.items()
        )


def _described(name: str, form: Form) -> str:
    if isinstance(form, Fields):
        return f": {{{form}}}"
    return "" if str(form) == name else f": {form}"


def _keyed(things: Sequence[Any]) -> dict[str, Any]:
    """Keyword arguments are written as a list, since a JSON object keeps no order."""
    return {f"{word_for(type(thing))}-{n}": thing for n, thing in enumerate(things, 1)}


class Word(Form):
    """Any word of the vocabulary that is a `kind`."""

    def __init__(self, vocabulary: "Vocabulary", kind: type) -> None:
        self.vocabulary = vocabulary
        self.kind = kind

    @cached_property
    def words(self) -> dict[str, Fields]:
        words = self.vocabulary.words.items()
        return {word_for(made): fields for made, fields in words if issubclass(made, self.kind)}

    def read(self, value: Value) -> Any:
        name, given = value, Value(None, value.path, value.line)
        if isinstance(value.data, dict) and len(value.data) == 1:
            [(name, given)] = value.entries(1)
        elif not isinstance(value.data, str):
            value.refuse(f"must be one {self}: a word, or a word with its fields indented under it")
        fields = self.words[name.one_of(self.words, str(self))]
        if given.data is None or not _is_first_argument(fields, given.data):
            if not fields.parameters and given.data not in (None, {}):
                given.refuse("takes no value")
            return fields.read(given)
        first = next(iter(fields.parameters))
        if missing := [name for name in fields.required if name != first]:
            given.refuse(f"lacks {', '.join(missing)}")
        return fields.make({first: given})

    def write(self, thing: Any) -> Json:
        fields, word = self.vocabulary.words[type(thing)], word_for(type(thing))
        written = fields.write(thing)
        if not written:
            return word
        first = next(iter(fields.parameters))
        short = list(written) == [first] and _is_first_argument(fields, written[first])
        return {word: written[first] if short else written}

    def __str__(self) -> str:
        return self.vocabulary.kinds.get(self.kind) or word_for(self.kind)


def _is_first_argument(fields: Fields, data: Json) -> bool:
    """A mapping holds the word's fields, unless it is itself a word that can come first."""
    if not fields.parameters or not isinstance(data, dict):
        return bool(fields.parameters)
    form = next(iter(fields.parameters.values())).form
    form = form.item if isinstance(form, Many) else form
    if len(data) != 1 or find(key := str(next(iter(data))), fields.parameters):
        return False
    return isinstance(form, Word) and find(key, form.words) is not None


def word_for(made: type) -> str:
    return "-".join(re.findall("[A-Z][a-z0-9]*", made.__name__)).lower()


def words_in(modules: Iterable[ModuleType], base: type) -> list[type]:
    """The concrete subclasses of `base` that the modules define."""
    return [
        made
        for module in modules
        for made in vars(module).values()
        if isinstance(made, type) and made.__module__ == module.__name__
        if issubclass(made, base) and not inspect.isabstract(made)
    ]


class Vocabulary:
    """A game's words, and what each kind of word is called.

    `leaf(word, parameter, type, default)` gives the form of names, numbers and whatever else the
    game writes in its own way. An optional parameter for which it has none cannot be set.
    `kept_as` names the attribute of an argument that is not kept under its own name.
    """

    def __init__(
        self,
        words: Iterable[type],
        kinds: Mapping[type, str],
        leaf: Callable[[type, str, Any, Any], Form | None],
        kept_as: Mapping[tuple[type, str], str] | None = None,
    ) -> None:
        self.words = {made: Fields(self, made) for made in words}
        self.kinds = kinds
        self.kept_as = kept_as or {}
        self._leaf = leaf

    def form(self, owner: type, name: str, hint: Any, default: Any) -> Form | None:
        origin, parts = get_origin(hint), [p for p in get_args(hint) if p is not NoneType]
        if origin in (Union, UnionType):
            form = self.form(owner, name, parts[0], default)
            names = [n for part in parts if get_origin(part) is Literal for n in get_args(part)]
            return Number(form.least, form.most, names) if isinstance(form, Number) else form
        if origin in (Sequence, tuple):
            item = self.form(owner, name, parts[0], REQUIRED)
            return item and Many(item, may_be_empty=default == ())
        if hint is bool:
            return Flag()
        if form := self._leaf(owner, name, hint, default):
            return form
        if isinstance(hint, type) and any(issubclass(made, hint) for made in self.words):
            return Word(self, hint)
        return Fields(self, hint) if isinstance(hint, type) and is_dataclass(hint) else None

    def arguments(self, thing: Any) -> dict[str, Any]:
        return self.words[type(thing)].arguments(thing)

    def within(self, things: Iterable[Any]) -> Iterator[Any]:
        """Every word among the things, and every word inside those."""
        for thing in things:
            if isinstance(thing, list | tuple):
                yield from self.within(thing)
            elif type(thing) in self.words:
                yield thing
                yield from self.within(self.arguments(thing).values())
