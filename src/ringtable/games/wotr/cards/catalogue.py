"""The declarations joined with the data files."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ringtable.games.wotr import data
from ringtable.games.wotr.cards.decks import (
    free_character,
    free_strategy,
    shadow_character,
    shadow_strategy,
)
from ringtable.games.wotr.cards.decks.characters import ABILITIES
from ringtable.games.wotr.cards.decks.combat import COMBAT
from ringtable.games.wotr.content import Card, Content, Tile


def content_for(options: Mapping[str, Any] | None) -> Content:
    """The options are those that `read_options` has returned."""
    options = options or {}
    content = base_content()
    if "pack" in options:
        from ringtable.games.wotr.packs.content import with_pack, with_pack_and_warriors

        make = with_pack_and_warriors if options.get("warriors") else with_pack
        content = make(options["pack"])
    elif options.get("warriors"):
        from ringtable.games.wotr.warriors.catalogue import with_warriors

        content = with_warriors(content)
    if options.get("players", 2) > 2:
        from ringtable.games.wotr.teams.rules import with_teams

        content = with_teams(content)
    return content


@cache
def base_content() -> Content:
    decks = (free_character, free_strategy, shadow_character, shadow_strategy)
    events = {name: event for deck in decks for name, event in deck.EVENTS.items()}
    initiative = {row["id"]: tuple(row["initiative"]) for row in data.read("cards")["combat"]}
    cards = {
        row["id"]: Card(
            id=row["id"],
            side=row["side"],
            deck=row["deck"],
            number=row["number"],
            icon=row["icon"],
            event=events[row["id"]],
            combat_id=row["combat"],
            combat=COMBAT[row["combat"]],
            initiative=initiative[row["combat"]],
            origin=row["origin"],
        )
        for row in data.read("cards")["events"]
    }
    tiles = {row["id"]: Tile(**row) for row in data.read("pieces")["tiles"]}
    return Content(cards, ABILITIES, tiles)
