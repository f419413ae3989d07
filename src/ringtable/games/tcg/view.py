"""The position as one seat may know it. The fields are in docs/tcg/view.md."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.content import Card, Thing
from ringtable.games.tcg.rules import archery, journey, playing, points, skirmish, stats, table
from ringtable.games.tcg.state import Placed, State
from ringtable.games.tcg.terms import FREE, SHADOW

_KEYWORDS = (stat.ARCHER, stat.FIERCE, stat.DAMAGE, stat.DEFENDER, stat.AMBUSH)


def view(state: State, seat: str | None) -> JsonObject:
    active = {thing.id for thing in table.current(state).active}
    here = table.here(state)
    seen: JsonObject = to_json(
        {
            "turn": state.turn,
            "phase": state.phase,
            "fierce": state.fierce is not None,
            "result": state.result,
            "order": state.order,
            "mover": state.mover,
            "actor": state.actor,
            "twilight": 0 if state.phase == terms.STARTING else state.twilight,
            "moves": state.moves,
            "move_limit": stats.move_limit(state),
            "last_site": state.setting.format.last_site,
            "wearing": state.wearing,
            "shadow_number": here and journey.shadow_number(state, here),
            "archery": {side: archery.total(state, side) for side in (FREE, SHADOW)},
            "players": {one: _player(state, one, seat) for one in state.setting.seats},
            "cards": [_thing(state, thing, thing.id in active) for thing in state.things.values()],
            "path": [
                {"number": n, "id": site, "control": state.control.get(site)}
                for n, site in sorted(state.path.items())
            ],
            "skirmishes": [_skirmish(state, character) for character in sorted(state.assignments)],
            "playing": [{"seat": thing.owner, "card": thing.card} for thing in state.playing],
            "shown": [
                {
                    "seat": one.owner,
                    "zone": one.zone,
                    "card": one.code if state.knows(seat, one.seers) else None,
                }
                for one in state.shown
            ],
            "lasting": [one._asdict() for one in state.lasting],
        }
    )
    return seen


def _player(state: State, seat: str, viewer: str | None) -> JsonObject:
    player, own = state.players[seat], seat == viewer

    def known(pile: tuple[Placed, ...]) -> list[str | None]:
        return [one.code if state.knows(viewer, one.seers) else None for one in pile]

    bearer = state.things.get(player.ring_bearer)
    return {
        "site": player.site,
        "ring_bearer": bearer and bearer.id,
        "burdens": player.burdens,
        "resistance": bearer and stats.resistance(state, bearer),
        "has_bid": player.bid is not None,
        "bid": player.bid if own else None,
        "counts": {
            "hand": len(player.hand),
            "deck": player.deck_size,
            "discard": len(player.discard),
        },
        "hand": player.hand if own else None,
        "costs": _costs(state, seat) if own else None,
        "bars": _bars(state, seat) if own else None,
        "discard": player.discard if own else None,
        "last_discard": player.discard[-1] if player.discard else None,
        "sites": player.sites if own else None,
        "dead": player.dead,
        "top": known(player.top),
        "bottom": known(player.bottom),
    }


def _costs(state: State, seat: str) -> dict[str, int]:
    """Of the cards in hand that are of the side that the seat plays now."""
    cards = [state.setting.cards[code] for code in state.players[seat].hand]
    own = [card for card in cards if card.side == state.side_of(seat)]
    return {card.code: playing.cost(state, Thing(0, card, seat, terms.HAND)) for card in own}


def _bars(state: State, seat: str) -> dict[str, str]:
    """What keeps cards in hand from being played, whatever the phase and the pool."""
    found = {}
    for code in state.players[seat].hand:
        thing = Thing(0, state.setting.cards[code], seat, terms.HAND)
        if bar := playing.obstacle(state, thing):
            found[code] = bar
        elif points.own(thing.card, points.Attachment) and not playing.bearers(state, thing):
            found[code] = "bearer"
    return found


def _reasons(parts: list[tuple[Card, int]]) -> list[JsonObject]:
    return [{"card": card.code, "change": change} for card, change in parts if change]


def _thing(state: State, thing: Thing, active: bool) -> JsonObject:
    seen: JsonObject = {
        "id": thing.id,
        "card": thing.card,
        "seat": thing.owner,
        "active": active,
        "bearer": state.bearers.get(thing.id),
        "tokens": state.tokens.get(thing.id, 0),
        "stacked": [code for _, code in state.stacks.get(thing.id, ())],
    }
    if thing.card.kind not in terms.CHARACTERS:
        return seen
    # The rules of active cards do not reach an inactive one.
    within = state if active else _as_if_active(state, thing)
    keywords = {name: stats.keyword(within, thing, name) for name in _KEYWORDS}
    return seen | {
        "wounds": state.wounds.get(thing.id, 0),
        "strength": stats.strength(within, thing),
        "vitality": stats.vitality(within, thing),
        "strength_from": _reasons(stats.strength_parts(within, thing)),
        "vitality_from": _reasons(stats.vitality_parts(within, thing)),
        "keywords": {name: count for name, count in keywords.items() if count},
        "roaming": active and stats.is_roaming(state, thing),
    }


def _as_if_active(state: State, thing: Thing) -> State:
    """As it will be on its owner's turn, with nothing else going on."""
    twin = state.copy()
    twin.mover, twin.table, twin.lasting, twin.imposed, twin.skirmish = thing.owner, None, (), (), 0
    twin.things = {
        id: one for id, one in state.things.items() if one.card.kind != terms.MINION or one is thing
    }
    twin.bearers = {id: host for id, host in state.bearers.items() if host in twin.things}
    return twin


def _skirmish(state: State, character: int) -> JsonObject:
    end = skirmish.outcome(state, character)
    return {
        "character": character,
        "minions": state.assignments[character],
        "now": character == state.skirmish,
        "free": end.free,
        "shadow": end.shadow,
        "winner": end.winner,
        "overwhelmed": bool(end.overwhelmed),
    }
