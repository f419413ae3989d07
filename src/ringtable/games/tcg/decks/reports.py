"""A deck with its verdict, for the command line and the deck builder."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from ringtable.core.data import Json, JsonObject
from ringtable.core.decks import DeckRules, UnreadableDeck
from ringtable.core.errors import BadOption
from ringtable.core.language import N_, Language
from ringtable.core.text.spelling import unknown
from ringtable.core.validation.documents import parse
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import FORMATS, Deck, deck_of
from ringtable.games.tcg.decks import legality, reading, sealed
from ringtable.games.tcg.decks.deck_list import Draft, first_printings
from ringtable.games.tcg.decks.forms import lines_of, texts_of
from ringtable.games.tcg.decks.lookup import Lookup
from ringtable.games.tcg.decks.writing import as_text

_PROBLEMS: Final = {
    ("ambiguous", True): N_("Line {line}: “{name}” may be {cards}."),
    ("unknown_card", True): N_("Line {line}: there is no card “{name}”. Is it {cards}?"),
    ("unknown_card", False): N_("Line {line}: there is no card “{name}”."),
    ("unknown_code", True): N_("Line {line}: “{name}” is not in sets 1 to 6. Is it {cards}?"),
    ("unknown_code", False): N_("Line {line}: “{name}” is not in sets 1 to 6."),
    ("unclear_count", True): N_("Line {line}: the number of copies in “{name}” is not clear."),
}
_NOTICES: Final = {
    "set_aside": N_("Line {line}: “{name}” is left out, as a note or a sideboard card."),
    "title": N_("Line {line}: “{name}” is taken for the deck’s name, not for a card."),
    "heading": N_("Line {line}: “{name}” is taken for a heading, not for a card."),
    "no_starting": N_("No companion is marked as starting. You will pick them at the table."),
    "version": N_("Line {line}: “{name}” is taken for {card}."),
    "unknown_format": N_("Line {line}: there is no format “{name}” here."),
    "encoding": N_("The deck’s name may be “{name}”. To make sure of it, save the file as UTF-8."),
}
_NO_STARTING: Final = reading.Notice(None, "no_starting", "", "")


class Decks(DeckRules):
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._cards, self._lookup = cards, Lookup(cards)

    def read(self, content: bytes, format: str | None, t: Language) -> JsonObject:
        lookup = self._lookup
        found, *others = [reading.read(lookup, lines_of(lookup, x)) for x in texts_of(content)]
        # No card's name depends on the code page once accents are ignored; a deck's name may.
        names = [other.name for other in others if other.name and other.name != found.name]
        found.notices += [reading.Notice(None, "encoding", name, "") for name in names]
        if not found.deck.codes and not any(one.candidates or one.coded for one in found.problems):
            raise UnreadableDeck("it names no card of sets 1 to 6, one to a line")
        problems = [self._problem(problem, t) for problem in found.problems]
        report = self._report(found.deck, found.name, format or found.format, t)
        report["notices"] += [self._notice(notice, t) for notice in found.notices]
        if problems:
            report |= {"problems": problems, "legal": False, "legal_in": []}
        return report

    def check(self, deck: Json, format: str | None, t: Language) -> JsonObject:
        draft = parse(Draft, deck, BadOption, "the deck")
        deck_itself = first_printings(self._cards, draft, "the deck")
        return self._report(deck_itself, draft.name, format or draft.format, t)

    def sealed(self, starter: str, boosters: int, seed: int | None) -> JsonObject:
        return sealed.deal(self._cards, starter, boosters, seed)

    def pool(self, options: Mapping[str, Any], terms: JsonObject, seed: int | None) -> JsonObject:
        return sealed.deal_by_lot(self._cards, options, terms, seed)

    def beyond(self, pool: JsonObject, brought: Json) -> list[str]:
        return sealed.beyond(self._cards, pool["pool"], deck_of(brought))

    def _report(self, deck: Deck, name: str | None, asked: str | None, t: Language) -> JsonObject:
        cards, in_order = self._cards, dict(sorted(deck.draw_deck.items()))
        deck = replace(deck, draw_deck=in_order, starting=tuple(sorted(deck.starting)))
        if asked is not None and asked not in FORMATS:
            raise BadOption(unknown("format", asked, FORMATS))
        format = FORMATS[asked] if asked else legality.nearest_format(cards, [deck])
        faults = legality.faults(cards, deck, format)
        return {
            "name": name,
            "format": asked,
            **deck.to_json(),
            "marked_starting": list(deck.starting),
            "problems": [],
            "notices": [self._notice(_NO_STARTING, t)]
            if format.starter and not deck.starting
            else [],
            "checked_for": format.id,
            "legal": not faults,
            "faults": [fault.described(t) for fault in faults],
            "unplayable": [fault.described(t) for fault in legality.unplayable(cards, deck)],
            "legal_in": legality.legal_in(cards, deck),
            "list": as_text(cards, deck, name, asked),
        }

    def _problem(self, problem: reading.Problem, t: Language) -> JsonObject:
        names = [f"{self._cards[code].name} [{code}]" for code in problem.candidates]
        message = _PROBLEMS["unknown_code" if problem.coded else problem.kind, bool(names)]
        return {
            "line": problem.line,
            "kind": problem.kind,
            "name": problem.text,
            "copies": problem.copies,
            "starting": problem.starting,
            "ring_bearer": problem.ring_bearer,
            "candidates": list(problem.candidates),
            "text": t(message, line=problem.line, name=problem.text, cards=" / ".join(names)),
        }

    def _notice(self, notice: reading.Notice, t: Language) -> JsonObject:
        card = self._cards[notice.card].name if notice.card else ""
        text = t(_NOTICES[notice.kind], line=notice.line, name=notice.text, card=card)
        return {"line": notice.line, "kind": notice.kind, "name": notice.text, "text": text}
