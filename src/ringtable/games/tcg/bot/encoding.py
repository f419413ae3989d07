"""The Trading Card Game as numbers.

Players bring cards that training never saw, so an option is told by what its card is, and by what
the rules of thumb make of trying it.
"""

from collections.abc import Iterable
from typing import ClassVar, Final

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.encoding import ADVICE, Array, Encoding, advice
from ringtable.core.features import keys_of
from ringtable.games.tcg import secrets, stat, terms
from ringtable.games.tcg.bot import fights, lessons
from ringtable.games.tcg.bot.features import features
from ringtable.games.tcg.content import Card, Happening, Thing
from ringtable.games.tcg.rules import skirmish, stats, table
from ringtable.games.tcg.state import State

_KINDS: Final = (terms.COMPANION, terms.ALLY, terms.MINION, terms.EVENT, "possession", "condition")
_CARD: Final = (
    *(*_KINDS, "free", "twilight", "strength", "vitality", "unique", "fierce", "archer", "damage"),
    *("wounds", "own", "bearer", "fighting", "copies", "twin", "affordable", "skirmish-event"),
    "roaming",
)
_SLOTS: Final = 40
"""Of a seat's cards in play, so many have a number."""
_FIGHTERS: Final = 16
_MOST_ABILITIES: Final = 4
_COMPANY: Final = {
    **{"might": 0.03, "vitality": 0.025, "alone": -1.3, "sites-left": -0.22},
    **{"burdens": -0.065, "burdened": -0.8, "bearer-weak": -0.45, "bearer-strength": 0.015},
    **{"free-support": 0.03, "free-borne": 0.04, "shadow-support": 0.06},
}
"""What counts for a player, in log-odds."""


class TcgEncoding(Encoding[State]):
    option_names = (
        *ADVICE,
        *_CARD,
        *("foe strength", "foe vitality", "foe damage", "wins", "overwhelmed", "loss", "number"),
    )
    estimate: ClassVar = {
        **{"mover-" + name: weight for name, weight in _COMPANY.items()},
        **{"rival-" + name: -weight for name, weight in _COMPANY.items()},
        **{"coming-loss": -0.045, "doomed": -1, "twilight-to-come": -0.03},
        **{"minion-strength-fighting": -0.006, "minion-strength-left": -0.003},
        "mover-can-finish": 0.25,
    }
    gauge: ClassVar = estimate
    whole_steps = True

    def __init__(self, codes: Iterable[str]) -> None:
        slots = [f"{whose}-{n}" for whose in ("own", "other") for n in range(_SLOTS)]
        pairs = [f"{a}.{b}" for a in range(_FIGHTERS) for b in range(_FIGHTERS)]
        codes = list(codes)
        self.actions = (
            *("pass", "done", "move", "stay", "accept", "decline"),
            *keys_of("bid count chair do", range(11)),
            *keys_of("card transfer", slots),
            *keys_of("use", [f"{slot}.{n}" for slot in slots for n in range(_MOST_ABILITIES)]),
            *keys_of("assign", pairs),
            *keys_of("play heal hand deck discard", codes),
        )

    def public(self, state: State, decision: Decision) -> Features:
        found = features(state, decision.seat, with_hand=False)
        found[f"{state.side_of(decision.seat)} asked {decision.kind}"] = 1
        left = decision.about.get("left")
        found["left"], found["passes"] = left if isinstance(left, int) else 0, state.passes
        found["turn"] = state.turn
        found["fierce"], found["wearing"] = state.fierce is not None, state.wearing
        if effect := decision.about.get("effect"):
            found["effect " + type(effect).__name__] = 1
        if isinstance(happening := decision.about.get("happening"), Happening):
            found["happening " + happening.kind] = 1
        for seat in state.order if state.things else ():
            role = "mover" if seat == state.mover else "rival"
            found[f"{role} at site {state.players[seat].site}"] = 1
        if state.skirmish:
            free, foes = skirmish.sides(state, state.skirmish)
            ours, theirs = [sum([stats.strength(state, t) for t in one]) for one in (free, foes)]
            found["skirmish margin"] = min(max(ours - theirs, -8), 8)
            found["skirmish won"], found["overwhelmed"] = ours > theirs, theirs >= 2 * ours
            found["bearer fights"] = state.skirmish == state.players[state.mover].ring_bearer
        return found

    def private(self, state: State, seat: str) -> Features:
        role = "mover" if seat == state.mover else "rival"
        found: Features = {"seen by " + role: 1}
        for code in state.players[seat].hand:
            card = state.setting.cards[code]
            sort = f"{role} holds {card.side} {card.kind}"
            for name, value in (
                (sort, 1),
                (sort + " strength", card.strength),
                (sort + " twilight", card.twilight),
                (sort + " for a skirmish", terms.SKIRMISH in card.timing),
            ):
                found[name] = found.get(name, 0) + value
        return found

    def options(self, state: State, decision: Decision) -> Array:
        rows = self.table([_details(state, decision.seat, key) for key in decision.keys])
        rows[:, : len(ADVICE)] = advice(state, decision, secrets.redeal, lessons.scorer)
        return rows

    def labels(self, state: State, decision: Decision) -> list[str]:
        """A card in play goes by its place among its owner's, and a fighter among its side's."""
        return [_label(state, decision.seat, key) for key in decision.keys]


