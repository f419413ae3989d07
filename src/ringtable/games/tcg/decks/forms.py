"""Every form of deck file, brought down to numbered lines of a plain list."""

import json
import re
from html.parser import HTMLParser
from typing import Final

from ringtable.core.decks import MOST_BYTES, UnreadableDeck
from ringtable.core.errors import BadOption
from ringtable.core.text.decoding import NOT_TEXT, readings
from ringtable.core.validation.documents import parse
from ringtable.games.tcg.decks.deck_list import Draft
from ringtable.games.tcg.decks.lines import Line, require_few
from ringtable.games.tcg.decks.lookup import Lookup, is_code
from ringtable.games.tcg.decks.sheets import sheet_lines

_OFFICE_FILES: Final = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_GEMP_ID: Final = re.compile(r"(?i)v?\d+_\d+[*t]*")
_BREAKS: Final = frozenset(["br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "pre", "card"])
_UNREAD: Final = frozenset(["style", "script", "title", "set", "game"])


def texts_of(content: bytes) -> list[str]:
    """The likeliest, and perhaps one in another code page."""
    if len(content) > MOST_BYTES:
        raise UnreadableDeck("it is larger than 1 MB")
    if content.startswith(_OFFICE_FILES):
        raise UnreadableDeck("it is a workbook or a document; save it as CSV or as plain text")
    if not (texts := readings(content)):
        raise UnreadableDeck(NOT_TEXT)
    return texts


def lines_of(lookup: Lookup, text: str) -> list[Line]:
    if text.lstrip().startswith("{"):
        lines = _json(text)
    else:
        is_markup = text.lstrip().startswith("<")
        lines = _Markup().lines(text) if is_markup else _numbered(text)
        lines = [Line(line.number, part) for line in lines for part in _ids(line.text)]
        lines = sheet_lines(lookup, require_few(lines)) or lines
    tidy = [line._replace(text=" ".join(line.text.split())[:200]) for line in require_few(lines)]
    return [line for line in tidy if line.text]


def _numbered(text: str) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]


def _ids(line: str) -> list[str]:
    """GEMP's one line is `bearer|ring|sites|cards`. Other codes may share a line too."""
    parts = re.split(r"[|,;\s]+", line.strip(' \t"'))
    is_ids = sum([_GEMP_ID.fullmatch(part) is not None for part in parts]) > 1
    is_ids = is_ids or all(is_code(part) for part in parts if part)
    return re.split(r"[|,;\t]|(?<=[\d*]) (?=\d+[_A-Z])", line) if is_ids else [line]


def _json(text: str) -> list[Line]:
    try:
        deck = parse(Draft, json.loads(text), BadOption, "the deck")
    except (ValueError, RecursionError) as error:
        raise UnreadableDeck(f"it is no deck in JSON: {error}") from None
    lines = [f"Name: {deck.name}"] if deck.name else []
    lines += [f"Format: {deck.format}"] if deck.format else []
    lines += [f"Ring-bearer: {deck.ring_bearer or 'none'}", deck.ring or "", *deck.sites]
    lines += ["Draw deck:", *[f"{count}x {code}" for code, count in deck.draw_deck.items()]]
    lines += [f"0x {code} (starting)" for code in deck.starting]
    return [Line(1, line) for line in lines]


class _Markup(HTMLParser):
    """GEMP's page, and Lackey's XML. Unlike an XML parser it expands no declared entity."""

    def lines(self, text: str) -> list[Line]:
        self._lines: list[Line] = []
        self._parts: list[str] = []
        self._code, self._unread, self._verbatim = "", "", False
        try:
            self.feed(text)
            self.close()
        except AssertionError:
            raise UnreadableDeck("its markup is damaged") from None
        self._end_line()
        return self._lines

    def _end_line(self) -> None:
        self._lines.append(Line(self.getpos()[0], "".join(self._parts) + self._code))
        self._parts, self._code = [], ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        self._verbatim |= tag == "pre"
        if tag in _BREAKS:
            self._end_line()
        elif tag in _UNREAD:
            self._unread = tag
        elif tag == "superzone":
            self._end_line()
            self._parts.append(f"{given.get('name')}:")
        elif tag == "name" and given.get("id"):
            self._code = f" [{given['id']}]"
        elif tag in ("td", "th"):
            self._parts.append("\t")

    def handle_endtag(self, tag: str) -> None:
        self._verbatim &= tag != "pre"
        if tag in _BREAKS:
            self._end_line()
        elif tag == self._unread:
            self._unread = ""

    def handle_data(self, data: str) -> None:
        if self._unread:
            return
        *whole, last = data.split("\n") if self._verbatim else [re.sub(r"\s+", " ", data)]
        for number, line in enumerate(whole, self.getpos()[0]):
            self._lines.append(Line(number, "".join([*self._parts, line])))
            self._parts = []
        self._parts.append(last)
