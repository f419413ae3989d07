"""The base content with the expansion's records laid over it, as printed or as a pack has them."""

from dataclasses import replace
from typing import Final

from ringtable.games.wotr.cards import catalogue as base
from ringtable.games.wotr.content import Card, Content, Tile
from ringtable.games.wotr.expansions.lords import dice, smeagol
from ringtable.games.wotr.expansions.lords.cards import characters
from ringtable.games.wotr.expansions.lords.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.expansions.lords.terms import DATA, DICE, result
from ringtable.games.wotr.terms import EYE, SIDES

CARDS: Final = "lords_cards"
HALVES: Final = "lords_combat"
PRINTED: Final = {
    CARDS: {row["id"]: row | {"event": EVENTS[row["id"]]} for row in DATA["cards"]},
    HALVES: {
        row["id"]: row | {"initiative": row["initiative"][0], "effect": COMBAT[row["id"]]}
        for row in DATA["combat"]
    },
}
_RESULTS: Final = {
    side: sorted(
        {result(f) for die in DICE.values() if die.side == side for f in die.faces} - {EYE}
    )
    for side in SIDES
}


def with_lords(content: Content) -> Content:
    replaced = {row["id"] for row in DATA["replaced"]}
    records = content.records or base.PRINTED | PRINTED
    names = base.names("events", records[CARDS]) | base.names("combat", records[HALVES])
    halves = {**records["combat"], **records[HALVES]}
    cards = {name: card for name, card in content.cards.items() if name not in replaced}
    for name, record in records[CARDS].items():
        cards[name] = Card(name, **base.card_fields(record, halves, records["tiles"]))
    persons = [row["id"] for row in DATA["characters"] if "version_of" not in row]
    faces = {side: (*content.special_faces.get(side, ()), *_RESULTS[side]) for side in SIDES}
    results = {side: (*content.special_results.get(side, ()), *_RESULTS[side]) for side in SIDES}
    return replace(
        content,
        cards=cards,
        names={**content.names, **names},
        abilities=characters.with_lords(content.abilities),
        tiles={**content.tiles, **{row["id"]: Tile(**row) for row in DATA["tiles"]}},
        characters=(*content.characters, *persons),
        special_faces=faces,
        special_results=results,
        rules=(*content.rules, dice.CardDraw(), smeagol.Summons()),
    )
