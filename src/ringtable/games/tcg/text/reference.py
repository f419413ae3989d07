"""The cards, formats and starters: all that the page shows and no move changes."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.deck import FORMATS, SAMPLES, STARTERS, Deck
from ringtable.games.tcg.decks import legality
from ringtable.games.tcg.words import PHASES, Words
from ringtable.kit.speaker import sentence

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


def _name(t: Words, row: JsonObject) -> str:
    return str(row.get(f"name_{t.language.code}") or row["name"])


def format_names(t: Words) -> dict[str, str]:
    return {name: _name(t, row) for name, row in TABLES["formats"].items()}


def _ready(t: Words, deck: Deck, row: JsonObject) -> JsonObject:
    formats = [one.id for one in FORMATS.values() if not legality.faults(t.cards, deck, one)]
    origins: JsonObject = {k: row[k] for k in ("set", "origin", "starting_origin") if k in row}
    return {**deck.to_json(), **origins, "name": _name(t, row), "formats": formats}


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
        "starters": {id: _ready(t, deck, TABLES["starters"][id]) for id, deck in STARTERS.items()},
        "samples": {id: _ready(t, deck, TABLES["samples"][id]) for id, deck in SAMPLES.items()},
    }
