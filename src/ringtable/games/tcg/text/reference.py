"""The cards, formats and starters: all that the page shows and no move changes."""

from ringtable.core.data import JsonObject, to_json
from ringtable.core.speaker import sentence
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.decks import legality
from ringtable.games.tcg.decks.deck import FORMATS, STARTERS
from ringtable.games.tcg.words import PHASES, Words

_FIELDS = (
    *("title", "subtitle", "kind", "unique", "side", "culture", "race", "item_class", "signet"),
    *("twilight", "strength", "vitality", "resistance", "site_number", "shadow_number", "block"),
    *("arrow", "support_area", "home", "timing", "sets"),
)
_COUNTED = {"damage": " +{}", "defender": " +{}", "ambush": " {}"}


def card(t: Words, code: str, card: Card) -> JsonObject:
    """`code` is that of one printing."""
    keywords = [
        t.tag(f"keyword:{name}") + _COUNTED.get(name, "").format(n)
        for name, n in card.keywords.items()
    ]
    paragraphs = [sentence(ability.text(t.on(card))) for ability in card.abilities]
    lead = [sentence(", ".join(keywords))] if keywords else []
    lead += [t("It goes to the support area.")] * card.support_area
    text = " ".join([*lead, *paragraphs] or [t("It has no rules of its own.")])
    return {
        "id": code,
        "name": card.name,
        "text": text if card.playable else t("This card does not work yet."),
        "copies": 1,
        "origin": card.origin,
        "playable": card.playable,
        "same_as": card.code if card.code != code else None,
        "keywords": dict(card.keywords),
        "paragraphs": paragraphs,
        **{field: to_json(getattr(card, field)) for field in _FIELDS},
    }


def cards(t: Words) -> list[JsonObject]:
    return [card(t, code, one) for code, one in t.cards.items()]


def format_names(t: Words) -> dict[str, str]:
    own = f"name_{t.language.code}"
    return {name: row.get(own) or row["name"] for name, row in TABLES["formats"].items()}


def everything(t: Words) -> JsonObject:
    return {
        "cards": {one["id"]: one for one in cards(t)},
        "words": {word: t.tag(word) for word in TABLES["words"]},
        "phases": {phase: t.phase(phase) for phase in PHASES},
        "seats": {seat: t.seat(seat) for seat in terms.SEATS},
        "sets": {number: row["name"] for number, row in TABLES["sets"].items()},
        "formats": format_names(t),
        "format_rules": {
            f.id: {"sets": list(f.sets), "block": f.block, "banned": list(f.banned)}
            for f in FORMATS.values()
        },
        "starters": {
            name: {
                **deck.to_json(),
                **{
                    field: TABLES["starters"][name][field]
                    for field in ("name", "origin", "starting_origin")
                },
                "formats": [
                    f.id for f in FORMATS.values() if not legality.faults(t.cards, deck, f)
                ],
            }
            for name, deck in STARTERS.items()
        },
    }
