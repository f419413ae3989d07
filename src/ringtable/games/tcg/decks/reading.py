"""Reading a deck from the lines of a plain list. No card is passed over without a word."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ringtable.core.decks import UnreadableDeck
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.deck import Deck
from ringtable.games.tcg.decks import headings
from ringtable.games.tcg.decks.deck_list import MOST_LISTED
from ringtable.games.tcg.decks.entries import Entry, count_in, entry, unstyled, without_brackets
from ringtable.games.tcg.decks.legality import FRODO
from ringtable.games.tcg.decks.lines import Line
from ringtable.games.tcg.decks.lookup import Lookup, folded, is_code
from ringtable.kit.names import Names

MOST_SUGGESTED: Final = 30
"""Near names are slow to find, so only so many unknown lines get them."""
MOST_PROBLEMS: Final = 500
MISSPELT: Final = 0.85
"""How like a card's name a first line must be to be no title."""

_FORMAT_NAMES: Final = {
    folded(name): id
    for id, row in TABLES["formats"].items()
    for whole in (id, row["name"], row["name_cs"])
    for name in (whole, whole.partition(",")[0])
}
_LABELLED: Final = re.compile(r"(.+?)(?::| [-–—=] )(.*)")
_FRAMED: Final = re.compile(r"\[.*\]|(==|--|\*\*).*\1")
_COMMENT: Final = re.compile(r"(?:#(?!\d\b)|//)+ ?(.*)")


class Problem(NamedTuple):
    """A line that keeps the deck from being legal."""

    line: int
    kind: str
    text: str
    candidates: Names
    copies: int
    coded: bool = False
    """It has a code that no card has, as those of later sets do."""
    starting: bool = False
    ring_bearer: bool = False
    """If it turns out to be a Frodo."""


class Notice(NamedTuple):
    """What the deck's writer may have meant otherwise."""

    line: int | None
    kind: str
    text: str
    card: str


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
    notices: list[Notice] = field(default_factory=list)

    @property
    def deck(self) -> Deck:
        sites = [site.code for site in sorted(self.sites, key=lambda site: site.site_number)]
        starting = tuple(sorted(self.starting))
        return Deck(self.ring_bearer, self.ring, tuple(sites), +self.draw_deck, starting)


def read(lookup: Lookup, lines: list[Line]) -> Reading:
    return _Reader(lookup).read([line._replace(text=unstyled(line.text)) for line in lines])


