"""What the bots know of the expansion."""

from typing import Final

from ringtable.core.data import Features
from ringtable.core.decision import Decision, target
from ringtable.core.features import counted, keys_of
from ringtable.games.wotr.bot import actions, card_values, placement, quest
from ringtable.games.wotr.bot.battles import hits_gained
from ringtable.games.wotr.bot.card_values import effect_value
from ringtable.games.wotr.bot.choices import discard_value
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.lords import dice, rings, terms, versions
from ringtable.games.wotr.expansions.lords.cards import (
    balrog,
    companions,
    effects,
    lasting,
    minions,
    tactics,
)
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import (
    BALROG,
    DICE,
    GANDALF,
    REMOVE,
    SECOND_VERSION,
    SMEAGOL,
    WITCH_KING,
    result,
)
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import control, politics, strength
from ringtable.games.wotr.rules.asking import OfCharacter, OfDie, OfTile
from ringtable.games.wotr.rules.dice import pool_size
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import EYE, FREE, SERVES_AS, SHADOW, SIDES, WAITING

_BARE: Final = (terms.NARYA, terms.NENYA, terms.USE_BALROG, balrog.BANISH, minions.EXCHANGE)
_SPECIAL_DIE: Final = 0.7
"""What the first special die is worth beside an ordinary one. A further one adds a choice."""
_KEEPER_OF: Final = {terms.VILYA: terms.ELROND, terms.NENYA: terms.GALADRIEL, terms.NARYA: GANDALF}


class LordsBot(BotPart):
    actions = (
        *_BARE,
        *keys_of("begin", terms.COUNCIL_START),
        *keys_of("elven", terms.RINGS),
        *keys_of("special", DICE),
        *keys_of("version", [*SECOND_VERSION, *SECOND_VERSION.values()]),
        *keys_of("vilya", SERVES_AS),
    )
    set_ups = ({"lords": True}, {"lords": True, "council": True})

    def action_value(self, outlook: Outlook, key: str) -> float | None:
        state = outlook.state
        if key == terms.USE_BALROG:
            return card_values.value(outlook, balrog.Roused.does)
        if key == terms.NARYA:
            nation = companions.Narya().nation(state, GANDALF) or ""
            return 2.0 * state.steps_to_war[nation] + (nation in state.passive)
        if key == balrog.BANISH:
            return 0.5 if state.places[BALROG] == terms.MORIA else 8
        if key == minions.EXCHANGE:
            late = state.fellowship.mordor is not None and not versions.is_black_captain(state)
            return 3 if late else -1
        return None

    def features(self, state: State) -> Features:
        return {f"{side}-pool": _pool(state, side) for side in SIDES}

    def inputs(self, state: State) -> Features:
        lords = of(state)
        found: Features = {side + " pool": _pool(state, side) for side in SIDES}
        found["lords"], found["balrog active"] = 1, lords.balrog_active
        counted("second ", lords.versions, found)
        counted("lost die ", lords.lost_dice, found)
        counted("free holds ", rings.held(state, FREE), found)
        return found


def _pool(state: State, side: str) -> float:
    own = [name for name in dice.due(state) if DICE[name].side == side and name != terms.NARYA]
    return pool_size(state, side) + (_SPECIAL_DIE + 0.15 * (len(own) - 1) if own else 0)


@effect_value.register
def _(effect: balrog.UseBalrog, outlook: Outlook) -> float:
    return card_values.value(outlook, effect.way(outlook.state))


@effect_value.register
def _(effect: balrog.Prowl, outlook: Outlook) -> float:
    """Outside Moria one die can slay it."""
    return -2


@effect_value.register
def _(effect: balrog.Wake, outlook: Outlook) -> float:
    return 1


@effect_value.register
def _(effect: effects.MoreSmeagolTiles, outlook: Outlook) -> float:
    state = outlook.state
    comes = state.places[SMEAGOL] == WAITING and bool(state.fellowship.companions)
    return 5 if comes or state.fellowship.guide == SMEAGOL else 0


@effect_value.register
def _(effect: effects.RegainRings, outlook: Outlook) -> float:
    return 1.5 * (len(terms.RINGS) - outlook.state.rings[FREE])


@effect_value.register
def _(effect: effects.RaiseByLeadership, outlook: Outlook) -> float:
    return 1.2 * effect.count(outlook.state, outlook.side)


@effect_value.register
def _(effect: companions.Urge, outlook: Outlook) -> float:
    return 3 + (not politics.can_advance(outlook.state, effect.nation))


