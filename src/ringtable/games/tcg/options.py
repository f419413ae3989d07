"""A match's options: the number of players, their decks and the format."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.language import language
from ringtable.core.text.spelling import unknown
from ringtable.core.validation.documents import parse
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import CONSTRUCTED, FORMATS, READY, STARTERS, Deck, Format, deck_of
from ringtable.games.tcg.decks import legality
from ringtable.games.tcg.decks.deck_list import DeckList, first_printings


def block_of(cards: Mapping[str, Card], deck: Deck) -> str:
    return cards[deck.sites[0]].block if deck.sites else ""


def read(cards: Mapping[str, Card], given: Mapping[str, Any]) -> JsonObject:
    decks, name = given.get("decks"), given.get("format")
    if isinstance(decks, str):
        decks = [part.strip() for part in decks.split(",")]
    players = given.get("players", 2)
    if type(players) is not int or not 2 <= players <= len(terms.SEATS):
        raise BadOption(f"tcg is for 2 to {len(terms.SEATS)} players, not {players!r}")
    if name is not None and (not isinstance(name, str) or name not in FORMATS):
        raise BadOption(f"tcg: {unknown('format', str(name), FORMATS)}")
    seats = terms.SEATS[:players]
    brought = _by_seat(decks, seats)
    chosen = [_deck(cards, seat, one) for seat, one in zip(seats, brought, strict=True)]
    known = [deck_of(one) for one in chosen if one]
    starters_only = all(deck in STARTERS.values() for deck in known)
    stated = [one.get("format") for one in brought if isinstance(one, dict)]
    formats = [FORMATS[one] for one in stated if one in FORMATS]
    formats += FORMATS.values() if starters_only else CONSTRUCTED
    format = FORMATS[name] if name else legality.nearest_format(cards, known, formats)
    block = format.block or (block_of(cards, known[0]) if known else "fellowship")
    spare = islice(cycle(starters_for(cards, format, block)), players)
    chosen = [one or other for one, other in zip(chosen, spare, strict=True)]
    for seat, one in zip(seats, chosen, strict=True):
        _require_legal(cards, seat, deck_of(one), format, block)
    return {"players": players, "format": format.id, "decks": chosen}


def require_fellowships(cards: Mapping[str, Card], options: Mapping[str, Any]) -> None:
    """Asked of a new game only: `read` also opens stored games, which go on as they began."""
    format = FORMATS[options["format"]]
    for seat, one in zip(terms.SEATS, options["decks"], strict=False):
        _refuse(legality.starting_faults(cards, deck_of(one), format), seat, format)


def starters_for(cards: Mapping[str, Card], format: Format, block: str) -> list[str]:
    on_path = [name for name, deck in STARTERS.items() if block_of(cards, deck) == block]
    return [name for name in on_path if not legality.list_faults(cards, STARTERS[name], format)]


def _by_seat(decks: object, seats: Sequence[str]) -> list[Any]:
    if isinstance(decks, dict) and "draw_deck" not in decks:
        for seat in decks.keys() - {*seats}:
            raise BadOption(f"tcg: decks: {unknown('seat', str(seat), seats)}")
        return [decks.get(seat) for seat in seats]
    listed = list(decks) if isinstance(decks, list | tuple) else [decks]
    if len(listed) not in (1, len(seats)):
        raise BadOption(
            f"tcg: decks: {len(seats)} players need {len(seats)} decks, not {len(listed)}"
        )
    return listed * (len(seats) // len(listed))


def _deck(cards: Mapping[str, Card], seat: str, given: object) -> Any:
    if given is None or (isinstance(given, str) and given in READY):
        return given
    if isinstance(given, str):
        raise BadOption(f"tcg: the deck of {seat}: {unknown('starter', given, READY)}")
    whose = f"tcg: the deck of {seat}"
    return first_printings(cards, parse(DeckList, given, BadOption, whose), whose).to_json()


def _require_legal(
    cards: Mapping[str, Card], seat: str, deck: Deck, format: Format, block: str
) -> None:
    _refuse(
        legality.list_faults(cards, deck, format) + legality.unplayable(cards, deck), seat, format
    )
    if block_of(cards, deck) != block:
        raise BadOption(f"tcg: the deck of {seat} is for the other adventure path")


def _refuse(found: Sequence[legality.Fault], seat: str, format: Format) -> None:
    if found:
        more = f" (and {len(found) - 1} more)" if len(found) > 1 else ""
        cause = found[0].text(language("en"))
        raise BadOption(f"tcg: the deck of {seat} cannot be used in {format.id}: {cause}{more}")