class _Reader:
    def __init__(self, lookup: Lookup) -> None:
        self._lookup, self._found, self._section = lookup, Reading(), ""
        self._bearer_is_named = self._has_begun = False
        self._entries: dict[str, Entry] = {}

    def read(self, lines: list[Line]) -> Reading:
        if self._has_title(lines):
            self._found.name, lines = self._title(lines[0]), lines[1:]
            # An export's own title may stand under the one that its owner has added.
            heads_export = lines[1:] and self._labelled(lines[1].text)[0] == "format"
            if heads_export and self._has_title(lines):
                _, lines = self._title(lines[0]), lines[1:]
        for line in lines:
            self._read_line(line)
            if len(self._found.problems) > MOST_PROBLEMS:
                raise UnreadableDeck(f"over {MOST_PROBLEMS} of its lines name no card")
        self._found.problems.sort(key=lambda problem: problem.line)
        return self._found

    def _entry(self, text: str) -> Entry:
        if text not in self._entries:
            self._entries[text] = entry(self._lookup, text)
        return self._entries[text]

    def _labelled(self, text: str) -> tuple[str, str]:
        """The label is empty unless it is a known one. A culture may be a card's title too."""
        found = _LABELLED.fullmatch(text)
        if not found or not headings.is_label(found[1]):
            return "", text
        label, rest = folded(found[1]), found[2].strip()
        return (
            ("", text) if label in headings.CULTURES and self._entry(text).cards else (label, rest)
        )

    def _notice(self, line: Line, kind: str, text: str = "", card: str = "") -> None:
        self._found.notices.append(Notice(line.number, kind, text or line.text, card))

    def _title(self, line: Line) -> str | None:
        if self._entry(line.text).cards:
            self._notice(line, "title")
        return line.text.strip("#=*[]-/: ") or None

    def _has_title(self, lines: list[Line]) -> bool:
        if not lines or lines[0].copies or lines[0].section:
            return False
        text, first = lines[0].text, self._entry(lines[0].text)
        if self._labelled(text)[0] or headings.is_heading(text):
            return False
        if first.code or is_code(first.name) or first.style == "times":
            return False
        following = lines[1].text if lines[1:] else ""
        if self._labelled(following)[0] in ("format", "author") or _COMMENT.fullmatch(text):
            return not first.cards or not (first.copies or self._is_frame(first.cards[0]))
        # A deck may be named after a card. It is a title then if the Ring-bearer comes next.
        opens = folded(following).lstrip("1x").startswith(("ringbearer", "frodo"))
        if first.cards:
            return opens and not first.copies and not self._is_frame(first.cards[0])
        styles = [self._entry(line.text).style for line in lines[1:6]]
        if first.style == "first" or (first.style and first.style in styles):
            return False
        title, comma, _ = first.name.partition(",")
        is_version = bool(comma and self._lookup.find(title))
        return not is_version and not self._lookup.near(first.name, MISSPELT)

    def _is_frame(self, card: Card) -> bool:
        return card.title == FRODO or not card.side

    def _read_line(self, line: Line) -> None:
        label, rest = self._labelled(line.text)
        comment = _COMMENT.fullmatch(line.text)
        if line.section in headings.NOTES:
            self._set_aside(line, line.text)
        elif label in headings.FACTS and rest and not self._is_listed(label, rest):
            self._note(line, label, rest)
        elif label in headings.NOTES or folded(line.text) in headings.NOTES:
            # Notes that stand above the cards do not run on over them.
            self._section = headings.NOTES[0] if self._has_begun else ""
            self._set_aside(line, rest)
        elif self._is_heading(line):
            self._section = folded(line.text) or self._section
        elif comment or self._section in headings.NOTES:
            self._set_aside(line, comment[1] if comment else rest)
        elif label.startswith("ringbearer") and folded(rest) == "none":
            self._bearer_is_named = True
        elif (section := label or line.section or self._section).startswith(headings.ASIDE):
            self._notice(line, "set_aside")
        elif section != "preamble" or self._may_be_card(self._entry(rest)):
            self._add(line, rest, section)

    def _is_listed(self, label: str, rest: str) -> bool:
        """`Deck:` may give the name, or head a card."""
        return label == "deck" and (self._has_begun or self._entry(rest).style == "times")

    def _may_be_card(self, one: Entry) -> bool:
        return bool(one.cards or one.code or is_code(one.name) or one.style in ("times", "first"))

    def _set_aside(self, line: Line, text: str) -> None:
        if line.copies or self._may_be_card(self._entry(text)):
            self._notice(line, "set_aside")

    def _is_heading(self, line: Line) -> bool:
        text, (label, rest) = line.text, self._labelled(line.text)
        if not folded(text) or (label and (not folded(rest) or rest.isdecimal())):
            return True
        one = self._entry(text.rstrip(":"))
        marked = text.endswith(":") or _FRAMED.fullmatch(text) or _COMMENT.fullmatch(text)
        if one.cards:
            return bool(marked) and folded(one.name) in headings.CULTURES and not one.code
        if one.code or is_code(one.name):
            return False
        inside = re.search(r"\((.+)\)", text)
        if headings.is_heading(without_brackets(text) or text):
            return not (inside and self._lookup.find(inside[1]))
        if line.copies or self._may_be_card(one) or self._section in headings.NOTES:
            return False
        if _FRAMED.fullmatch(text):
            self._notice(line, "heading")
            return True
        return text.endswith(":")

    def _note(self, line: Line, label: str, value: str) -> None:
        if label == "format":
            self._found.format = _FORMAT_NAMES.get(folded(value))
            if not self._found.format:
                self._notice(line, "unknown_format", value)
        elif label in headings.NAME:
            self._found.name = value

    def _add(self, line: Line, text: str, section: str) -> None:
        one, self._has_begun = self._entry(text), True
        stated = count_in(line.copies) if line.copies else one.copies
        cards, copies = list(one.cards), 1 if stated is None else stated
        code = one.code or (one.name if is_code(one.name) else "")
        coded = bool(code) and not self._lookup.find(code)
        name = f"{one.name} [{one.code}]".strip() if coded and one.code else one.name or text
        if coded or not cards:
            kind = "unknown_card"
            if not cards and not is_code(name) and len(self._found.problems) < MOST_SUGGESTED:
                cards = self._lookup.near(one.name)
        elif (line.copies and stated is None) or copies > MOST_LISTED:
            kind, name, copies = "unclear_count", f"{line.copies} {text}".strip(), 1
        elif len(cards) > 1:
            kind = "ambiguous"
        else:
            if not code and self._may_be_other_version(text, one, cards[0]):
                self._notice(line, "version", card=cards[0].code)
            self._place(cards[0], copies, one.starting, section)
            return
        codes = tuple([card.code for card in cards])
        starting = one.starting or section.startswith("starting")
        bearer = not self._bearer_is_named and (starting or section.startswith("ringbearer"))
        problem = Problem(line.number, kind, name, codes, copies, coded, starting, bearer)
        self._found.problems.append(problem)

    def _may_be_other_version(self, text: str, one: Entry, card: Card) -> bool:
        """What was taken for a remark may be a subtitle from a later set."""
        remark = re.match(r" ?(?:\(|[-–—] )[A-Z][a-z]+ ", text.partition(one.name)[2])
        return bool(remark) and card.unique and folded(one.name) == folded(card.title)

    def _place(self, card: Card, copies: int, marked: bool, section: str) -> None:
        found = self._found
        if self._section.startswith("starting") and card.kind not in (terms.COMPANION, terms.RING):
            self._section = ""
        starting = marked or section.startswith("starting")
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
        elif marked or (starting and card.kind == terms.COMPANION):
            found.starting.append(card.code)
        found.draw_deck[card.code] += copies
