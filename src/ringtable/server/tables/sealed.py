"""Sealed games: the server deals each player a pool, and checks the deck that they hand in."""

from collections.abc import Collection, Mapping
from typing import Any

from ringtable.core.data import Json, JsonObject
from ringtable.core.errors import BadOption, UnknownName
from ringtable.core.game import GameRules
from ringtable.core.language import N_
from ringtable.core.match import Match, new_match
from ringtable.server.errors import ApiError


def deal(rules: GameRules[Any], options: Mapping[str, Any], terms: JsonObject) -> JsonObject:
    return rules.deck_rules().pool(options, terms, None)


def example(rules: GameRules[Any], options: Mapping[str, Any], terms: JsonObject) -> JsonObject:
    """A pool that is nobody's. Its starter stands in for every deck that is not yet known."""
    try:
        return rules.deck_rules().pool(options, terms, 0)
    except BadOption as error:
        raise ApiError(422, N_("The game cannot be set up: {cause}"), cause=error) from None


def match_with(rules: GameRules[Any], options: Mapping[str, Any], decks: list[Json]) -> Match:
    try:
        given = rules.read_options({**options, rules.brought or "": decks})
        return new_match(rules.id, None, None, **given)
    except (BadOption, UnknownName) as error:
        raise ApiError(422, N_("The game cannot be set up: {cause}"), cause=error) from None


def for_table(match: Match, terms: JsonObject, humans: Collection[str]) -> tuple[Match, JsonObject]:
    """The match that waits for the decks, and the table's `sealed`. A bot plays its starter."""
    rules, options = match.game, match.options
    nobodys = example(rules, options, terms)
    pools = {seat: deal(rules, options, terms) for seat in match.seats}
    decks = {seat: pool["starter"] for seat, pool in pools.items() if seat not in humans}
    waiting = match_with(rules, options, [decks.get(seat, nobodys["starter"]) for seat in pools])
    return waiting, {"terms": nobodys["terms"], "pools": pools, "decks": decks}


def checked(
    rules: GameRules[Any], options: Mapping[str, Any], pool: JsonObject, deck: Json
) -> Json:
    """The deck as a game keeps it, if the format allows it and the pool has its cards."""
    count = sum(map(len, rules.sides(options).values()))
    match = match_with(rules, options, [deck] + [pool["starter"]] * (count - 1))
    deck = match.options[rules.brought or ""][0]
    if beyond := rules.deck_rules().beyond(pool, deck):
        message = N_("The deck has more of these than your pool: {cards}")
        raise ApiError(422, message, cards="; ".join(beyond))
    return deck


def already_begun() -> ApiError:
    return ApiError(409, N_("Play has begun, so the decks can no longer be changed."))


def no_pool() -> ApiError:
    return ApiError(404, N_("No sealed pool is dealt here."))
