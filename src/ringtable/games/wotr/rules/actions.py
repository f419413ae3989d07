"""What an Action die can be used for (chapter IV)."""

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.rules import (
    characters,
    company,
    dice,
    fellowship,
    hand,
    losses,
    movement,
    muster,
    points,
    politics,
)
from ringtable.games.wotr.rules.asking import ACTING, OfDie
from ringtable.games.wotr.rules.orders import ANY_ARMY, LED_ARMY
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ARMY, CHARACTER, EVENT, FREE, MUSTER, SERVES_AS

ASK_USE = ACTING.question("use", OfDie, N_("What do you do with the {die} die?"))


def uses(state: State, side: str, face: str) -> list[str]:
    """A die that can serve as several results offers the uses of them all."""
    if face not in SERVES_AS:
        special = points.lasting(state, points.SpecialDieUse)
        return [*(k for source, r in special for k in r.keys(state, source, side, face)), "skip"]
    results = SERVES_AS[face]
    keys = []
    if CHARACTER in results:
        if side == FREE:
            keys += _fellowship_uses(state)
        keys += characters.ready_groups(state, side, {})
    if ARMY in results or CHARACTER in results:
        orders = ANY_ARMY if ARMY in results else LED_ARMY
        keys += [f"army:{region}" for region in movement.ready_armies(state, side, orders)]
    if MUSTER in results:
        keys += [f"advance:{nation}" for nation in politics.open_to_diplomacy(state, side)]
        keys += [f"muster:{region}" for region in muster.settlements(state, side)]
    if EVENT in results:
        keys += [f"draw:{deck}" for deck in hand.stocked_decks(state, side)]
    keys += [f"card:{card}" for card in hand.playable(state, side, results)]
    barred = state.seating.barred(side)
    for source, rule in points.lasting(state, points.ExtraAction):
        if source not in barred:
            keys += rule.keys(state, source, side, face)
    keys.append("skip")
    return keys


def _fellowship_uses(state: State) -> list[str]:
    ring_bearers = state.fellowship
    keys = ["fellowship:move" if ring_bearers.hidden else "fellowship:hide"]
    if ring_bearers.companions and ring_bearers.mordor is None:
        keys.append("fellowship:separate")
    return keys


def use_die(game: Game, side: str, face: str) -> Flow[None]:
    key = yield from choose_use(game, side, face)
    use = _spend_on(game, side, face, key)
    for expansion in game.state.expansions.values():
        use = expansion.wrap_use(game, side, face, key, use)
    yield from use


def _spend_on(game: Game, side: str, face: str, key: str) -> Flow[None]:
    dice.spend(game.state, side, face)
    game.emit(
        events.SKIP if key == "skip" else events.USE_DIE, game.state.seating.current(side), face
    )
    yield from perform(game, side, face, key)
    for source, rule in points.lasting(game.state, points.AfterUse):
        yield from rule.follow(game, source, face, key)
    yield from losses.keep_stacking_limits(game)


def choose_use(game: Game, side: str, face: str) -> Flow[str]:
    return (yield ASK_USE.secretly(side, lambda: uses(game.state, side, face), die=face))


def perform(game: Game, side: str, face: str, key: str) -> Flow[None]:
    state, results = game.state, SERVES_AS.get(face, ())
    verb, name = key.partition(":")[0], target(key)
    if verb == "army" and ARMY in results:
        yield from movement.command(game, side, ANY_ARMY, armies=2, first=name)
    elif verb == "army":
        yield from movement.command(game, side, LED_ARMY, first=name)
    elif verb in ("walk", "fly"):
        yield from characters.move_any(game, side, first=key)
    elif verb == "muster":
        yield from muster.muster(game, side, name)
    elif verb == "advance":
        politics.advance(game, name)
    elif verb == "draw":
        yield from hand.draw(game, side, name)
    elif verb == "card":
        yield from _play_card(game, side, name, EVENT in results)
    elif verb == "fellowship":
        yield from _lead_fellowship(game, name)
    elif verb != "skip":
        point: type[points.DieUse] = points.ExtraAction if results else points.SpecialDieUse
        for source, rule in points.lasting(state, point):
            if key in rule.keys(state, source, side, face):
                yield from rule.act(game, source, side, face, key)
                return


def _play_card(game: Game, side: str, card: str, with_event_result: bool) -> Flow[None]:
    state = game.state
    on_table_before = state.table
    answered = yield from hand.play(game, side, card)
    if with_event_result and not answered:
        yield from losses.keep_stacking_limits(game)
        for source, rule in points.lasting(state, points.AfterEventDie):
            # A card does not answer its own playing.
            if source in on_table_before or source not in state.table:
                yield from rule.follow(game, source, state.content.cards[card])


def _lead_fellowship(game: Game, what: str) -> Flow[None]:
    if what == "hide":
        fellowship.hide(game)
    elif what == "separate":
        yield from company.separate(game)
    else:
        yield from fellowship.move_with_die(game)
