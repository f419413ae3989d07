"""Scores for each kind of decision."""

from collections.abc import Callable
from typing import Any, Final

from ringtable.core.decision import Decision, target
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.bot import combat_choices  # noqa: F401 (it adds its scorers)
from ringtable.games.five_armies.bot.effect_values import beorn_at, harm, total
from ringtable.games.five_armies.bot.fighting import strength_at, strength_of
from ringtable.games.five_armies.bot.outlook import NEVER, SCORERS, Outlook
from ringtable.games.five_armies.cards import (
    abilities,
    eagle_effects,
    lasting,
    logic,
    story_effects,
    tactics,
    war_effects,
)
from ringtable.games.five_armies.cards.abilities import Ability
from ringtable.games.five_armies.cards.place_effects import Flip, Rally
from ringtable.games.five_armies.content import Use
from ringtable.games.five_armies.rules import (
    actions,
    aftermath,
    armies,
    characters,
    fate,
    hand,
    movement,
    recruiting,
    rounds,
)
from ringtable.games.five_armies.rules.asking import OfCharacter
from ringtable.games.five_armies.rules.movement import Orders
from ringtable.games.five_armies.rules.party import Movement, Party
from ringtable.games.five_armies.terms import BEORN, BOLG, ENEMY, FREE, SHADOW
from ringtable.kit.handlers import Scorer

__all__ = ["SCORERS"]
_ENTRIES: Final = {BEORN: 20.0, terms.THORIN: 6.0, terms.EAGLE_LORD: 4.0, terms.BILBO: 1.5}
_WORTH_A_STEP: Final = 0.05
_ESCORT: Final = 9
"""The least health of an Army that Bolg stays with. Alone, he cannot be attacked."""


def _card(outlook: Outlook, name: str) -> float:
    card = outlook.state.content.cards[name]
    lasting = 0.7 * bool(card.rules) - 0.4 * bool(card.combat)
    return total(outlook, card.does, Use(outlook.side, name)) + lasting


def _post(outlook: Outlook, character: str, region: str) -> float:
    """Of a character standing there."""
    size = min(outlook.size(region), terms.STACKING_LIMIT)
    others = [c for c in armies.characters(outlook.state, outlook.side, region) if c != character]
    lead = outlook.state.content.characters[character].leadership or 1
    if not size:
        return 0.03 * outlook.pull(region)
    if character == BOLG and (lack := _ESCORT - strength_at(outlook.state, region).health) > 0:
        return -1.5 * lack * outlook.contention(region)
    safety = size + armies.walls(outlook.state, region) / 2 - 2.5
    return (0.3 + 0.25 * lead * safety * outlook.contention(region)) * 0.6 ** len(others)


def _walk(outlook: Outlook, name: str) -> float:
    state = outlook.state
    reach = board.within(state.characters[name], state.content.characters[name].movement)
    best = max([_post(outlook, name, region) for region in reach])
    return best - _post(outlook, name, state.characters[name]) - 0.2


def _use_of(outlook: Outlook, results: tuple[str, ...], key: str) -> float:
    state, side, (verb, _, name) = outlook.state, outlook.side, key.partition(":")
    if verb == "army":
        value = outlook.orders(name, actions.orders_for(results))
        # A second Army usually moves too.
        return value + min(value, 1.2) * 0.6 * (results != (terms.CHARACTER,))
    if verb == "character":
        return _walk(outlook, name)
    if verb in ("recruit", "rally"):
        effect = Flip() if verb == "recruit" else Rally(actions.RALLY_TARGET)
        return 1.6 * total(outlook, [effect], Use(side, "", at=name))
    if verb == "card":
        return _card(outlook, name)
    if verb == "enter":
        return _ENTRIES.get(name, 6.0 + 2 * (board.DALE in state.captured))
    if verb == "ability":
        source, action = actions.action_for(state, key)
        assert isinstance(action, Ability)
        return total(outlook, action.does, Use(side, source)) - 0.4 * action.cost
    room = terms.HAND_LIMIT - len(state.hands[side])
    return {"draw": 0.2 + 0.4 * min(room, 2), "goblins": 1.9}.get(key, 0)


