"""Every form of deck file, brought down to numbered lines of a plain list."""

import json
import re
from html.parser import HTMLParser
from typing import Final, TypeAlias

from ringtable.core.decks import MOST_BYTES, UnreadableDeck
from ringtable.core.errors import BadOption
from ringtable.core.text_file import tidied, unicode_text
from ringtable.core.validation import parse
from ringtable.games.tcg.decks.deck_list import Draft

Lines: TypeAlias = list[tuple[int, str]]

MOST_LINES: Final = 5000
_NOT_TEXT: Final = "it is not text; save it as UTF-8"
_CZECH_BYTES: Final = frozenset("čěřČĚŘ".encode("cp1250"))
_BREAKS: Final = frozenset(["br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "card"])
_UNREAD: Final = frozenset(["style", "script", "title", "set", "game"])


def lines_of(content: bytes) -> Lines:
    if len(content) > MOST_BYTES:
        raise UnreadableDeck("it is larger than 1 MB")
    text = tidied(_decode(content))
    if text.lstrip().startswith("<"):
        lines = _Markup().lines(text)
    elif text.lstrip().startswith("{"):
        lines = _json(text)
    else:
        lines = [(n, part) for n, line in enumerate(text.split("\n"), 1) for part in _ids(line)]
    lines = [(number, " ".join(line.split())[:200]) for number, line in lines if line.strip()]
    if len(lines) > MOST_LINES:
        raise UnreadableDeck(f"it has over {MOST_LINES} lines")
    return lines


def _decode(content: bytes) -> str:
    """No card's name depends on the code page once accents are ignored; a deck's name may."""
    try:
        text = unicode_text(content)
    except UnicodeDecodeError:
        raise UnreadableDeck(_NOT_TEXT) from None
    if text is None:
        text = content.decode("cp1250" if _CZECH_BYTES & {*content} else "cp1252", "replace")
    if re.search(r"[\0-\x08]", text):
        raise UnreadableDeck(_NOT_TEXT)
    return text


def _ids(line: str) -> list[str]:
    """GEMP's one line is `bearer|ring|sites|cards`."""
    is_ids = re.match(r"\s*\d+_\d+[*Tt]*\s*[|,]", line)
    return re.split(r"[|,]", line) if is_ids else [line]


def _json(text: str) -> Lines:
    try:
        deck = parse(Draft, json.loads(text), BadOption, "the deck")
    except (ValueError, RecursionError) as error:
        raise UnreadableDeck(f"it is no deck in JSON: {error}") from None
    lines = [f"Name: {deck.name}"] if deck.name else []
    lines += [f"Ring-bearer: {deck.ring_bearer or ''}", deck.ring or "", *deck.sites]
    lines += ["Draw deck:", *[f"{count}x {code}" for code, count in deck.draw_deck.items()]]
    lines += [f"0x {code} (starting)" for code in deck.starting]
    return [(1, line) for line in lines]


class _Markup(HTMLParser):
    """GEMP's page, and Lackey's XML. Unlike an XML parser it expands no declared entity."""

    def lines(self, text: str) -> Lines:
        self._lines: Lines = []
        self._parts: list[str] = []
        self._code, self._unread = "", ""
        try:
            self.feed(text)
        except AssertionError:
            raise UnreadableDeck("its markup is damaged") from None
        self._end_line()
        return self._lines

    def _end_line(self) -> None:
        self._lines.append((self.getpos()[0], "".join(self._parts) + self._code))
        self._parts, self._code = [], ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in _BREAKS:
            self._end_line()
        elif tag in _UNREAD:
            self._unread = tag
        elif tag == "superzone":
            self._end_line()
            self._parts.append(f"{given.get('name')}:")
        elif tag == "name" and given.get("id"):
            self._code = f" [{given['id']}]"
        elif tag == "td":
            self._parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self._end_line()
        elif tag == self._unread:
            self._unread = ""

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self._parts.append(data)
