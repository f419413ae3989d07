"""The cards, characters and names: all that the page shows and no move changes."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.content import AS_GUIDE, Card, Condition, Content, Event
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, Character
from ringtable.games.wotr.rules import dice, points
from ringtable.games.wotr.text.part import text_parts
from ringtable.games.wotr.words import Words, sentences

_SIGNALS = {
    points.DECLARED: N_("the Fellowship is declared"),
    points.DECLARED_IN_HAVEN: N_(
        "the Fellowship is declared in an unconquered Free Peoples City or Stronghold"
    ),
    points.DECLARED_IN_STRONGHOLD: N_(
        "the Fellowship is declared in an unconquered Free Peoples Stronghold"
    ),
    points.REVEALED: N_("the Fellowship is revealed"),
    points.ROUSED: N_("an attack or a Companion's ability moves a Free Peoples nation toward war"),
}


def only_if(t: Words, needs: Condition | None) -> str:
    return t("Only if {condition}.", condition=needs.text(t)) if needs else ""


def card(t: Words, card: Card) -> JsonObject:
    """An expansion's card may lack either half."""
    event, combat = card.event, card.combat
    texts: list[str] = []
    upper = lower = None
    if card.back is None:
        upper = {"condition": only_if(t, event.needs), "text": _event_text(t, event)}
        texts += upper.values()
    if card.combat_id:
        does = sentences([tactic.text(t) for tactic in combat.does])
        lower = {"condition": only_if(t, combat.needs), "text": does}
        texts += [f"— {t.combat(card.combat_id)}:" if upper else "", *lower.values()]
    printed = card.copy_of or card.id
    return {
        "id": card.id,
        "name": t.card(card.id),
        "text": " ".join(filter(None, texts)),
        "copies": 1 + sum([other.copy_of == printed for other in t.content.cards.values()]),
        "origin": card.origin,
        "playable": True,
        "side": card.side,
        "deck": card.deck,
        "number": card.number,
        "icon": card.icon or None,
        **{key: it for part in text_parts().values() for key, it in part.card_fields(card).items()},
        "back": card.shown_back,
        "copy_of": card.copy_of,
        "event": upper and {**upper, "stays_on_table": bool(event.lasting)},
        "combat": lower
        and {
            "id": card.combat_id,
            "name": t.combat(card.combat_id),
            "initiative": list(card.initiative),
            **lower,
        },
    }


def _event_text(t: Words, event: Event) -> str:
    clauses = [effect.text(t) for effect in event.does]
    if event.lasting:
        first, *rest = [rule.text(t) for rule in event.lasting]
        clauses += [t("it stays on the table: {rule}", rule=first), *rest]
    if conditions := [
        part.text(t) for part in (event.needs, event.lasts) if part and event.lasting
    ]:
        clauses.append(t("it lasts while {condition}", condition=t.all_of(conditions)))
    if set(event.ends_on) == {points.DECLARED, points.REVEALED}:
        clauses.append(t("it ends when the Fellowship is declared or revealed"))
    elif event.ends_on:
        signals = t.one_of([t(_SIGNALS[signal]) for signal in event.ends_on])
        clauses.append(t("it ends when {condition}", condition=signals))
    return sentences(clauses)


def character(t: Words, content: Content, who: Character) -> JsonObject:
    return {
        "name": t.character(who.id),
        "title": t.title(who.id),
        "side": who.side,
        "kind": who.kind,
        "level": None if who.nazgul or who.kind == "ring-bearers" else who.level,
        "leadership": who.leadership,
        "activates": list(who.activates),
        "extra_die": who.extra_die,
        "abilities": [
            {
                "name": t(ability.name),
                "as_guide": ability.scope == AS_GUIDE,
                "text": sentences([ability.rule.text(t)]),
            }
            for ability in content.abilities.get(who.id, ())
        ],
    }


def everything(t: Words, options: Mapping[str, Any]) -> JsonObject:
    shown = _base(t, t.content)
    for part in text_parts().values():
        part.amend_reference(t, options, shown)
    return shown


def _base(t: Words, content: Content) -> JsonObject:
    special = [face for faces in content.special_results.values() for face in faces]
    return {
        "sides": {
            side: {
                "name": t.seat(side),
                "faces": list(dice.FACES[side]),
                "points_to_win": terms.POINTS_TO_WIN[side],
            }
            for side in terms.SIDES
        },
        "seats": {
            seat: {"name": t.seat(seat), "side": s} for seat, s in terms.SIDE_OF_SEAT.items()
        },
        "faces": {face: t.face(face) for face in (*terms.RESULTS, terms.EYE, *special)},
        "decks": {card.deck: t.deck(card.deck) for card in content.cards.values()},
        "nations": {n: {"name": t.nation(n), "side": side} for n, side in SIDE_OF.items()},
        "regions": [
            {
                "id": region.id,
                "name": t.region(region.id),
                "nation": region.nation,
                "settlement": region.settlement,
                "fortification": region.fortification,
                "points": region.points,
                "neighbours": list(region.neighbours),
            }
            for region in REGIONS.values()
        ],
        "figures": {
            name: {"one": t.figure(name), "side": f.side, "nation": f.nation, "rank": f.rank}
            for name, f in FIGURES.items()
            if name in content.characters or name.removesuffix(terms.UNDER_ARMS) in content.troops
        },
        "characters": {who: character(t, content, CHARACTERS[who]) for who in content.characters},
        "cards": {name: card(t, one) for name, one in content.cards.items()},
        "tiles": {
            tile.id: {
                "name": t.tile(tile.id),
                "origin": tile.origin,
                **{f: getattr(tile, f) for f in ("kind", "value", "eye", "die", "reveal", "stop")},
            }
            for tile in content.tiles.values()
        },
        "limits": {
            "progress": terms.MOST_PROGRESS,
            "corruption": terms.FATAL_CORRUPTION,
            "mordor": terms.CRACK_OF_DOOM,
            "steps_to_war": terms.FURTHEST_FROM_WAR,
            "hand": terms.HAND_LIMIT,
        },
    }
