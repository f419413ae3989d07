"""Odds beside a decision, and a step's luck, in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, target
from ringtable.core.odds import Fortune, fortune, percent, row
from ringtable.core.play import D6
from ringtable.games.wotr.odds import current
from ringtable.games.wotr.odds.battles import Outcome
from ringtable.games.wotr.odds.hunts import numbers
from ringtable.games.wotr.rules import actions, combat, movement
from ringtable.games.wotr.rules.armies import Army
from ringtable.games.wotr.rules.asking import Split
from ringtable.games.wotr.rules.battle import ASK_EXTEND_SIEGE, ASK_PRESS_ON, ASK_RETREAT, ASK_SIEGE
from ringtable.games.wotr.rules.dice import ASK_ALLOCATE, FACES
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import ANY_ARMY
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ARMY, CHARACTER, FREE, SERVES_AS, SHADOW, SIDE_OF_SEAT, SIEGE
from ringtable.games.wotr.words import Words
from ringtable.kit.handlers import Handlers

ODDS: Final = Handlers[Words, [State], JsonObject | None]()


def odds(t: Words, state: State, decision: Decision) -> JsonObject | None:
    tell = ODDS.by_kind.get(decision.kind)
    return tell(t, decision, state) if tell else None


@ODDS.of(movement.ASK_MARCH)
def _attacks(t: Words, decision: Decision[Split], state: State) -> JsonObject | None:
    side, origin, outcomes = SIDE_OF_SEAT[decision.seat], decision.about["origin"], {}
    for region in [target(key) for key in decision.keys if key.startswith("attack:")]:
        army = Army(Ground(state, side), ANY_ARMY, origin, may_attack=True)
        attackers = army.attackers(decision.about["figures"])
        label = t("Attack: {region}", region=t.region(region))
        outcomes[label] = current.attack(state, side, origin, region, attackers)
    return _battles(t, outcomes)


@ODDS.of(ASK_SIEGE, combat.ASK_COMBAT_CARD, ASK_PRESS_ON, ASK_EXTEND_SIEGE, ASK_RETREAT)
def _in_battle(t: Words, decision: Decision, state: State) -> JsonObject | None:
    battle = state.battle
    assert battle is not None
    if ASK_SIEGE.asks(decision):
        field, walls = t("In the field"), t("Behind the walls, at the first assault")
        now = current.from_round(state, battle, battle.round)
        return _battles(t, {field: now, walls: current.behind_walls(state, battle)})
    label = t("If the assault goes on") if battle.kind == SIEGE else t("If the battle goes on")
    number = battle.round + (not combat.ASK_COMBAT_CARD.asks(decision))
    return _battles(t, {label: current.from_round(state, battle, number)})


def _battles(t: Words, outcomes: Mapping[str, Outcome]) -> JsonObject | None:
    rows = [_battle_row(t, label, one) for label, one in outcomes.items()]
    note = t("Fought to the end, a siege while the attacker has Elites. Combat cards are left out.")
    return {"rows": rows, "note": note} if rows else None


def _battle_row(t: Words, label: str, one: Outcome) -> JsonObject:
    parts = [
        t("attacker wins {n}%", n=percent(one.attacker_wins)),
        t("defender wins {n}%", n=percent(one.defender_wins)),
    ]
    if one.both_destroyed >= 0.005:
        parts.append(t("both fall {n}%", n=percent(one.both_destroyed)))
    if one.undecided >= 0.005:
        parts.append(t("the siege lasts {n}%", n=percent(one.undecided)))
    return row(label, one.attacker_wins, " · ".join(parts))


@ODDS.of(ASK_ALLOCATE)
def _allocation(t: Words, decision: Decision, state: State) -> JsonObject | None:
    counts = [int(target(key)) for key in decision.keys]
    return {
        "rows": [_hunt_row(t, state, t("Hunt dice: {n}", n=n), n, 0) for n in counts],
        "note": t("For the first move, before any Eyes that you roll. Cards are left out."),
    }


@ODDS.of(actions.ASK_USE)
def _next_move(t: Words, decision: Decision, state: State) -> JsonObject | None:
    if "fellowship:move" not in decision.keys:
        return None
    box = state.hunt_box
    return {
        "rows": [_hunt_row(t, state, t("If the Fellowship moves"), box[SHADOW], box[FREE])],
        "note": t("With the tiles now in the pool. Cards are left out."),
    }


def _hunt_row(t: Words, state: State, label: str, dice: int, moves: int) -> JsonObject:
    one, in_mordor = current.next_hunt(state, dice, moves), state.fellowship.mordor is not None
    parts = [
        t("stopped {n}%", n=percent(one.stops))
        if in_mordor
        else t("a tile {n}%", n=percent(one.succeeds)),
        t("revealed {n}%", n=percent(one.reveals)),
        t("mean damage {n}", n=t.language.decimal(one.mean_damage)),
    ]
    return row(label, 1 - one.damage[0] if in_mordor else one.succeeds, " · ".join(parts))


def luck(t: Words, state: State, events: Sequence[JsonObject]) -> Iterator[Fortune]:
    pool, eye = list(state.pool), 1
    if state.fellowship.mordor is not None:
        eye = sum(state.hunt_box.values())

    def worth(name: str) -> float:
        worths = numbers(state.content.tiles[name], eye)
        return sum(worths) / len(worths)

    for kind, data in [(event["kind"], event["data"]) for event in events]:
        if {"dice", "needs"} <= data.keys():
            hunting = kind.startswith("hunt")
            what = t("Successes in the Hunt") if hunting else t("Hits")
            got, faces = [[die >= data["needs"] for die in dice] for dice in (data["dice"], D6)]
            yield fortune(SHADOW if hunting else data["side"], what, got, faces)
        elif kind == "roll-actions":
            side = data["side"]
            wanted = {CHARACTER} if side == FREE else {CHARACTER, ARMY}
            what = (
                t("Dice that can move the Fellowship")
                if side == FREE
                else t("Dice that can attack")
            )
            got, faces = [
                [not wanted.isdisjoint(SERVES_AS.get(face, ())) for face in rolled]
                for rolled in (data["faces"], FACES[side])
            ]
            yield fortune(side, what, got, faces)
        elif kind == "tile" and data["tile"] in pool:
            yield fortune(
                SHADOW, t("Damage on Hunt tiles"), [worth(data["tile"])], map(worth, pool)
            )
            pool.remove(data["tile"])
        elif kind == "tile-returned":
            pool.append(data["tile"])
