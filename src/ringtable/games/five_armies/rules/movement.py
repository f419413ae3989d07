"""Moving Armies, and the attacks that follow (chapter IX).

A die or card allows one or more `Orders`. The player never names one: each choice rules out those
that it does not fit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NotRequired

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision, Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board
from ringtable.games.five_armies.rules import aftermath, armies, combat, damage
from ringtable.games.five_armies.rules.asking import ACTING, DONE, Source, place_of
from ringtable.games.five_armies.rules.party import Movement, Party, shift, splits, whole
from ringtable.games.five_armies.state import Game, State
from ringtable.kit.names import Names
from ringtable.kit.questions import is_any

AND: Final = "and"
OR: Final = "or"


class Commanding(Source):
    plans: NotRequired[Sequence["Orders"]]


ASK_ARMY: Final = ACTING.question("army", Commanding, N_("Which Army?"))
ASK_MOVE: Final = ACTING.question("move", Movement, N_("{place}: where does the Army go?"))
ASK_ONWARD: Final = ACTING.question("onward", Movement, N_("{place}: the Army has arrived. Go on?"))
MOVING: Final = (ASK_MOVE, ASK_ONWARD, aftermath.ASK_ADVANCE)


@dataclass(frozen=True, slots=True)
class Orders:
    armies: int = 1
    steps: int = 1
    attack: str = ""
    """`AND` may follow the move; `OR` comes in its place."""
    led: bool = False
    having: Names = ()
    """The part that moves has one of these units or characters."""
    among: Sequence[str] | None = None
    toward: str = ""
    whole_armies: bool = False
    """No place sends out two parts."""
    edge: combat.Edge = combat.NO_EDGE

    def to_json(self) -> JsonObject:
        return {"armies": self.armies, "steps": self.steps, "attack": self.attack}

    def suits(self, state: State, party: Party) -> bool:
        if self.having and {*self.having}.isdisjoint(party.units + party.characters):
            return False
        return not self.led or armies.leadership_of(state, party.leaders, party.characters) > 0


def destinations(state: State, side: str, origin: str, plans: Sequence[Orders]) -> list[str]:
    found, goal = armies.destinations(state, side, origin), plans[0].toward
    if not goal:
        return found
    far = board.distances(goal)
    return [place for place in found if far[place] < far[origin]]


def _fitting(state: State, origin: str, party: Party, plans: Sequence[Orders]) -> list[Orders]:
    return [p for p in plans if (p.among is None or origin in p.among) and p.suits(state, party)]


def _unmoved(state: State, place: str, moved: dict[str, Party]) -> Party:
    party = whole(state, place)
    return party.minus(moved[place]) if place in moved else party


def origins(
    state: State, side: str, plans: Sequence[Orders], moved: dict[str, Party] | None = None
) -> list[str]:
    """The places with figures that have not moved and can follow one of the plans."""
    found = []
    for place in armies.of(state, side):
        party = _unmoved(state, place, moved or {})
        own = _fitting(state, place, party, plans) if party.units else None
        if own and (destinations(state, side, place, own) or _targets(state, side, place, own)):
            found.append(place)
    return found


def _targets(state: State, side: str, place: str, plans: Sequence[Orders]) -> list[str]:
    return armies.targets(state, side, place) if any(plan.attack for plan in plans) else []


def command(
    game: Game, side: str, plans: Sequence[Orders], source: str = "", origin: str = ""
) -> Flow[None]:
    """Carry out one of the plans. `source` is the card; a die has been given its `origin`."""
    state = game.state
    if not origin:
        places = origins(state, side, plans)
        optional = len(places) > 1
        origin = yield from ASK_ARMY.choose(
            side, "army", places, optional, source=source, plans=plans
        )
    moved: dict[str, Party] = {}
    senders: list[str] = []
    place, foe = origin, ""
    while origin:
        optional = bool(source or senders)
        key, party, plans = yield from _set_out(state, side, origin, plans, moved, source, optional)
        verb, _, name = key.partition(":")
        if verb != "to":
            foe = name
            break
        senders.append(origin)
        place, steps = origin, 0
        while verb == "to":
            shift(game, place, name, party)
            place, steps = name, steps + 1
            plans = [plan for plan in plans if plan.steps >= steps]
            arrived = {**moved, place: moved[place].plus(party) if place in moved else party}
            keys = _onward(state, side, place, steps, plans, arrived, senders)
            asked = _about(place, party, plans, source, steps)
            verb, _, name = (yield from ASK_ONWARD.ask(side, keys, **asked)).partition(":")
        moved, origin = arrived, name if verb == "army" else ""
        if verb == "attack":
            foe, plans = name, [plan for plan in plans if plan.attack == AND]
        elif origin:
            plans = [plan for plan in plans if plan.armies > len(senders)]
    for reached in sorted(moved):
        yield from damage.enforce_limit(game, reached)
    if foe and place in state.armies:
        edges = [plan.edge for plan in plans if plan.attack]
        joint = any(edge.combined for edge in edges) and not moved
        yield from combat.fight(game, side, place, foe, edges[0]._replace(combined=joint))


def _set_out(
    state: State,
    side: str,
    origin: str,
    plans: Sequence[Orders],
    moved: dict[str, Party],
    source: str,
    optional: bool,
) -> Flow[tuple[str, Party, list[Orders]]]:
    """Ask who goes and where. Only a whole Army attacks without moving."""
    going = ready = _unmoved(state, origin, moved)
    while True:
        own = _fitting(state, origin, going, plans)
        keys = [f"to:{place}" for place in destinations(state, side, origin, own)]
        parts = splits(going, ready, lambda part: any(_fitting(state, origin, part, plans)))
        parts = parts if keys else {}
        if going is ready:
            keys += [f"attack:{place}" for place in _targets(state, side, origin, own)]
        keys += [*parts, DONE] if optional else parts
        asked = _about(origin, going, own, source, 0)
        asked["staying"] = ready.minus(going).described()
        key = yield from ASK_MOVE.ask(side, keys, **asked)
        if key not in parts:
            return key, going, own
        going = parts[key]


def _about(place: str, going: Party, plans: Sequence[Orders], source: str, steps: int) -> Movement:
    return {
        "place": place,
        "going": going.described(),
        "source": source,
        "superiority": plans[0].edge.superiority,
        "steps": max([plan.steps for plan in plans]) - steps,
        "then_attack": any(plan.attack == AND and plan.steps > steps for plan in plans),
    }


def _onward(
    state: State,
    side: str,
    place: str,
    steps: int,
    plans: Sequence[Orders],
    moved: dict[str, Party],
    senders: Sequence[str],
) -> list[str]:
    keys = []
    if any(plan.steps > steps for plan in plans) and not armies.faces_enemy(state, side, place):
        keys += [f"to:{to}" for to in destinations(state, side, place, plans)]
    if any(plan.attack == AND for plan in plans):
        keys += [f"attack:{foe}" for foe in armies.targets(state, side, place)]
    if further := [plan for plan in plans if plan.armies > len(senders)]:
        barred = senders if further[0].whole_armies else ()
        keys += [f"army:{at}" for at in origins(state, side, further, moved) if at not in barred]
    return [*keys, DONE]


def about(decision: Decision) -> Movement:
    """Of any decision: one that moves no Army has just a place."""
    return decision.about if is_any(decision, *MOVING) else Movement(place=place_of(decision))