@SCORERS.of(actions.ASK_ACTION)
def _action(outlook: Outlook, decision: Decision, key: str) -> float:
    state, (verb, _, name) = outlook.state, key.partition(":")
    if verb == "general":
        return 20 + total(outlook, actions.ability_of(state, name), Use(FREE, name))
    if verb == "pass":
        return 0.9
    results = terms.RESULTS[name]
    best = max(
        [_use_of(outlook, results, use) for use in actions.uses(state, outlook.side, results)]
    )
    return min(best, 19) - 0.25 * len(results)


@SCORERS.of(movement.ASK_MOVE, movement.ASK_ONWARD, aftermath.ASK_ADVANCE)
def _move(outlook: Outlook, decision: Decision[Movement], key: str) -> float:
    about, (verb, _, name) = decision.about, key.partition(":")
    origin = about["place"]
    if verb == "attack":
        return outlook.attack_from(origin, name)
    if verb == "army":
        return outlook.orders(name, [Orders()]) - _WORTH_A_STEP
    if verb == "done":
        return 0
    if "going" not in about:
        return 1
    going = Party(**about["going"])

    def step(place: str) -> float:
        return outlook.step(
            going, origin, place, about.get("steps", 1), about.get("then_attack", False)
        )

    if verb == "to":
        return step(name) + (aftermath.ASK_ADVANCE.asks(decision)) * 0.5
    best = max([target(one) for one in decision.keys if one.startswith("to:")], key=step)
    if name == BOLG and strength_of(outlook.state, going).health < _ESCORT:
        return step(best) + 1
    unit = outlook.state.content.units.get(name)
    if unit is None or len(going.units) <= outlook.room(best):
        return NEVER
    return step(best) + 0.5 * (aftermath.ASK_ADVANCE.asks(decision)) + 0.01 / unit.strength


@SCORERS.of(movement.ASK_ARMY)
def _army(outlook: Outlook, decision: Decision[movement.Commanding], key: str) -> float:
    plans = decision.about.get("plans") or [Orders()]
    return outlook.orders(target(key), plans) if key != "done" else 0


@SCORERS.of(rounds.ASK_ACTIVATE)
def _activate(outlook: Outlook, decision: Decision, key: str) -> float:
    state, name = outlook.state, target(key)
    if not name:
        return 0.45 * len(state.active)
    if actions.is_silenced(state, name):
        return 0.1
    return (
        0.3
        + total(outlook, actions.ability_of(state, name), Use(FREE, name))
        + (name == terms.EAGLE_LORD)
    )


@SCORERS.of(rounds.ASK_LEAD, rounds.ASK_LEAD_OR_BATS)
def _lead(outlook: Outlook, decision: Decision, key: str) -> float:
    state, (verb, _, place) = outlook.state, key.partition(":")
    if verb == "lead":
        return outlook.leader(place)
    near = [at for at in state.armies if board.TERRITORY.get(at) == place]
    own = [outlook.size(at) * (0.3 + outlook.contention(at)) for at in near]
    fights = [outlook.contention(at) for at in near if not outlook.size(at)]
    return (0.03 * min(sum(own), 10) + 0.25 * max(fights, default=0)) * 0.7 ** state.bats[place]


@SCORERS.of(fate.ASK_FATE)
def _fate(outlook: Outlook, decision: Decision[fate.Drawn], key: str) -> float:
    tiles = outlook.state.content.tiles

    def pace(name: str) -> float:
        return tiles[name].value + 0.6 * tiles[name].fate_card

    if key == "keep":
        return -pace(decision.about["tile"])
    paces = [pace(name) for name in outlook.state.tiles]
    expected = sum(paces) / len(paces)
    for _ in range(decision.about["left"] - 1):
        expected = sum([min(one, expected) for one in paces]) / len(paces)
    return -expected


@SCORERS.of(logic.ASK_CHOOSE)
def _choose(outlook: Outlook, decision: Decision[logic.Choosing], key: str) -> float:
    use = Use(outlook.side, decision.about["source"], at=target(key))
    return (
        total(outlook, decision.about["effect"].does, use) + 0.01 * outlook.size(use.at)
        if use.at
        else 0
    )


@SCORERS.of(logic.ASK_EITHER)
def _either(outlook: Outlook, decision: Decision[logic.Ways], key: str) -> float:
    use = Use(outlook.side, decision.about["source"], at=decision.about["place"])
    return total(outlook, [decision.about["effect"].ways[int(target(key)) - 1]], use)


