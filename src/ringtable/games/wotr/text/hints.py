"""Why something cannot be done, and what to think twice about."""

from collections.abc import Sequence

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_, language
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import NATIONS, NEIGHBOURS, REGIONS, SETTLEMENTS
from ringtable.games.wotr.cards.effects import resources
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import (
    actions,
    battle,
    combat,
    control,
    dice,
    hand,
    movement,
    politics,
    turn,
)
from ringtable.games.wotr.rules.asking import Advancing, Split, damage_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ARMY, CHARACTER, ENEMY, MUSTER, SERVES_AS, SIDE_OF_SEAT
from ringtable.games.wotr.text.part import first_answer, text_parts
from ringtable.games.wotr.text.reference import only_if
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import is_any


def uses(state: State, decision: Decision) -> dict[str, Decision]:
    """What each die would go on to, so that a player may point at a card or an Army first."""
    if not turn.ASK_ACTION.asks(decision):
        return {}
    side = SIDE_OF_SEAT[decision.seat]
    return {
        face: actions.ASK_USE.always(decision.seat, actions.uses(state, side, face), die=face)
        for face in dict.fromkeys(state.dice[side])
    }


def warning(t: Words, state: State, decision: Decision, key: str) -> str | None:
    side, name = SIDE_OF_SEAT[decision.seat], target(key)
    if key.startswith("card:") and is_any(decision, actions.ASK_USE, resources.ASK_FREE_CARD):
        die = decision.about["die"] if actions.ASK_USE.asks(decision) else None
        return card_warning(t, state, side, state.content.cards[name], die)
    if own := first_answer(state, lambda part: part.warning(t, state, decision, key)):
        return own
    if movement.ASK_MARCH.asks(decision) and key.startswith(("to:", "attack:")):
        return _march_warning(t, state, side, decision.about["figures"], key) or _deserted(
            t, state, decision, key
        )
    if battle.ASK_ADVANCE.asks(decision):
        return _deserted(t, state, decision, key)
    if (
        key == "ring"
        and state.fellowship.corruption + damage_in(decision) >= terms.FATAL_CORRUPTION
    ):
        return t("This much Corruption loses the game.")
    if key == "perish":
        return t("In Mordor, Companions who leave are eliminated.")
    return None


def card_warning(t: Words, state: State, side: str, card: Card, die: str | None) -> str | None:
    after = state.copy()
    if die in state.dice[side]:
        dice.spend(after, side, die)
    hand.remove(after, side, card.id)
    useful = hand.event_of(after, card).matters(after, side)
    return None if useful else t("This card would do nothing now.")


def _march_warning(t: Words, state: State, side: str, going: Force, key: str) -> str | None:
    region = REGIONS[target(key)]
    attack = key.startswith("attack:")
    held_back = [
        t.nation(nation)
        for nation in going.nations
        if not politics.at_war(state, nation) and (attack or region.nation not in (None, nation))
    ]
    if held_back:
        return t("Not at war, and so staying behind: {nations}.", nations=t.all_of(held_back))
    if not attack and going.units + state.at(side, region.id).units > terms.REGION_LIMIT:
        return t("A region holds {n} units at most. The rest go home.", n=terms.REGION_LIMIT)
    return None


def _deserted(
    t: Words, state: State, decision: Decision[Split] | Decision[Advancing], key: str
) -> str | None:
    """The whole Army would go, and leave a character who cannot follow."""
    origin, going = decision.about["origin"], decision.about["figures"]
    whole = state.at(SIDE_OF_SEAT[decision.seat], origin)
    left = [t.character(name) for name in state.rooted() if name in whole]
    if left and key.startswith("to:") and going.units == whole.units:
        message = N_("{name} cannot leave {region}, and would stay there with no unit as a guard.")
        return t(message, name=t.all_of(left), region=t.region(origin))
    return None


def why_not(t: Words, state: State, decision: Decision) -> dict[str, str]:
    """By `card:ID`, `region:ID`, `nation:ID`, `figure:ID`, or the key that is not offered."""
    reasons = _why_not(t, state, decision)
    for name in state.expansions:
        reasons |= text_parts()[name].why_not(t, state, decision)
    return reasons


def _why_not(t: Words, state: State, decision: Decision) -> dict[str, str]:
    side, keys = SIDE_OF_SEAT[decision.seat], decision.keys
    if turn.ASK_ACTION.asks(decision):
        return _before_a_die(t, state, side, keys)
    if combat.ASK_COMBAT_CARD.asks(decision):
        return {
            f"card:{card.id}": only_if(t, card.combat.needs)
            for card in hand.held(state, side)
            if f"card:{card.id}" not in keys
        }
    if movement.ASK_MARCH.asks(decision):
        origin, reached = decision.about["origin"], {target(key) for key in keys}
        return {
            f"region:{region}": _closed(t, state, side, origin, decision.about["figures"], region)
            for region in NEIGHBOURS[origin]
            if region not in reached
        } | {
            f"figure:{name}": t("Cannot march, and only joins an attack")
            for name in state.rooted()
            if name in decision.about["figures"]
        }
    if actions.ASK_USE.asks(decision):
        return _with_a_die(t, state, side, decision.about["die"], keys)
    if movement.ASK_ARMY.asks(decision):
        return {
            f"region:{region}": reason
            for region in control.armies(state, side)
            if f"army:{region}" not in keys and (reason := army_barred(t, state, side, region))
        }
    return {}