def _label(state: State, seat: str, key: str) -> str:
    verb, _, rest = key.partition(":")
    parts = rest.split(".")
    if verb not in ("card", "transfer", "use", "assign") or not parts[0].isdecimal():
        return key
    thing = state.things.get(int(parts[0]))
    if thing is None:
        return key
    if verb == "assign":
        fighters = table.current(state).characters
        places = [
            len([o for o in fighters if o.id < one.id and o.card.side == one.card.side])
            for one in (thing, state.things[int(parts[1])])
        ]
        return f"assign:{places[0]}.{places[1]}"
    place = len([o for o in state.things.values() if o.owner == thing.owner and o.id < thing.id])
    slot = f"{'own' if thing.owner == seat else 'other'}-{place}"
    return f"use:{slot}.{parts[-1]}" if verb == "use" else f"{verb}:{slot}"


def _details(state: State, seat: str, key: str) -> Features:
    verb, name = key.partition(":")[0], target(key)
    first, _, second = name.partition(".")
    if card := state.setting.cards.get(name):
        mine = [one.card.title for one in state.things.values() if one.owner == seat]
        return _printed(card) | {
            "copies": state.players[seat].hand.count(name),
            "twin": card.unique and card.title in mine,
            "affordable": card.twilight <= state.twilight,
            "roaming": card.site_number > state.site,
        }
    if verb in ("bid", "count", "chair", "do") and name.isdecimal():
        return {"number": int(name)}
    thing = state.things.get(int(first)) if first.isdecimal() else None
    if thing is None:
        return {}
    if verb != "assign":
        return _in_play(state, seat, thing)
    defender = state.things[int(second)]
    met = [thing, *[state.things[one] for one in state.assignments.get(defender.id, ())]]
    free, foes = fights.fighter(state, defender), [fights.fighter(state, m) for m in met]
    theirs = sum([foe.strength for foe in foes])
    return _in_play(state, seat, defender) | {
        "foe strength": theirs,
        "foe vitality": foes[0].vitality,
        "foe damage": sum([foe.damage for foe in foes]),
        "wins": free.strength > theirs,
        "overwhelmed": theirs >= free.ratio * free.strength,
        "loss": min(fights.loss(free, foes), 12),
    }


def _printed(card: Card) -> Features:
    return {
        card.kind if card.kind in _KINDS else "possession": 1,
        "free": card.side == terms.FREE,
        "twilight": card.twilight,
        "strength": card.strength,
        "vitality": card.vitality,
        "unique": card.unique,
        "fierce": stat.FIERCE in card.keywords,
        "archer": stat.ARCHER in card.keywords,
        "damage": card.keywords.get(stat.DAMAGE, 0),
        "skirmish-event": terms.SKIRMISH in card.timing,
    }


def _in_play(state: State, seat: str, thing: Thing) -> Features:
    found = _printed(thing.card) | {
        "wounds": state.wounds.get(thing.id, 0),
        "own": thing.owner == seat,
        "bearer": thing.id == state.players[thing.owner].ring_bearer,
        "fighting": table.in_skirmish(state, thing),
    }
    if thing.card.kind in terms.CHARACTERS:
        found |= {
            "strength": stats.strength(state, thing),
            "vitality": stats.vitality(state, thing),
        }
    return found
