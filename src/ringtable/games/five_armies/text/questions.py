"""How a question is put in special cases, and what each option is called."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.five_armies.cards import lasting, logic, tactics
from ringtable.games.five_armies.rules import (
    actions,
    aftermath,
    damage,
    maneuvers,
    movement,
    rounds,
)
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import LEADER
from ringtable.games.five_armies.words import Words
from ringtable.kit.questions import is_any
from ringtable.kit.speaker import sentence

_WHOLE_KEYS: Final = {
    "pass": N_("Pass"),
    "skip": N_("Spend the die on nothing"),
    "draw": N_("Draw an Event card and a Story card"),
    "goblins": N_("Recruit a Goblin at each Mustering Point"),
    "done": N_("Done"),
    "accept": N_("Yes"),
    "decline": N_("No"),
    "keep": N_("Keep this tile"),
    "redraw": N_("Draw another tile"),
    "suffer": N_("Suffer the damage"),
    "continue": N_("Press the attack"),
    "cease": N_("Call off the attack"),
    "stand": N_("Stand firm"),
    "flee": N_("Leave, for 1 damage, where the attacker says"),
    f"leave:{LEADER}": N_("Leave a Leadership token behind"),
    "leave:damage": N_("Leave 1 damage behind"),
    f"give:{LEADER}": N_("Give up all Leadership tokens"),
    f"captain:{LEADER}": N_("Give up a Leadership token"),
}
_DONE: Final = {
    rounds.ASK_ACTIVATE.kind: N_("No more Generals"),
    damage.ASK_LOSSES.kind: N_("Take no more losses"),
    aftermath.ASK_ADVANCE.kind: N_("Stay behind"),
    aftermath.ASK_ADVANCER.kind: N_("Stay behind"),
    movement.ASK_MOVE.kind: N_("Do not move"),
    lasting.ASK_REROLL.kind: N_("Keep the dice"),
}
_VERBS: Final = {
    "army": N_("Army: {name}"),
    "to": N_("Go: {name}"),
    "attack": N_("Attack: {name}"),
    "aim": N_("Target: {name}"),
    "retreat": N_("Fall back: {name}"),
    "leave": N_("Leave behind: {name}"),
    "recruit": N_("Flip a token: {name}"),
    "rally": N_("Rally: {name}"),
    "lead": N_("Leadership token: {name}"),
    "bats": N_("Great Bat: {name}"),
    "eagles": N_("Eagle: {name}"),
    "general": N_("General: {name}"),
    "enter": N_("Bring in: {name}"),
    "card": N_("Play: {name}"),
    "discard": N_("Discard: {name}"),
    "lose": N_("Lose a unit: {name}"),
    "redoubt": N_("Lose a unit with its maneuver: {name}"),
    "captain": N_("Give up: {name}"),
    "give": N_("Give up: {name}"),
    "vanish": N_("{name} puts on the Ring"),
}


def prompt(t: Words, state: State, decision: Decision, message: str) -> str:
    verbs = {key.partition(":")[0] for key in decision.keys}
    if actions.ASK_ACTION.asks(decision) and "general" in verbs:
        message = N_("Pick an Action die, or first use a General.")
    elif movement.ASK_MOVE.asks(decision) and "attack" in verbs:
        message = N_("{place}: where does the Army go or attack?")
    elif aftermath.ASK_RETREAT.asks(decision) and decision.about["rout"]:
        message = N_("{place}: stand, or rout? A rout costs units until at most 1 damage is left.")
    elif damage.ASK_LOSSES.asks(decision) and decision.about["excess"]:
        message = N_("{place}: only five units fit. Still to lose: {excess}.")
    elif damage.ASK_LOSSES.asks(decision) and decision.about["most"] is not None:
        message = N_("{place}: take losses until the damage is {most} or less.")
    elif damage.ASK_LOSSES.asks(decision) and "done" not in decision.keys:
        message = N_("{place}: more damage than units. Take a loss, which sheds 2 damage.")
    text = t.fill(message, decision.about)
    if movement.ASK_ARMY.asks(decision) and decision.about["source"]:
        return f"{t.name(decision.about['source'])}: {text}"
    return text


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if key == "done" and decision.kind in _DONE:
        return t(_DONE[decision.kind])
    if aftermath.ASK_RETREAT.asks(decision) and decision.about["rout"] and key != "stand":
        if name:
            return t("Rout to {name}", name=t.name(name))
        return t("Rout, for 1 more damage, to where the attacker says")
    if key in _WHOLE_KEYS:
        return t(_WHOLE_KEYS[key])
    if verb == "die":
        return t.face(name)
    if verb == "pool":
        return t.pool(name)
    if logic.ASK_EITHER.asks(decision):
        return sentence(decision.about["effect"].ways[int(name) - 1].text(t))
    if verb == "armour":
        return t("Put {damage} damage on the armour", damage=name)
    if is_any(decision, maneuvers.ASK_MANEUVER, tactics.ASK_REPEAT):
        named = t.maneuver(name)
        return named if named == t.name(name) else f"{named} ({t.name(name)})"
    return t(_VERBS[verb], name=t.name(name)) if verb in _VERBS else t.name(name)