@hits_gained.register
def _(tactic: tactics.DriveOn, outlook: Outlook) -> float:
    state = outlook.state
    assert state.battle is not None
    rolled = strength.combat_dice(state, state.battle, SHADOW)
    return (
        tactic.roll * rolled - min(strength.leadership(state, state.battle, SHADOW), rolled)
    ) / 6


@hits_gained.register
def _(tactic: tactics.Exposed, outlook: Outlook) -> float:
    assert outlook.state.battle is not None
    return -strength.combat_dice(outlook.state, outlook.state.battle, FREE) / 6


@SCORERS.of(dice.ASK_KEEP_DIE)
def _keep(outlook: Outlook, decision: Decision, key: str) -> float:
    face = of(outlook.state).rolled[target(key)]
    doomed = face.endswith(REMOVE) and control.on_map(outlook.state, dice.OUTSHONE_BY[outlook.side])
    return _face_value(outlook, result(face)) - 10 * doomed


def _face_value(outlook: Outlook, face: str) -> float:
    return 2 if face == EYE else actions.best_use(outlook, face)


@SCORERS.of(rings.ASK_WHICH_RING, effects.ASK_REGAIN)
def _ring(outlook: Outlook, decision: Decision, key: str) -> float:
    """A Ring is worth more while its Keeper is about."""
    worth = control.on_map(outlook.state, _KEEPER_OF[target(key)]) + terms.RINGS.index(target(key))
    return worth if effects.ASK_REGAIN.asks(decision) else -worth


@SCORERS.of(rings.ASK_VILYA)
def _vilya(outlook: Outlook, decision: Decision[OfDie], key: str) -> float:
    return 9 if key == "decline" else actions.best_use(outlook, target(key))


@SCORERS.of(companions.ASK_NENYA, lasting.ASK_SECOND_TILE)
def _swap_tile(outlook: Outlook, decision: Decision[OfTile], key: str) -> float:
    state = outlook.state
    eye = sum(state.hunt_box.values()) if state.fellowship.place is None else 1
    tile = state.content.tiles[decision.about["tile"]]
    harm = quest.damage(tile, eye) + tile.stop
    return float((key == "decline") != (harm >= 3 if outlook.side == FREE else harm <= 1))


@SCORERS.of(lasting.ASK_TEMPT_SMEAGOL)
def _tempt(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return -2 * quest.corruption_worth(outlook.state)
    return -2.5 if key.startswith("card:") else discard_value(outlook, decision, key)


@SCORERS.of(lasting.ASK_LORE_DIE)
def _lore_die(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "decline":
        return -5
    face = of(outlook.state).rolled[target(key)] if key.startswith("special:") else target(key)
    return -_face_value(outlook, result(face))


@SCORERS.of(effects.ASK_BLOW_AWAY)
def _blow_away(outlook: Outlook, decision: Decision, key: str) -> float:
    state = outlook.state
    theirs = Outlook(state, SHADOW, outlook.seed)
    return card_values.keeping_value(theirs, state.content.cards[target(key)])


@SCORERS.of(companions.ASK_REAPPEAR)
def _reappear(outlook: Outlook, decision: Decision[OfCharacter], key: str) -> float:
    return placement.value_at(outlook, ONE[decision.about["character"]], target(key))


@SCORERS.of(versions.ASK_VERSION, versions.ASK_COUNCIL_START)
def _by_taste(outlook: Outlook, decision: Decision, key: str) -> float:
    """So that games differ. The Keeper of Narya is the usual choice."""
    usual = key in (f"version:{SECOND_VERSION[GANDALF]}", "done")
    return outlook.preference(key) + 0.15 * usual


@SCORERS.of(minions.ASK_PURSUE)
def _pursue(outlook: Outlook, decision: Decision, key: str) -> float:
    origin = outlook.state.places[WITCH_KING]
    return placement.move_value(outlook, origin, ONE[WITCH_KING], target(key)) if target(key) else 0


SCORERS[versions.ASK_FIRST_GUIDE] = lambda outlook, decision, key: float(target(key) == GANDALF)
SCORERS[lasting.ASK_LORE_FACE] = lambda outlook, decision, key: _face_value(outlook, target(key))
SCORERS[effects.ASK_WHOSE_HAND] = lambda outlook, decision, key: len(
    outlook.state.hands[target(key)]
)
SCORERS[balrog.ASK_ESCORT] = lambda outlook, decision, key: (
    0 if key == "done" else ONE[target(key)].hits_to_destroy
)
SCORERS[tactics.ASK_MINION_LEADS] = lambda outlook, decision, key: (
    outlook.state.character(target(key)).leadership
)
