"""Odds beside a decision, and a step's luck, in words."""

from collections.abc import Iterator, Sequence

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, target
from ringtable.core.odds import Fortune, fortune, percent, row
from ringtable.core.play import D6
from ringtable.games.wotr.odds import ahead
from ringtable.games.wotr.odds.battles import Outcome
from ringtable.games.wotr.odds.hunts import Prospect, numbers
from ringtable.games.wotr.rules.armies import Army
from ringtable.games.wotr.rules.dice import FACES
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import ANY_ARMY
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ARMY, CHARACTER, FREE, SERVES_AS, SHADOW, SIDE_OF_SEAT, SIEGE
from ringtable.games.wotr.text.part import first_answer
from ringtable.games.wotr.words import Words

_NEXT_ROUND = {"combat-card": 0, "press-on": 1, "extend-siege": 1, "retreat": 1}


def odds(t: Words, state: State, decision: Decision) -> JsonObject | None:
    if added := first_answer(state, lambda part: part.odds(t, state, decision)):
        return added
    if rows := [_battle_row(t, label, one) for label, one in _battles(t, state, decision)]:
        note = t(
            "Fought to the end, a siege while the attacker has Elites. Combat cards are left out."
        )
        return {"rows": rows, "note": note}
    if rows := [_hunt_row(t, state, label, one) for label, one in _hunts(t, state, decision)]:
        if decision.kind == "allocate":
            note = t("For the first move, before any Eyes that you roll. Cards are left out.")
        else:
            note = t("With the tiles now in the pool. Cards are left out.")
        return {"rows": rows, "note": note}
    return None


def _battles(t: Words, state: State, decision: Decision) -> Iterator[tuple[str, Outcome]]:
    battle, kind = state.battle, decision.kind
    if kind == "march":
        side, origin = SIDE_OF_SEAT[decision.seat], decision.about["origin"]
        for region in [target(key) for key in decision.keys if key.startswith("attack:")]:
            army = Army(Ground(state, side), ANY_ARMY, origin, may_attack=True)
            attackers = army.attackers(decision.about["figures"])
            label = t("Attack: {region}", region=t.region(region))
            yield label, ahead.attack(state, side, origin, region, attackers)
    elif battle and kind == "siege":
        yield t("In the field"), ahead.from_round(state, battle, battle.round)
        yield t("Behind the walls, at the first assault"), ahead.behind_walls(state, battle)
    elif battle and kind in _NEXT_ROUND:
        label = t("If the assault goes on") if battle.kind == SIEGE else t("If the battle goes on")
        yield label, ahead.from_round(state, battle, battle.round + _NEXT_ROUND[kind])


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


def _hunts(t: Words, state: State, decision: Decision) -> Iterator[tuple[str, Prospect]]:
    if decision.kind == "allocate":
        for count in [int(target(key)) for key in decision.keys]:
            yield t("Hunt dice: {n}", n=count), ahead.next_hunt(state, count, 0)
    elif decision.kind == "use" and "fellowship:move" in decision.keys:
        box = state.hunt_box
        yield t("If the Fellowship moves"), ahead.next_hunt(state, box[SHADOW], box[FREE])


def _hunt_row(t: Words, state: State, label: str, one: Prospect) -> JsonObject:
    in_mordor = state.fellowship.mordor is not None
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
