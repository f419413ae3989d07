"""Moving and attacking with Armies (chapter VI)."""

from collections.abc import Mapping, Sequence

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.board import NEIGHBOURS, REGIONS, within
from ringtable.games.wotr.figures import NOBODY, Force
from ringtable.games.wotr.rules import battle, control, doors, routes, splitting
from ringtable.games.wotr.rules.armies import Army
from ringtable.games.wotr.rules.asking import ACTING, Armies, OfRegion, Split
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import ANY_ARMY, LED_ARMY, Orders
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ENEMY

ASK_ARMY = ACTING.question("army", Armies, N_("Choose an Army ({number} of at most {most})."))
ASK_MARCH = ACTING.question("march", Split, N_("Where does the Army in {origin} go?"))
ASK_ARMY_ROUTE = ACTING.question(
    "army-route", OfRegion, N_("By which way does the Army march to {region}?")
)


def ready_armies(
    state: State, side: str, orders: Orders, moved: Mapping[str, Force] | None = None
) -> list[str]:
    """The regions whose Army can follow the orders. After a first move none may attack."""
    ground, seating, found = Ground(state, side), state.seating, []
    usual = orders is ANY_ARMY or orders is LED_ARMY
    forces, plain, anyone = ground.forces, seating.plain, seating.unrestricted(side)
    for region, mine in seating.commanded(state, side).items():
        if not mine.units or (orders is LED_ARMY and not orders.qualifies(state, mine)):
            continue
        gone = moved.get(region) if moved else None
        simple = usual and not gone and mine.bits == forces[region].bits
        if simple and not plain and (mine.several or not anyone):
            simple = seating.permits(state, side, region, mine, False)
        if simple and _can_all_march(ground, region, mine):
            found.append(region)
            continue
        army = Army(ground, orders, region, not moved)
        if army.can_start(army.ready(gone)):
            found.append(region)
    return sorted(found)


def _can_all_march(ground: Ground, origin: str, force: Force) -> bool:
    """The common case of `Army.can_start`, which most of a game's time would otherwise go to."""
    if origin in ground.hostile or force.characters:
        return False
    peaceful = ground.not_at_war and [n for n in force.nations if n in ground.not_at_war]
    for region in NEIGHBOURS[origin]:
        if region not in ground.barred and (not peaceful or ground.may_enter(region, peaceful)):
            return True
    return False


def command(
    game: Game,
    side: str,
    orders: Orders,
    armies: int = 1,
    first: str | None = None,
    optional: bool = False,
) -> Flow[list[str]]:
    """Attack with one Army, or move up to `armies` of them. Return where they moved to.

    No figure moves twice.
    """
    moved: dict[str, Force] = {}
    for number in range(1, armies + 1):
        origin, first = first, None
        if origin is None:
            keys = [f"army:{region}" for region in ready_armies(game.state, side, orders, moved)]
            if moved or optional or not keys:
                keys.append("done")
            key = yield from ASK_ARMY.ask(side, keys, number=number, most=armies, moved=moved)
            if key == "done":
                break
            origin = target(key)
        army = Army(Ground(game.state, side), orders, origin, may_attack=not moved)
        ready = army.ready(moved.get(origin))
        key, chosen = yield from splitting.send(
            side, ASK_MARCH, origin, ready, army.keys, army.can_act
        )
        region = target(key)
        if key.startswith("attack:"):
            yield from battle.fight(
                game, side, origin, region, army.attackers(chosen), orders.terms
            )
            break
        going = army.moves(chosen)[region]
        via = (yield from choose_way(army, region, going)) if orders.steps > 1 else []
        going = doors.move(game, side, origin, region, going, via)
        moved[region] = moved.get(region, NOBODY) + going
    return list(moved)


def choose_way(army: Army, end: str, going: Force) -> Flow[Sequence[str]]:
    """A long march takes the Settlements and wakes the nations that it passes."""
    ground, steps = army.ground, army.orders.steps
    state, enemy, peaceful = ground.state, ENEMY[ground.side], army.peaceful(going)
    marked = [
        region
        for region in within(army.origin, steps)
        if (control.holder(state, region) == enemy and not control.besieged(state, region))
        or (REGIONS[region].side == enemy and REGIONS[region].nation in state.passive)
    ]
    ways = routes.passings(
        army.origin, end, steps, marked, lambda region: ground.may_enter(region, peaceful)
    )
    return (yield from routes.choose_route(ground.side, ASK_ARMY_ROUTE, end, ways))
