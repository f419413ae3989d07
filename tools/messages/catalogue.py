"""Reading, updating and checking one domain's catalogue in one language."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.messages.sources import PACKAGE, MessageId, extract

_HEADER: Final = r"""# {domain}: the translations are model-written. See docs/translating.md.
msgid ""
msgstr ""
"Language: {code}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural_forms}\n"

"""


class Domain:
    def __init__(self, name: str, code: str, package: Path = PACKAGE) -> None:
        self.name = name
        self.code = code
        self.file = package / "locale" / code / f"{name}.po"
        self.wanted = extract(name, package)
        self.catalogue = self._read(self.file)
        # The browser's catalogues are merged when read, and so are Python's.
        self.siblings = {
            file.stem: self._read(file)
            for file in sorted(self.file.parent.glob("*.po"))
            if file != self.file and file.stem.startswith("web") == name.startswith("web")
        }

    def update(self, given: Mapping[str, str | list[str]]) -> None:
        """Add new messages and drop unused ones. `given` has translations by English text."""
        updated = Catalog(self.code)
        for message, files in self.wanted.items():
            places = [(file, 0) for file in files]
            known = [book.get(message) for book in (self.catalogue, *self.siblings.values())]
            old = next((entry for entry in known if entry and all(_forms(entry))), None)
            new = given.get(_singular(message))
            entry = updated.add(message, new or (old.string if old else ""), places)
            entry.flags = {"fuzzy"} if old and old.fuzzy and not new else set()
            entry.user_comments = old.user_comments if old else []
        self.catalogue = updated

    def save(self) -> None:
        body = io.BytesIO()
        # Babel's header has dates, and line numbers shift: both would change with every edit.
        write_po(body, self.catalogue, width=100, omit_header=True, include_lineno=False)
        header = _HEADER.format(
            domain=self.name, code=self.code, plural_forms=self.catalogue.plural_forms
        )
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")

    def missing(self) -> list[MessageId]:
        return [message for message in self.wanted if not self._translated(message)]

    def faults(self) -> Iterator[str]:
        """What is wrong with the translations that are there."""
        used = set(map(_singular, self.wanted))
        for entry in self.catalogue:
            if entry.id and _singular(entry.id) not in used:
                yield f"no longer in the source: {_singular(entry.id)!r}"
        for message in self.wanted:
            if translated := self._translated(message):
                for fault in self._faults_of(message, translated):
                    yield f"{fault}: {_singular(message)!r}"

    def _faults_of(self, message: MessageId, entry: Message) -> Iterator[str]:
        forms, plural = _forms(entry), not isinstance(message, str)
        expected = self.catalogue.num_plurals if plural else 1
        if len(forms) != expected:
            yield f"has {len(forms)} forms, not {expected}"
        # A plural form may spell its number out.
        optional = {"n"} if plural else set()
        names = _placeholders("".join(message)) | optional
        if any(_placeholders(form) | optional != names for form in forms):
            yield "the placeholders differ"
        for name, book in self.siblings.items():
            other = book.get(message)
            if other and all(_forms(other)) and _forms(other) != forms:
                yield f"translated differently in {name}.po, and only one can be shown"

    def _translated(self, message: MessageId) -> Message | None:
        entry = self.catalogue.get(message)
        return entry if entry and all(_forms(entry)) and not entry.fuzzy else None

    def _read(self, file: Path) -> Catalog:
        text = file.read_bytes() if file.exists() else b""
        return read_po(io.BytesIO(text), locale=self.code, abort_invalid=True)


def _singular(message: str | Sequence[str]) -> str:
    return message if isinstance(message, str) else message[0]


def _forms(entry: Message) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or [""])


def _placeholders(text: str) -> set[str]:
    """A stray brace counts as one, since it would break `str.format`."""
    return {found.strip("{}") or found for found in re.findall(r"\{[^{}]*\}|[{}]", text)}
