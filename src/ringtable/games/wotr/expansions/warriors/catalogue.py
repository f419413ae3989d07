"""The base content with the expansion's records laid over it, as printed or as a pack has them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from ringtable.games.wotr.cards import catalogue as base
from ringtable.games.wotr.content import Content, HandLimit
from ringtable.games.wotr.expansions.warriors import dice, terms
from ringtable.games.wotr.expansions.warriors.card import FactionCard
from ringtable.games.wotr.expansions.warriors.cards import faction_effects, lasting
from ringtable.games.wotr.expansions.warriors.cards.decks import COMBAT, EVENTS
from ringtable.games.wotr.expansions.warriors.terms import CALLS, DATA, FACTION_DECK
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.terms import SIDES

CARDS: Final = "warriors_cards"
HALVES: Final = "warriors_combat"
_CALLS: Final = [row for row in DATA["cards"] if row["deck"] == CALLS]
PRINTED: Final = {
    CARDS: {
        row["id"]: {"combat": None, **row, "event": EVENTS[row["id"]]}
        for row in DATA["cards"]
        if row["deck"] != CALLS
    },
    HALVES: {
        row["id"]: row | {"effect": COMBAT[row["id"]]}
        for row in [one | {"initiative": one["initiative"][0]} for one in DATA["combat"]] + _CALLS
    },
}


def with_warriors(content: Content) -> Content:
    replaced = {row["id"] for row in DATA["replaced"]}
    cards = {name: card for name, card in content.cards.items() if name not in replaced}
    records = content.records or base.PRINTED | PRINTED
    names = base.names("combat", records[HALVES])
    halves = {**records["combat"], **records[HALVES]}
    for number, name in enumerate([row["id"] for row in DATA["cards"]], 1):
        record = records[CARDS].get(name) or records[HALVES][name] | {"combat": name}
        fields = base.card_fields(record | {"number": number}, halves, records["tiles"])
        for one in [copy_id(name, nth) for nth in range(1, record["copies"] + 1)]:
            copy_of = None if one == name else name
            cards[one] = FactionCard(one, **fields, copy_of=copy_of, faction=record.get("faction"))
            names |= base.names("events", {one: record})
    followers = Force.of({faction: terms.FIGURES_OF[faction] for faction in terms.FOLLOWERS})
    return replace(
        content,
        cards=cards,
        names={**content.names, **names},
        decks=(*content.decks, FACTION_DECK),
        hand_limits=(*content.hand_limits, HandLimit((FACTION_DECK,), alone=4, in_team=3)),
        troops=content.troops + followers,
        special_faces=_joined(content.special_faces, terms.FACES),
        special_results=_joined(content.special_results, terms.RESULTS),
        rules=(
            *content.rules,
            dice.MusterSummons(),
            dice.FactionDie(),
            lasting.FallenAreSilent(),
            lasting.Overawed(),
            faction_effects.TakeUpArms(),
        ),
    )


def copy_id(card: str, nth: int) -> str:
    return card if nth == 1 else f"{card}-{nth}"


def _joined(*faces: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    return {side: tuple(face for one in faces for face in one.get(side, ())) for side in SIDES}
