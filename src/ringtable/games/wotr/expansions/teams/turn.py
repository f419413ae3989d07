"""What team play adds before and after each step."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.board import NATIONS
from ringtable.games.wotr.expansions.teams import events
from ringtable.games.wotr.expansions.teams.state import TeamState
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import hand
from ringtable.games.wotr.rules.asking import QUESTIONS, OfRegion
from ringtable.games.wotr.rules.turn import side_to_act
from ringtable.games.wotr.state import Game
from ringtable.games.wotr.terms import ACTIONS, DRAWING, FELLOWSHIP, FREE, SHADOW, SIDES
from ringtable.kit.names import Names, added, removed
from ringtable.kit.questions import Nothing

FOR_TEAM: Final = QUESTIONS.topic(N_("{side}: deciding for the team…"))
ASK_EXCHANGE = FOR_TEAM.question(
    "exchange",
    Nothing,
    N_("Swap a card with your partner? Neither sees the other's before choosing."),
)
ASK_GIVE = FOR_TEAM.question("give", Nothing, N_("Which card do you give to your partner?"))
ASK_UNITE = FOR_TEAM.question(
    "unite", OfRegion, N_("Your units and your partner's are in {region}. Do they form one Army?")
)


def before_step(game: Game, teams: TeamState) -> str:
    """Return the side that acts, if the step is an action."""
    state = game.state
    side = side_to_act(state) if state.phase == ACTIONS else FREE
    if state.phase == DRAWING:
        _begin_turn(game, teams)
    acting = state.phase == ACTIONS and teams.up[side] != teams.leaders[side]
    teams.actors = {**teams.leaders, side: teams.up[side]} if acting else teams.leaders
    teams.current_seats = teams.actors
    return side


def after_step(game: Game, teams: TeamState, phase: str, side: str) -> Flow[None]:
    state = game.state
    if (phase, state.phase) == (DRAWING, FELLOWSHIP):
        for team in SIDES:
            yield from _exchange(game, teams, team)
    if not phase == state.phase == ACTIONS or state.to_act == side:
        return
    captured = False
    changed = set()
    for event in game.events:
        kind = event[0]
        if kind is base_events.MOVE:
            if event[4].units:
                changed |= {event[1:3], (event[1], event[3])}
        elif kind is base_events.RECRUIT or kind is base_events.LOSS or kind is base_events.DISBAND:
            changed.add(event[1:3])
        elif kind is base_events.PASS:
            return
        elif kind is base_events.CAPTURE:
            captured = True
    if captured:
        _note_conquests(game, teams)
    if changed:
        yield from _sort_out_armies(game, teams, changed)
    teams.up = {**teams.up, side: teams.partner(side, teams.up[side])}
    teams.refused = ()
    if teams.up[side] == side:
        teams.resting = _used(game)


def _begin_turn(game: Game, teams: TeamState) -> None:
    if game.state.turn > 1:
        teams.leaders = {side: teams.partner(side, seat) for side, seat in teams.leaders.items()}
    teams.up = {side: teams.partner(side, seat) for side, seat in teams.leaders.items()}
    teams.resting = ()


def _exchange(game: Game, teams: TeamState, side: str) -> Flow[None]:
    """Both must want it, and each picks a card before seeing the other's."""
    state, seats = game.state, teams.seats(side)
    if len(seats) > 1:
        game.emit(events.LEADS, seats[0])
    if len(seats) < 2 or not all(state.hands[seat] for seat in seats):
        return
    for seat in seats:
        if (yield from ASK_EXCHANGE.ask(seat, ["exchange", "decline"])) == "decline":
            return
    for seat in seats:
        teams.set_current(side, seat)
        key = yield ASK_GIVE.secretly(
            seat, lambda: [f"give:{card.id}" for card in hand.held(state, side)]
        )
        put_aside(game, side, target(key))
    for seat in seats:
        hand_over(game, side, seat)
    for seat in seats:
        teams.set_current(side, seat)
        yield from hand.keep_hand_limit(game, side)


def put_aside(game: Game, side: str, card: str) -> None:
    state, seat = game.state, game.state.seating.current(side)
    hand.remove(state, side, card)
    state.aside[seat] = (card,)
    game.emit(events.GIVE, seat, state.content.cards[card].deck, card)


def hand_over(game: Game, side: str, seat: str) -> None:
    state = game.state
    [card] = state.aside.pop(seat)
    [partner] = [other for other in state.seating.seats(side) if other != seat]
    state.hands[partner] = added(state.hands[partner], card)
    state.seating.passed(seat, card)
    game.emit(events.RECEIVE, partner, state.content.cards[card].deck, card)
    game.secret_shown()


def _note_conquests(game: Game, teams: TeamState) -> None:
    state = game.state
    taken = {}
    for kind, *values in game.events:
        if kind is base_events.CAPTURE:
            side, region = values
            army = state.at(side, region)
            taken[region] = teams.commander(side, army) if army.units else teams.actors[side]
    teams.conquests = {r: s for r, s in (teams.conquests | taken).items() if r in state.captured}


def _sort_out_armies(game: Game, teams: TeamState, changed: set[tuple[str, str]]) -> Flow[None]:
    """Partners whose units have just met say whether they form one Army."""
    met = []
    for side, region in sorted(changed):
        key = f"{side}:{region}"
        if not teams.shared(side, game.state.at(side, region)):
            if key in teams.mixed or key in teams.apart:
                teams.mixed, teams.apart = _but(teams.mixed, key), _but(teams.apart, key)
        elif key in teams.mixed:
            teams.apart = _but(teams.apart, key)
        elif key not in teams.apart:
            met.append((side, region))
    for side, region in met:
        yield from meet(game, teams, side, region)


def meet(game: Game, teams: TeamState, side: str, region: str) -> Flow[None]:
    seat = teams.actors[side]
    yield from offer_union(game, teams, side, region, [seat, teams.partner(side, seat)])


def offer_union(
    game: Game, teams: TeamState, side: str, region: str, asked: list[str]
) -> Flow[None]:
    for seat in asked:
        if (yield from ASK_UNITE.ask(seat, ["unite", "keep-apart"], region=region)) != "unite":
            teams.apart = tuple(sorted({*teams.apart, f"{side}:{region}"}))
            game.emit(events.KEEP_APART, side, region)
            return
    teams.unite(game, side, region)


def _used(game: Game) -> tuple[str, ...]:
    """The nations that the Free Peoples' action was for, and where its mixed Armies are now."""
    used: set[str] = set()
    by_ability = False

    def army(figures: Force, region: str) -> None:
        nations = figures.unit_nations
        used.update(nations if len(nations) < 2 else [region])

    for kind, *values in game.events:
        if kind is base_events.ABILITY:
            by_ability = True
        elif kind is base_events.POLITICS and not by_ability:
            used.add(values[0])
        elif kind is base_events.RECRUIT and values[0] == FREE:
            used.update(values[2].nations)
        elif kind is base_events.MOVE and values[0] == FREE:
            army(values[3], values[2])
        elif kind is base_events.BATTLE:
            army(values[4], values[1])
    return tuple(sorted(used - set(NATIONS[SHADOW])))


def _but(keys: Names, key: str) -> Names:
    return removed(keys, key) if key in keys else keys