def refusal(state: State, decision: Decision, key: str) -> str:
    """Why a key was not among the options, if that can be told."""
    t, (verb, _, name) = Words(language("en"), state.content), key.partition(":")
    if reason := first_answer(state, lambda part: part.refusal(t, state, decision, key)):
        return reason
    about = {"advance": "nation", "card": "card"}.get(verb, "region")
    reasons = why_not(t, state, decision)
    return reasons.get(key) or reasons.get(f"{about}:{name}", "")


def _before_a_die(t: Words, state: State, side: str, keys: tuple[str, ...]) -> dict[str, str]:
    reasons = _cards(t, state, side, state.dice[side])
    if "pass" not in keys:
        reasons["pass"] = t("You may pass only while you have fewer dice than your opponent.")
    if "elven-ring" not in keys and state.rings[side]:
        used = N_("You have already used an Elven Ring this turn.")
        reasons["elven-ring"] = t(
            used if side in state.spent else N_("It can change none of your dice.")
        )
    return reasons


def _cards(t: Words, state: State, side: str, faces: Sequence[str]) -> dict[str, str]:
    def reason(card: Card) -> str:
        if not hand.condition_met(state, card):
            return only_if(t, card.event.needs)
        if hand.banned(state, card):
            return t("A card on the table forbids it.")
        barred = first_answer(state, lambda part: part.bars_card(t, state, card))
        return barred or t("It takes this die or an Event die: {face}.", face=t.face(card.icon))

    playable = hand.playable(state, side, [r for face in faces for r in SERVES_AS.get(face, ())])
    for face in {*faces} - {*SERVES_AS}:
        playable += [target(key) for key in actions.uses(state, side, face) if key[:5] == "card:"]
    return {f"card:{c.id}": reason(c) for c in hand.held(state, side) if c.id not in playable}


def _nation_barred(t: Words, state: State, side: str, nation: str) -> str | None:
    return first_answer(state, lambda part: part.bars_nation(t, state, side, nation))


def army_barred(
    t: Words, state: State, side: str, origin: str, attackers: Force | None = None
) -> str | None:
    return first_answer(state, lambda part: part.bars_army(t, state, side, origin, attackers))


def _with_a_die(
    t: Words, state: State, side: str, face: str, keys: tuple[str, ...]
) -> dict[str, str]:
    reasons, results = _cards(t, state, side, [face]), SERVES_AS.get(face, ())
    offered = {target(key) for key in keys}
    if MUSTER in results:
        for nation in NATIONS[side]:
            foreign = _nation_barred(t, state, side, nation)
            if f"advance:{nation}" not in keys:
                reasons[f"nation:{nation}"] = foreign or _no_diplomacy(t, state, nation)
            for region in SETTLEMENTS[nation]:
                if region not in offered:
                    reason = foreign or _no_muster(t, state, side, nation, region)
                    reasons[f"region:{region}"] = reason
    if ARMY in results or CHARACTER in results:
        for region in control.armies(state, side):
            if region not in offered:
                reasons[f"region:{region}"] = _no_orders(t, state, side, region, ARMY in results)
    return reasons


def _no_diplomacy(t: Words, state: State, nation: str) -> str:
    if politics.at_war(state, nation):
        return t("This nation is already at war.")
    if not politics.can_advance(state, nation):
        return t("A passive nation cannot go to war. An attack or a Companion can activate it.")
    return t("A card on the table forbids it.")


def _no_muster(t: Words, state: State, side: str, nation: str, region: str) -> str:
    if not politics.at_war(state, nation):
        return t("A die recruits only for a nation at war.")
    if region in state.captured or state.at(ENEMY[side], region).units:
        return t("The enemy holds or besieges this Settlement.")
    return t("This nation has nothing left to recruit here.")


def _no_orders(t: Words, state: State, side: str, region: str, any_army: bool) -> str:
    army = state.at(side, region)
    if reason := army_barred(t, state, side, region):
        return reason
    if not any_army and army.size == army.units:
        return t("A Character die commands only an Army with a Leader or a character.")
    return t("This Army has nowhere to go and no one it may attack.")


def _closed(t: Words, state: State, side: str, origin: str, going: Force, region: str) -> str:
    if region in control.warded(state, side):
        return t("A card on the table forbids it.")
    if state.at(ENEMY[side], region).units and (
        reason := army_barred(t, state, side, origin, going)
    ):
        return reason
    if not any(politics.at_war(state, nation) for nation in going.nations):
        return t("A nation that is not at war neither attacks nor enters another nation's lands.")
    return t("This action cannot take these figures there.")
