"""What each kind of decision asks, and what each option is called."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import LEADER
from ringtable.games.five_armies.text.fields import fill
from ringtable.games.five_armies.words import Words
from ringtable.kit.speaker import sentence

_PREPARING: Final = {
    "discard": N_("You hold over six cards. Still to discard: {left}."),
    "activate": N_(
        "Activate Generals, up to {left} more. Each gives a Leadership token, and the Shadow "
        "a draw of a Fate tile."
    ),
    "lead": N_("Give a Leadership token to an Army. Left: {left}."),
    "fate": N_("The Fate tile is {tile}. Keep it, or draw again? Draws left: {left}."),
    "lead-or-bats": N_(
        "Give an Army a Leadership token, or a territory a Great Bat. Left: {left}."
    ),
    "reroll": N_("{source}: roll one of your dice again?"),
}
_ACTING: Final = {
    "action": N_("Pick one of your Action dice."),
    "use": N_("{face}: what do you do with it?"),
    "army": N_("Which Army?"),
    "move": N_("{place}: where does the Army go?"),
    "onward": N_("{place}: the Army has arrived. Go on?"),
    "walk": N_("{character}: where to?"),
    "walker": N_("Move another character?"),
    "beorn": N_("Beorn moves or attacks. Regions left: {left}."),
    "recruit": N_("Flip a token in a second region?"),
    "rally": N_("Rally a second Army?"),
    "pool": N_("{place}: which kind of token?"),
    "substitute": N_("{place}: no figure is left for {unit}. Take another."),
    "last-goblin": N_("One Goblin is left in the box. Where does it go?"),
    "enter": N_("{character}: where does he enter?"),
    "choose": N_("{source}: {effect}"),
    "either": N_("{source}: which way?"),
    "bat": N_("{source}: give up a Great Bat?"),
    "encircle": N_("{source}: which Army do you attack together?"),
    "aim": N_("{source}: pick a target in range."),
    "concentrate": N_("Spend the Concentration token, for {dice} dice in place of {usual}?"),
    "fly": N_("Where does an Eagle fly? Still in the Eyrie: {left}."),
    "swoop": N_("Which Army do the Eagles strike?"),
    "dive": N_("Which Eagle joins the dive? So far: {count}."),
    "revive": N_("Which General comes back?"),
    "silence": N_("Which General loses his ability?"),
}
_FIGHTING: Final = {
    "maneuver": N_("Pick a card for this round of combat, in secret."),
    "repeat": N_("Which maneuver do you add?"),
    "terror": N_("{place}: suffer {damage} more damage, or give up leaders?"),
    "bite": N_("Give up a Great Bat to deal {damage} more damage?"),
    "charge": N_("Charge, for {damage} damage to both Armies?"),
    "guard": N_("Spend a Bodyguard token to cancel {damage} damage?"),
    "losses": N_("{place}: take a loss? Each unit lost sheds 2 damage."),
    "press": N_("{place}: fight another round?"),
    "retreat": N_("{place}: stand, or retreat?"),
    "drive": N_("{place}: the defender has no safe way out. Where do you drive it?"),
    "spearhead": N_("{place}: which Army attacks in this round?"),
    "advancer": N_("{place} is clear. Which Army advances?"),
    "advance": N_("{place}: advance into the region that you have won?"),
}
_GROUPS: Final = (
    (_PREPARING, N_("{side}: preparing…")),
    (_ACTING, N_("{side}: giving orders…")),
    (_FIGHTING, N_("{side}: deciding about the fighting…")),
)
PROMPTS: Final = {kind: message for group, _ in _GROUPS for kind, message in group.items()}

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
    "activate": N_("No more Generals"),
    "losses": N_("Take no more losses"),
    "advance": N_("Stay behind"),
    "advancer": N_("Stay behind"),
    "move": N_("Do not move"),
    "reroll": N_("Keep the dice"),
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


def prompt(t: Words, state: State, decision: Decision) -> str:
    kind, about = decision.kind, decision.about
    message = PROMPTS[kind]
    if kind == "action" and any(key.startswith("general:") for key in decision.keys):
        message = N_("Pick an Action die, or first use a General.")
    elif kind == "move" and any(key.startswith("attack:") for key in decision.keys):
        message = N_("{place}: where does the Army go or attack?")
    elif kind == "retreat" and about["rout"]:
        message = N_("{place}: stand, or rout? A rout costs units until at most 1 damage is left.")
    elif kind == "losses" and about["excess"]:
        message = N_("{place}: only five units fit. Still to lose: {excess}.")
    elif kind == "losses" and about["most"] is not None:
        message = N_("{place}: take losses until the damage is {most} or less.")
    elif kind == "losses" and "done" not in decision.keys:
        message = N_("{place}: more damage than units. Take a loss, which sheds 2 damage.")
    text = fill(t, message, about)
    if kind == "army" and about["source"]:
        return f"{t.name(about['source'])}: {text}"
    return text


def waiting(t: Words, seat: str, kind: str) -> str:
    [message] = [message for group, message in _GROUPS if kind in group]
    return t(message, side=t.side(seat))


def label(t: Words, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if key == "done" and decision.kind in _DONE:
        return t(_DONE[decision.kind])
    if key in _WHOLE_KEYS:
        return t(_WHOLE_KEYS[key])
    if verb == "die":
        return t.face(name)
    if verb == "pool":
        return t.pool(name)
    if verb == "do":
        return sentence(decision.about["effect"].ways[int(name) - 1].text(t))
    if verb == "armour":
        return t("Put {damage} damage on the armour", damage=name)
    if decision.kind in ("maneuver", "repeat"):
        named = t.maneuver(name)
        return named if named == t.name(name) else f"{named} ({t.name(name)})"
    return t(_VERBS[verb], name=t.name(name)) if verb in _VERBS else t.name(name)
