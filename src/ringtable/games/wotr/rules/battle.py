"""A battle from the attack to the advance: in the field, a siege or a sortie (chapter VI)."""

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.board import NEIGHBOURS
from ringtable.games.wotr.figures import ADRIFT, NOBODY, ONE, Force
from ringtable.games.wotr.rules import (
    armies,
    combat,
    control,
    doors,
    losses,
    points,
    politics,
    splitting,
    strength,
)
from ringtable.games.wotr.rules.asking import FIGHTING, Advancing
from ringtable.games.wotr.state import Battle, BattleTerms, Fighter, Game, State
from ringtable.games.wotr.terms import ELITE, ENEMY, FIELD, SIDES, SIEGE, SORTIE
from ringtable.kit.questions import Nothing

ASK_SIEGE = FIGHTING.question(
    "siege", Nothing, N_("Fight in the field, or withdraw into the Stronghold?")
)
ASK_RETREAT = FIGHTING.question("retreat", Nothing, N_("The attack goes on. Stand, or retreat?"))
ASK_PRESS_ON = FIGHTING.question("press-on", Nothing, N_("Fight another round?"))
ASK_EXTEND_SIEGE = FIGHTING.question(
    "extend-siege", Nothing, N_("Reduce an Elite to fight another round?")
)
ASK_ADVANCE = FIGHTING.question("advance", Advancing, N_("Advance into {region}?"))


def kind_of(state: State, side: str, origin: str, region: str) -> str:
    return FIELD if origin != region else SORTIE if control.shut_in(state, side, region) else SIEGE


def fight(
    game: Game, side: str, origin: str, region: str, attackers: Force, terms: BattleTerms
) -> Flow[None]:
    state = game.state
    defenders = state.at(ENEMY[side], region)
    kind = kind_of(state, side, origin, region)
    battle = Battle(side, origin, region, kind, state.at(side, origin) - attackers, terms)
    state.battle = battle
    game.emit(events.BATTLE, side, origin, region, kind, attackers, defenders)
    politics.react_to_attack(game, defenders, region)
    state.seating.take_command(game, battle)
    yield from _rounds(game, battle)
    outcome = _outcome(state, battle)
    for expansion in state.expansions.values():
        expansion.after_rounds(game, battle)
    survivors = strength.fighting(state, battle, side)
    state.battle = None
    game.emit(events.BATTLE_END, region, outcome)
    doors.settle(game, region)
    if kind == FIELD and survivors.units and outcome in ("won", "retreated", "withdrew"):
        yield from _advance(game, battle, survivors.without(state.rooted()))
    state.seating.take_command(game, None)


def _rounds(game: Game, battle: Battle) -> Flow[None]:
    state = game.state
    while True:
        if can_withdraw(state, battle):
            key = yield from ASK_SIEGE.ask(battle.defender, ["field", "withdraw"])
            if key == "withdraw":
                withdraw(game, battle)
                return
        game.emit(events.ROUND, battle.round)
        if battle.round == 1:
            for source, start in points.lasting(state, points.OpensBattle):
                yield from start.prepare(game, source, battle)
            for source, opening in strength.abilities(state, battle, points.BeforeBattle):
                yield from opening.prepare(game, source, battle)
        yield from combat.combat_round(game, battle)
        for expansion in state.expansions.values():
            yield from expansion.after_round(game, battle)
        for source, rule in strength.abilities(state, battle, points.AfterRound):
            yield from rule.follow(game, source, battle)
        combat.discard_cards(state, battle)
        state.seating.take_command(game, battle)
        battle.between_rounds = True
        if strength.decided(state, battle) or not (yield from _presses_on(game, battle)):
            return
        if battle.kind != SIEGE:
            keys = ["stand", *retreat_keys(state, battle.defender, battle.region)]
            key = yield from ASK_RETREAT.ask(battle.defender, keys)
            if key != "stand":
                yield from retreat(game, battle.defender, battle.region, target(key))
                battle.retreated = True
                return
        next_round(battle)


def next_round(battle: Battle) -> None:
    battle.round += 1
    battle.between_rounds = False
    battle.fighters = {side: Fighter() for side in SIDES}


def _presses_on(game: Game, battle: Battle) -> Flow[bool]:
    side = battle.attacker
    if battle.terms.landing or battle.fighters[side].free_round:
        return True
    if battle.kind != SIEGE or battle.round < battle.terms.siege_rounds:
        return (yield from ASK_PRESS_ON.ask(side, ["continue", "cease"])) == "continue"
    army = strength.fighting(game.state, battle, side)
    elites = [e for e in army.ranked(ELITE) if army.units > 1 or losses.can_reduce(game.state, e)]
    keys = [f"ability:{name}" for name in siege_masters(game.state, battle)]
    key = yield from ASK_EXTEND_SIEGE.ask(side, [*keys, *(f"reduce:{e}" for e in elites), "cease"])
    if key == "cease":
        return False
    if key in keys:
        battle.extended_by += (target(key),)
        game.emit(events.ABILITY, side, target(key))
    elif losses.can_reduce(game.state, target(key)):
        losses.reduce_elite(game, side, battle.origin, target(key))
    else:
        doors.eliminate(game, side, battle.origin, ONE[target(key)])
    return True


def siege_masters(state: State, battle: Battle) -> list[str]:
    """The attacking characters who can still give a siege a further round."""
    army = strength.fighting(state, battle, battle.attacker)
    able = [name for name, _ in strength.abilities(state, battle, points.ExtendsSiege)]
    return [name for name in able if name in army and name not in battle.extended_by]


def can_withdraw(state: State, battle: Battle) -> bool:
    return battle.kind == FIELD and control.holds_stronghold(state, battle.defender, battle.region)


def withdraw(game: Game, battle: Battle) -> None:
    battle.withdrawn = True
    game.emit(events.WITHDRAW, battle.defender, battle.region)


def retreat_keys(state: State, side: str, region: str) -> list[str]:
    """A retreat may cross a border that politics closes to a move."""
    warded = control.warded(state, side)
    return [
        f"retreat:{neighbour}"
        for neighbour in NEIGHBOURS[region]
        if control.is_free(state, side, neighbour) and neighbour not in warded
    ]


def retreat(game: Game, side: str, origin: str, region: str, staying: Force = NOBODY) -> Flow[None]:
    game.emit(events.RETREAT, side, region)
    going = (game.state.at(side, origin) - staying).without(game.state.rooted() + ADRIFT)
    doors.move(game, side, origin, region, going)
    for expansion in game.state.expansions.values():
        yield from expansion.after_retreat(game, side, origin, region)


def _outcome(state: State, battle: Battle) -> str:
    attackers = strength.fighting(state, battle, battle.attacker).units
    defenders = strength.fighting(state, battle, battle.defender).units
    if battle.withdrawn:
        return "withdrew"
    if battle.retreated:
        return "retreated"
    if not attackers:
        return "lost" if defenders else "both-destroyed"
    return "ceased" if defenders else "won"


def _advance(game: Game, battle: Battle, survivors: Force) -> Flow[None]:
    side, origin, region = battle.attacker, battle.origin, battle.region
    whole = game.state.at(side, origin)
    if not battle.terms.landing:
        key, survivors = yield from splitting.send(
            side,
            ASK_ADVANCE,
            origin,
            survivors,
            lambda going: [f"to:{region}"],
            lambda going: going.units and not armies.strands_leader(whole, going),
            otherwise=["stay"],
            region=region,
        )
        if key == "stay":
            return
    doors.move(game, side, origin, region, survivors)
    yield from losses.keep_stacking_limits(game)
