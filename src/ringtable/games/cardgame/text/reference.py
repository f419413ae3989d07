"""The cards, locations and names: all that the page shows and no move changes."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.content import Card, Location
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.scenarios import Setting
from ringtable.games.cardgame.words import PLAYERS, Words
from ringtable.kit.speaker import sentence


def card(t: Words, setting: Setting, card: Card) -> JsonObject:
    paragraphs = [sentence(ability.text(t)) for ability in card.abilities]
    wielders = card.wielders and card.wielders.text(t)
    lead = [t("Wielder: {card}.", card=wielders)] if wielders else []
    cards = setting.content.cards
    return {
        "id": card.id,
        "name": t.name(card.id),
        "text": " ".join([_icons(t, card), *lead, *paragraphs]),
        "copies": len([name for name in setting.owner if cards[name].printed == card.printed]),
        "origin": card.origin,
        "playable": True,
        "player": setting.owner[card.id],
        "paragraphs": paragraphs,
        "wielders": wielders,
        "has_action": bool(points.own(card, points.Usable)),
        **{
            field: to_json(getattr(card, field))
            for field in (
                *("printed", "side", "faction", "kind", "keywords", "paths", "path_icons"),
                *("attack", "defense", "lead_attack", "lead_defense"),
            )
        },
    }


def _icons(t: Words, card: Card) -> str:
    parts = [t("{faction} {noun}", faction=t.of_faction(card.faction), noun=t.kind(card.kind))]
    parts += [t.keyword(keyword) for keyword in card.keywords]
    if card.attack or card.defense:
        parts.append(
            t("attack {attack}, defense {defense}", attack=card.attack, defense=card.defense)
        )
    if card.lead_attack or card.lead_defense:
        lead = {"attack": card.lead_attack, "defense": card.lead_defense}
        parts.append(t("with an army's support attack +{attack}, defense +{defense}", **lead))
    if card.paths:
        numbers = ", ".join(map(str, card.paths))
        parts.append(t("{n} on paths {numbers}", n=card.path_icons, numbers=numbers))
    elif card.path_icons:
        parts.append(t.icons(terms.PATH, card.path_icons))
    return sentence("; ".join(parts))


def location(t: Words, location: Location) -> JsonObject:
    return {
        "id": location.id,
        "name": t.name(location.id),
        "text": " ".join([sentence(effect.text(t)) for effect in location.does]),
        "copies": 1,
        "origin": location.origin,
        "playable": True,
        "kind": terms.PATH if location.number else terms.BATTLEGROUND,
        **{
            field: to_json(getattr(location, field))
            for field in ("side", "number", "points", "defense", "defenders", "attackers")
        },
    }


def locations(t: Words, setting: Setting) -> dict[str, JsonObject]:
    names = [*(path for paths in setting.paths.values() for path in paths), *setting.battlegrounds]
    return {name: location(t, setting.content.locations[name]) for name in names}


def cards(t: Words, setting: Setting) -> dict[str, JsonObject]:
    in_game = [one for one in setting.content.cards.values() if one.id in setting.owner]
    return {one.id: card(t, setting, one) for one in in_game}


def printed(t: Words, setting: Setting) -> list[JsonObject]:
    firsts = [one for one in cards(t, setting).values() if one["id"] == one["printed"]]
    return firsts + list(locations(t, setting).values())


def everything(t: Words, setting: Setting) -> JsonObject:
    return {
        "names": {name: t.seat(name) for name in PLAYERS},
        "players": {
            name: {
                "side": player.side,
                "seat": setting.seat[name],
                "factions": list(player.factions),
                "draws": player.draws,
                "ring": player.ring,
            }
            for name, player in setting.players.items()
        },
        "factions": {
            name: {"name": t.faction(name), "side": side}
            for name, side in terms.SIDE_OF_FACTION.items()
        },
        "kinds": {kind: t.kind(kind) for kind in terms.KINDS},
        "keywords": {keyword: t.keyword(keyword) for keyword in terms.KEYWORDS},
        "cards": cards(t, setting),
        "locations": locations(t, setting),
        "winning_lead": terms.WINNING_LEAD,
    }
