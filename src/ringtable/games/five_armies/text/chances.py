"""Odds beside a decision, and a step's luck, in words."""

from collections.abc import Iterator, Sequence

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, target
from ringtable.core.odds import Fortune, fortune, mean, percent, row
from ringtable.core.play import D6
from ringtable.games.five_armies import chances, terms
from ringtable.games.five_armies.rules import aftermath, armies, maneuvers
from ringtable.games.five_armies.rules.asking import place_of
from ringtable.games.five_armies.rules.combat import ASK_PRESS, ASK_SPEARHEAD
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import ARMY, CHARACTER, FREE
from ringtable.games.five_armies.words import Words
from ringtable.kit.questions import is_any


def _clashes(state: State, decision: Decision) -> list[tuple[str, str, str]]:
    """The attacker's side, its place and the defender's."""
    combat, side, origin = state.combat, decision.seat, place_of(decision)
    if combat and is_any(
        decision,
        ASK_PRESS,
        aftermath.ASK_RETREAT,
        ASK_SPEARHEAD,
        maneuvers.ASK_MANEUVER,
    ):
        fighting = (
            (combat.attacker.place,) if maneuvers.ASK_MANEUVER.asks(decision) else combat.armies
        )
        return [(combat.attacker.side, at, combat.defender.place) for at in fighting]
    foes = [target(key) for key in decision.keys if key.startswith("attack:")]
    return [(side, origin, foe) for foe in foes if origin]


def odds(t: Words, state: State, decision: Decision) -> JsonObject | None:
    rows = []
    for side, origin, place in _clashes(state, decision):
        if armies.holds(state, side, origin) and armies.holds(state, terms.ENEMY[side], place):
            one = chances.ahead(state, side, origin, place)
            dealt, taken = [
                t.language.decimal(mean(hits)) for hits in (one.attacker_hits, one.defender_hits)
            ]
            slays = one.attacker_wins + one.both_destroyed
            parts = [
                t("mean hits {dealt} against {taken}", dealt=dealt, taken=taken),
                t("defender falls {n}%", n=percent(slays)),
                t("attacker falls {n}%", n=percent(one.defender_wins + one.both_destroyed)),
            ]
            rows.append(row(f"{t.name(origin)} → {t.name(place)}", slays, " · ".join(parts)))
    note = t("For one round. Maneuvers and cards are left out.")
    return {"rows": rows, "note": note} if rows else None


def luck(t: Words, state: State, events: Sequence[JsonObject]) -> Iterator[Fortune]:
    pool, tiles = list(state.tiles), state.content.tiles
    for kind, data in [(event["kind"], event["data"]) for event in events]:
        if kind == "roll":
            got = [die >= 5 for die in [*data["dice"], *data["again"]] if die]
            yield fortune(data["side"], t("Fives and sixes"), got, [die >= 5 for die in D6])
        elif kind == "dice":
            got, faces = [
                [not {ARMY, CHARACTER}.isdisjoint(terms.RESULTS[face]) for face in rolled]
                for rolled in (data["faces"], state.content.dice[data["side"]])
            ]
            yield fortune(data["side"], t("Dice that can attack"), got, faces)
        elif kind == "tile" and data["tile"] in pool:
            values = [tiles[name].value for name in pool]
            yield fortune(FREE, t("Steps on Fate tiles"), [tiles[data["tile"]].value], values)
            pool.remove(data["tile"])
