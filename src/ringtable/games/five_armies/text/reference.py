"""The cards, pieces and map: all that the page shows and no move changes."""

from dataclasses import asdict

from ringtable.core.data import JsonObject, to_json
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.abilities import Ability, owner
from ringtable.games.five_armies.content import Card
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.rules import points
from ringtable.games.five_armies.terms import REGROUP
from ringtable.games.five_armies.words import FACES, POOLS, SIDES, Words
from ringtable.kit.speaker import sentence


def _tactic(t: Words, name: str) -> str:
    return sentence(t.steps(t.content.tactics[name]))


def _listed(t: Words, name: str, paragraphs: list[str], origin: str, copies: int = 1) -> JsonObject:
    text = " ".join(paragraphs)
    return {
        "id": name,
        "name": t.name(name),
        "text": text,
        "copies": copies,
        "origin": origin,
        "playable": True,
    }


def card(t: Words, card: Card) -> JsonObject:
    paragraphs = [t("Only if {condition}.", condition=card.needs.text(t))] if card.needs else []
    paragraphs += [sentence(t.steps(card.does))] if card.does else []
    if card.rules:
        paragraphs += [
            t("It stays on the table."),
            *[sentence(rule.text(t)) for rule in card.rules],
        ]
    combat = card.combat and {"name": t.name(card.combat), "text": _tactic(t, card.combat)}
    in_combat = [t("In combat, {name}: {text}", **combat)] if combat else []
    return _listed(t, card.id, paragraphs + in_combat, card.origin) | {
        "deck": card.deck,
        "icon": card.icon or None,
        "character": card.character or None,
        "paragraphs": paragraphs,
        "combat": combat or None,
    }


def maneuvers(t: Words) -> dict[str, JsonObject]:
    """The unit cards and the special maneuvers."""
    found = {}
    for name, unit in t.content.units.items():
        text = t("If a black die hits: {effect}.", effect=t.steps(t.content.tactics[name]))
        found[name] = _listed(t, name, [text], unit.origin) | to_json(asdict(unit))
    for name, row in TABLES["maneuvers"].items():
        if name == REGROUP:
            text = t(
                "Take back the maneuvers used in this combat. If you defend, you may leave after "
                "this round without a rout."
            )
        else:
            text = _tactic(t, name)
        origin = t.content.origins.get(f"maneuvers.{name}", row["origin"])
        found[name] = _listed(t, name, [text], origin, 2 if name == REGROUP else 1)
    return {
        name: one | {"deck": "maneuver", "maneuver": t.maneuver(name)}
        for name, one in found.items()
    }


def cards(t: Words) -> list[JsonObject]:
    return [*[card(t, one) for one in t.content.cards.values()], *maneuvers(t).values()]


def _characters(t: Words) -> dict[str, JsonObject]:
    content = t.content
    flyers = {
        name: {
            "id": name,
            "side": owner(content, name),
            "origin": content.origins.get(f"flyers.{name}", row["origin"]),
        }
        for name, row in TABLES["flyers"].items()
    }
    return {
        name: {
            **one,
            "name": t.name(name),
            "paragraphs": [sentence(rule.text(t)) for rule in content.abilities.get(name, ())],
        }
        for name, one in ({n: asdict(c) for n, c in content.characters.items()} | flyers).items()
    }


def _abilities(t: Words) -> dict[str, JsonObject]:
    actions = t.content.by_point.get(points.Action, [])
    return {
        action.name: {
            "name": t.name(action.name),
            "source": source,
            "text": sentence(action.text(t)),
        }
        for source, action in actions
        if isinstance(action, Ability)
    }


def _places(t: Words) -> dict[str, JsonObject]:
    return {
        name: {
            **{field: value for field, value in row.items() if field != "name_cs"},
            "name": t.name(name),
            "adjacent": board.ADJACENT.get(name, ()),
            "range": t.content.ranges.get(name, ()),
        }
        for name, row in (TABLES["regions"] | TABLES["boxes"]).items()
    }


def everything(t: Words) -> JsonObject:
    content = t.content
    found: JsonObject = to_json(
        {
            "sides": {side: t.seat(side) for side in SIDES},
            "faces": {face: t.face(face) for face in FACES},
            "pools": {pool: t.pool(pool) for pool in POOLS},
            "territories": {name: t.name(name) for name in TABLES["territories"]},
            "terrains": {name: t.name(name) for name in TABLES["terrains"]},
            "places": _places(t),
            "borders": [
                {"between": name.split(), "kind": row["kind"], "upper": row.get("upper")}
                for name, row in TABLES["borders"].items()
            ],
            "cards": {one.id: card(t, one) for one in content.cards.values()},
            "maneuvers": maneuvers(t),
            "characters": _characters(t),
            "abilities": _abilities(t),
            "tiles": {
                name: asdict(tile) | {"name": t.tile(name)} for name, tile in content.tiles.items()
            },
            "tokens": {name: asdict(token) for name, token in content.tokens.items()},
            "dice": dict(content.dice),
            "set_up": {name: asdict(entry) for name, entry in content.set_up.items()},
            "origins": dict(content.origins),
            "last_space": terms.LAST_SPACE,
            "points": {
                "shadow_wins": terms.SHADOW_WINS_AT,
                "beorn_wins_below": terms.BEORN_WINS_BELOW,
            },
        }
    )
    return found
