"""What the form "Correct from my box" shows: the reconstructed records, and their limits."""

from collections.abc import Iterator
from typing import Any, Final

from ringtable.core.data import Json, JsonObject, to_json
from ringtable.core.language import N_, Language
from ringtable.core.packs.rules import Records
from ringtable.core.packs.scalars import Form, Number
from ringtable.core.packs.words import WordList, word_for
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.logic import Choose
from ringtable.games.five_armies.cards.place_effects import Add
from ringtable.games.five_armies.cards.war_effects import Archery, MagicBlast, Move
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.packs import counts, sections
from ringtable.games.five_armies.packs.vocabulary import RULES, VOCABULARY
from ringtable.games.five_armies.words import Words
from ringtable.kit.speaker import sentence

_TABLES: Final = ("characters", "tiles", "tokens", "dice", "set_up", "ranges")
_TILE_VALUES: Final = ("one", "two", "three", "four", "five")
_KNOWN_TEXT: Final = (terms.BILBO, terms.BOLG)
"""The rulebook gives their abilities in full."""
_LABELS: Final[dict[tuple[type, str], str]] = {
    (Choose, "up_to"): N_("Places picked, at most"),
    (Add, "count"): N_("Units that come with him"),
    (Move, "up_to"): N_("Armies moved, at most"),
    (Move, "regions"): N_("Regions moved"),
    (Archery, "hits_on"): N_("Archery hits on"),
    (Archery, "most_dice"): N_("Archery dice, at most"),
    (MagicBlast, "dice"): N_("Magic Blast dice"),
    (MagicBlast, "concentrated_dice"): N_("Dice with Concentration"),
    (MagicBlast, "hits_on"): N_("Magic Blast hits on"),
}


def sheet(records: Records, language: Language) -> JsonObject:
    """A field's `path` leads into `records`, which are a pack's sections. Lists count from 1."""
    content = sections.content_of(records)
    t = Words(language, content)
    own = {table: sections.SECTIONS[table].write(records[table]) for table in _TABLES}
    unsure = [n for n, r in TABLES["characters"].items() if r["origin"] in sections.RECONSTRUCTED]
    for name in unsure:
        own["characters"][name]["abilities"] = _spelled_out(RULES, content.abilities[name])
    own["tiles"] |= _other_tiles(content)
    special = [name for name, tile in content.tiles.items() if tile.special]
    tiles = {name: tile for name, tile in own["tiles"].items() if name not in special}
    order = sorted(tiles, key=lambda name: (tiles[name]["value"], tiles[name]["fate_card"]))
    found: JsonObject = to_json(
        {
            "records": own,
            "characters": [_character(t, name) for name in unsure],
            "tiles": {
                "total": counts.STANDARD_TILES,
                "fields": [_copies("tiles", name, tile_label(t, tiles[name])) for name in order],
            },
            "optional": [f"tiles.{name}" for name in tiles if name not in TABLES["tiles"]],
            "pools": [_pool(t, content, pool) for pool in counts.TOKENS],
            "faces": counts.FACES,
            "places": {
                side: [place for place in board.PLACES if counts.may_start(side, place)]
                for side in terms.SIDES
            },
            "entries": [
                {"id": name, "side": entry.side, "pieces": pieces(t, name)}
                for name, entry in content.set_up.items()
            ],
        }
    )
    return found


def _field(path: tuple[str, ...], label: str, form: Number) -> JsonObject:
    return {"path": ".".join(path), "label": label, "least": form.least, "most": form.most}


def _copies(table: str, name: str, label: str) -> JsonObject:
    return _field((table, name, "copies"), label, sections.COPIES)


def _other_tiles(content: Content) -> JsonObject:
    """The kinds of standard tile that a box might have besides, with no copies."""
    known = {(tile.value, tile.fate_card) for tile in content.tiles.values() if not tile.special}
    return {
        name: {"value": value, "fate_card": fate_card, "copies": 0}
        for value, word in enumerate(_TILE_VALUES, 1)
        for name, fate_card in ((word, False), (f"{word}-fate", True))
        if (value, fate_card) not in known and name not in content.tiles
    }


def tile_label(t: Words, tile: JsonObject) -> str:
    if tile["fate_card"]:
        return t("Tiles of {value} with a Fate card", value=tile["value"])
    return t("Plain tiles of {value}", value=tile["value"])


def _pool(t: Words, content: Content, pool: str) -> JsonObject:
    fields = [
        _copies("tokens", name, t.figures([token.unit] * token.count))
        for name, token in content.tokens.items()
        if token.pool == pool
    ]
    return {"id": pool, "total": counts.TOKENS[pool], "fields": fields}


def pieces(t: Words, name: str) -> str:
    entry = t.content.set_up[name]
    parts = [t.figures(entry.units, entry.characters)]
    for pool in dict.fromkeys(entry.tokens):
        count, of = entry.tokens.count(pool), t.pool(pool)
        parts.append(t.plural("{n} token ({pool})", "{n} tokens ({pool})", count, pool=of))
    return "; ".join(filter(None, parts))


def _character(t: Words, name: str) -> JsonObject:
    path, rules = ("characters", name), t.content.abilities[name]
    fields = [
        _field((*path, "movement"), t("Movement, in regions"), sections.MOVEMENT),
        _field((*path, "leadership"), t("Leadership rating"), sections.LEADERSHIP),
    ]
    if name in _KNOWN_TEXT:
        return {"id": name, "name": t.name(name), "fields": fields, "paragraphs": []}
    fields += numbers(t, rules, (*path, "abilities"))
    paragraphs = [sentence(rule.text(t)) for rule in rules]
    return {"id": name, "name": t.name(name), "fields": fields, "paragraphs": paragraphs}


def numbers(t: Words, words: Any, path: tuple[str, ...]) -> Iterator[JsonObject]:
    for index, word in enumerate(words, 1):
        for name, form in VOCABULARY.words[type(word)].forms.items():
            here = (*path, str(index), word_for(type(word)), name)
            # An attack is made by one Army, so there the number is not the card's to give.
            fixed = name == "up_to" and isinstance(word, Move) and word.attack
            if isinstance(form, WordList):
                yield from numbers(t, getattr(word, name), here)
            elif isinstance(form, Number) and (type(word), name) in _LABELS and not fixed:
                label = t(_LABELS[type(word), name])
                yield _field(here, label, form) | {"value": getattr(word, name)}


def _spelled_out(whole: Form, words: Any) -> Json:
    """With every field named and every number given, so that a path leads to each."""
    if not isinstance(whole, WordList):
        return whole.write(words)
    written = []
    for word in words:
        given = VOCABULARY.arguments(word)
        fields = {
            name: _spelled_out(form, getattr(word, name))
            for name, form in VOCABULARY.words[type(word)].forms.items()
            if name in given or isinstance(form, Number)
        }
        written.append({word_for(type(word)): fields})
    return written