@SCORERS.of(abilities.ASK_ENTER)
def _enter(outlook: Outlook, decision: Decision[OfCharacter], key: str) -> float:
    region, name = target(key), decision.about["character"]
    if name == BEORN:
        return outlook.threat(region, SHADOW)
    return (
        outlook.size(region) + outlook.pull(region)
        if name == BOLG
        else _post(outlook, name, region)
    )


@SCORERS.of(war_effects.ASK_AIM, eagle_effects.ASK_SWOOP)
def _aim(outlook: Outlook, decision: Decision, key: str) -> float:
    place = target(key)
    dice = decision.about["dice"] if war_effects.ASK_AIM.asks(decision) else {}
    return harm(outlook, place, dice.get(place, 5) * 0.45) if place else 0


@SCORERS.of(eagle_effects.ASK_FLY)
def _fly(outlook: Outlook, decision: Decision, key: str) -> float:
    state, territory = outlook.state, target(key)
    foes = [at for at in armies.of(state, SHADOW) if board.TERRITORY.get(at) == territory]
    prey = sorted([harm(outlook, at, 2.25) for at in foes], reverse=True)
    return max(prey[state.eagles[territory] :], default=0)


@SCORERS.of(characters.ASK_BEORN)
def _beorn(outlook: Outlook, decision: Decision[characters.Rampage], key: str) -> float:
    verb, _, place = key.partition(":")
    if verb == "to":
        return outlook.prize(place) + beorn_at(outlook, place, decision.about["left"] - 1) - 0.2
    return outlook.attack_from(decision.about["place"], place) if place else 0


def _second(results: tuple[str, ...]) -> Scorer[Outlook, Any]:
    return lambda outlook, _, key: _use_of(outlook, results, key)


def _prefer(*keys: str) -> Scorer[Outlook, Any]:
    return lambda _, __, key: -keys.index(key) if key in keys else -len(keys) - (key == "done")


def _by_place(score: Callable[[Outlook, str], float]) -> Scorer[Outlook, Any]:
    return lambda outlook, _, key: score(outlook, target(key)) if target(key) else 0


SCORERS[hand.ASK_DISCARD] = _by_place(lambda outlook, card: -_card(outlook, card))
SCORERS[lasting.ASK_REROLL] = _prefer("die:event", "die:character", "done")
SCORERS[actions.ASK_USE] = lambda outlook, decision, key: _use_of(
    outlook, decision.about["results"], key
)
SCORERS[aftermath.ASK_ADVANCER] = SCORERS[recruiting.ASK_LAST_GOBLIN] = _by_place(Outlook.size)
SCORERS[characters.ASK_WALK] = lambda outlook, decision, key: _post(
    outlook, decision.about["character"], target(key)
)
SCORERS[characters.ASK_WALKER] = _by_place(_walk)
SCORERS[actions.ASK_RECRUIT] = SCORERS[actions.ASK_RALLY] = _second((terms.MUSTER,))
SCORERS[recruiting.ASK_POOL] = _prefer(f"pool:{terms.DWARVES_AND_MEN}")
SCORERS[recruiting.ASK_SUBSTITUTE] = _by_place(
    lambda outlook, unit: outlook.state.content.units[unit].strength
)
SCORERS[logic.ASK_BAT] = _by_place(lambda outlook, territory: outlook.state.bats[territory])
SCORERS[war_effects.ASK_ENCIRCLE] = _by_place(Outlook.encirclement)
SCORERS[war_effects.ASK_CONCENTRATE] = SCORERS[tactics.ASK_BITE] = _prefer("accept")
SCORERS[eagle_effects.ASK_DIVE] = _prefer()
SCORERS[story_effects.ASK_REVIVE] = _by_place(
    lambda outlook, name: outlook.state.content.characters[name].leadership
)
SCORERS[story_effects.ASK_SILENCE] = _by_place(
    lambda outlook, name: 1 + (name in outlook.state.active)
)
SCORERS[aftermath.ASK_DRIVE] = _by_place(
    lambda outlook, region: -outlook.threat(region, ENEMY[outlook.side])
)
