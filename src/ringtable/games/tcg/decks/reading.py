"""Reading a deck from the lines of a plain list. What cannot be read is noted, and passed over."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ringtable.core.names import Names
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.decks.deck import Deck
from ringtable.games.tcg.decks.forms import Lines
from ringtable.games.tcg.decks.legality import FRODO
from ringtable.games.tcg.decks.lookup import Lookup, folded, is_code

MOST_SUGGESTED: Final = 30
"""Near names are slow to find, so only so many unknown lines get them."""

_HEADING: Final = re.compile(
    r"(?:free|peoples?|fp|shadow|fellowship|starting|draw|main|deck|list|adventure|sites?|path"
    r"|cards?|side|companions?|all(?:y|ies)|minions?|possessions?|artifacts?|conditions?|events?"
    r"|characters?|total|ring|bearer|and|mista|stin[yu]?|svobodn\w{1,3}|lid[eui]?|balicek|herni"
    r"|putovani|spolecnici|spojenci|sluzebnici|vlastnictvi|podminky|udalosti|\d)+"
)
_ASIDE: Final = ("sideboard", "maybeboard", "maybe")
_END: Final = ("notes", "poznamky")
_FACTS: Final = ("name", "deck", "deckname", "title", "format", "author", "date", "player")
_FORMAT_NAMES: Final = {
    folded(name): id for id, row in TABLES["formats"].items() for name in (id, row["name"])
}
_COUNTS: Final = (
    re.compile(r"(?i)(?:site ?)?\d[.):] ?(?P<name>.+)"),
    re.compile(r"(?i)(?P<count>\d{1,2})(?: ?[x×] |[x×]| |(?=•))(?P<name>.+)"),
    re.compile(r"(?i)[x×] ?(?P<count>\d{1,2}) (?P<name>.+)"),
    re.compile(r"(?i)(?P<name>.+?)(?: \(?[x×]|×) ?(?P<count>\d{1,2})\)?"),
    re.compile(r"(?i)(?P<name>.+?) \(?(?P<count>\d{1,2})[x×]?\)?"),
)


class Problem(NamedTuple):
    line: int
    kind: str
    text: str
    candidates: Names
    copies: int


class Entry(NamedTuple):
    name: str
    copies: int | None
    code: str
    starting: bool


@dataclass(slots=True)
class Reading:
    name: str | None = None
    format: str | None = None
    ring_bearer: str | None = None
    ring: str | None = None
    sites: list[Card] = field(default_factory=list)
    draw_deck: Counter[str] = field(default_factory=Counter)
    starting: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def deck(self) -> Deck:
        sites = [site.code for site in sorted(self.sites, key=lambda site: site.site_number)]
        starting = tuple(sorted(self.starting))
        return Deck(self.ring_bearer, self.ring, tuple(sites), +self.draw_deck, starting)


def read(lookup: Lookup, lines: Lines) -> Reading:
    return _Reader(lookup).read(lines)


def _entry(line: str) -> Entry:
    line, marks = re.subn(r"(?i) ?[(\[]start(?:ing)?[)\]]", "", line.lstrip("-–*+ "))
    code = ""
    if (bracket := re.search(r" ?[(\[]([^()\[\]]+)[)\]]", line)) and is_code(bracket[1]):
        line, code = line[: bracket.start()] + line[bracket.end() :], bracket[1]
    for pattern in () if is_code(line) else _COUNTS:
        if found := pattern.fullmatch(line):
            count = found.groupdict().get("count")
            return Entry(found["name"].strip(), int(count) if count else None, code, marks > 0)
    return Entry(line.strip(), None, code, marks > 0)


class _Reader:
    def __init__(self, lookup: Lookup) -> None:
        self._lookup, self._found, self._section = lookup, Reading(), ""
        self._bearer_is_named = False

    def read(self, lines: Lines) -> Reading:
        # An export's own title may stand under the one that its owner has added.
        if self._has_title(lines):
            self._found.name, lines = lines[0][1].strip("#=*[]-/: ") or None, lines[1:]
            if lines[1:] and folded(lines[1][1]).startswith("format") and self._has_title(lines):
                lines = lines[1:]
        for number, line in lines:
            label, colon, rest = line.partition(":")
            if folded(label) in _END:
                break
            if self._is_heading(line):
                self._section = folded(line) if folded(line) else self._section
            elif colon and folded(label) in _FACTS:
                self._note(folded(label), rest.strip())
            elif colon and _HEADING.fullmatch(folded(label)):
                if not rest.strip().isdigit():
                    self._add(number, rest.strip(), folded(label))
            elif not line.startswith(("#", "//")) and not self._section.startswith(_ASIDE):
                self._add(number, line, self._section)
        return self._found

    def _has_title(self, lines: Lines) -> bool:
        """A deck may be named after a card. It is a title then if the Ring-bearer comes next."""
        if not lines or _HEADING.fullmatch(folded(lines[0][1])):
            return False
        label, colon, _ = lines[0][1].partition(":")
        if colon and (folded(label) in _FACTS or _HEADING.fullmatch(folded(label))):
            return False
        entry = _entry(lines[0][1])
        cards = self._cards(entry)
        if entry.code or is_code(entry.name) or (entry.copies and lines[0][1][0].isdigit()):
            return False
        if not cards:
            return not self._is_misspelt(entry)
        following = folded(lines[1][1]) if len(lines) > 1 else ""
        is_frame = cards[0].title == FRODO or not cards[0].side
        opens = following.startswith(("format", "author", "ringbearer", "frodo", "1frodo"))
        return opens and not is_frame and not entry.copies

    def _is_misspelt(self, entry: Entry) -> bool:
        return "," in entry.name and bool(self._lookup.near(entry.name))

    def _is_heading(self, line: str) -> bool:
        words = folded(line)
        if self._lookup.find(line.rstrip(":")) and not line.endswith(":"):
            return False
        is_known = not words or _HEADING.fullmatch(words) or words.rstrip("0123456789") in _ASIDE
        framed = re.fullmatch(r"\[[^\d]*\]|(==|--|\*\*).*\1", line)
        return bool(is_known or framed or line.endswith(":"))

    def _note(self, label: str, value: str) -> None:
        if label == "format":
            self._found.format = _FORMAT_NAMES.get(folded(value))
        elif label in _FACTS[:4]:
            self._found.name = value

    def _cards(self, entry: Entry) -> list[Card]:
        named = self._lookup.find(entry.name)
        coded = self._lookup.find(entry.code) if entry.code else []
        return named + coded if coded and named and coded[0] not in named else coded or named

    def _add(self, number: int, line: str, section: str) -> None:
        found, entry = self._found, _entry(line)
        cards, copies = self._cards(entry), 1 if entry.copies is None else entry.copies
        if len(cards) == 1:
            self._place(cards[0], copies, entry.starting or section.startswith("starting"), section)
            return
        kind = "ambiguous" if cards else "unknown_card"
        if not cards and len(found.problems) < MOST_SUGGESTED:
            cards = self._lookup.near(entry.name)
        codes = tuple([card.code for card in cards])
        found.problems.append(Problem(number, kind, entry.name or line, codes, copies))

    def _place(self, card: Card, copies: int, starting: bool, section: str) -> None:
        found = self._found
        if card.kind == terms.SITE:
            # "2 Bree Gate" gives the site's number.
            found.sites += [card] * (1 if copies == card.site_number else copies)
            return
        if card.kind == terms.RING and found.ring is None and copies:
            found.ring, copies = card.code, copies - 1
        elif card.title == FRODO and copies and not self._bearer_is_named:
            # Until one is named as the Ring-bearer, the first Frodo is taken for him.
            self._bearer_is_named = starting or section.startswith("ringbearer")
            if self._bearer_is_named and found.ring_bearer:
                found.draw_deck[found.ring_bearer] += 1
            if self._bearer_is_named or not found.ring_bearer:
                found.ring_bearer, copies = card.code, copies - 1
        elif starting and card.kind == terms.COMPANION:
            found.starting.append(card.code)
        found.draw_deck[card.code] += copies
