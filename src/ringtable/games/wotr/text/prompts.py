"""What each kind of decision asks, and what the others are told meanwhile."""

from typing import Final

from ringtable.core.data import to_json
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.state import State
from ringtable.games.wotr.text.fields import fill
from ringtable.games.wotr.text.part import text_parts
from ringtable.games.wotr.words import Words

_ACTING: Final = {
    "action": N_("Choose an Action die."),
    "ring-die": N_("Which die does the Elven Ring change?"),
    "ring-face": N_("Turn the {die} die to which result?"),
    "use": N_("What do you do with the {die} die?"),
    "army": N_("Choose an Army ({number} of at most {most})."),
    "march": N_("Where does the Army in {origin} go?"),
    "army-route": N_("By which way does the Army march to {region}?"),
    "characters": N_("Choose who moves next, or finish."),
    "walk": N_("Where do they go from {origin}?"),
    "fly": N_("Where do the Nazgûl fly from {origin}?"),
    "recruit": N_("What do you recruit in {region}?"),
    "second-muster": N_("Recruit a second figure in another Settlement, or finish."),
    "enter-where": N_("Where does {character} appear?"),
    "stacking": N_("Too many units in {region}. Still to send home: {excess}."),
    "either": N_("Choose one."),
}
_CARDS: Final = {
    "hand-limit": N_("Your hand is over the limit. Discard a card."),
    "extra-draw": N_("{source} offers you a card."),
    "free-card": N_("You may play another Character card."),
    "pay-army": N_("Discard a card with the Army icon."),
    "pay-character": N_("Discard a Character card."),
    "grief": N_("{source}: which Character card does your opponent lose?"),
    "to-eye": N_("Put a die into the Hunt Box (up to {left} more), or finish."),
    "rouse": N_("Which nation becomes active and moves toward war?"),
    "mistrust": N_("Which nation steps away from war?"),
    "give-up-where": N_("You must lose one figure ({nation}). From which region?"),
    "give-up": N_("Which figure do you lose in {region}?"),
    "recruit-where": N_("Where do you recruit?"),
    "recruit-short": N_("Only {left} left to recruit. Where does the next one go?"),
    "recruit-count": N_("How many do you recruit in {region}?"),
    "upgrade-where": N_("Where does a Regular become an Elite?"),
    "upgrade": N_("Which Regular in {region} becomes an Elite?"),
    "gather": N_("Bring a unit to {region} (up to {left} more), or finish."),
    "send-who": N_("Who travels?"),
    "strike": N_("Which Army do you strike?"),
    "strike-with": N_("Which Army's Nazgûl strike at {region}?"),
    "flee": N_("Where do the Nazgûl flee from {origin}?"),
    "rout": N_("Where does the Army retreat from {origin}?"),
}
_FELLOWSHIP: Final = {
    "fellowship": N_("Fellowship phase: you may declare where it is, or change the Guide."),
    "separate": N_("Choose the Companions who leave, then where they go."),
    "guide": N_("Who is the new Guide?"),
    "reveal": N_("The Fellowship is revealed. Where is it?"),
    "fellowship-route": N_("By which way did the Fellowship come to {region}?"),
    "slip-on": N_("Gollum knows a way. Do you take it?"),
    "drive": N_("Where do you drive the Fellowship?"),
    "temptation": N_("The Ring tempts {character}."),
    "scatter": N_("Choose who leaves the Fellowship ({left} more)."),
}
_HUNT: Final = {
    "allocate": N_("How many dice do you set aside for the Hunt?"),
    "aid-hunt": N_("Discard {source} for +1 on this Hunt roll?"),
    "prevent-tile": N_("Discard {source} so that no Hunt tile is drawn?"),
    "redraw-tile": N_("The tile shows: {tile}. Discard {source} to draw another?"),
    "spare-reveal": N_("The tile shows: {tile}. Discard {source} to stay hidden?"),
    "hunt-damage": N_("Hunt damage: {damage}. How do you bear it?"),
    "hunt-or-rob": N_("The Nazgûl have found the Fellowship. What do they do?"),
    "lurk": N_("Discard {source} to draw a Hunt tile?"),
}
_BATTLE: Final = {
    "siege": N_("Fight in the field, or withdraw into the Stronghold?"),
    "awe": N_("Does {source} give up his Leadership to cancel that of the Nazgûl?"),
    "combat-card": N_("Play a Combat card, or none."),
    "casualties": N_("Hits to take in {region}: {hits}."),
    "press-on": N_("Fight another round?"),
    "extend-siege": N_("Reduce an Elite to fight another round?"),
    "retreat": N_("The attack goes on. Stand, or retreat?"),
    "advance": N_("Advance into {region}?"),
    "own-hits": N_("How many hits do you take on purpose?"),
    "forfeit": N_("How much Nazgûl Leadership do you give up?"),
    "silence": N_("Which Companion is powerless this round?"),
    "slip-away": N_("Where does your Army slip away to?"),
    "sure-hit": N_("Who gives up his Leadership for a sure hit?"),
    "sacrifice": N_("Hits against you: {hits}. Does anyone give his life?"),
    "slay": N_("Who is slain?"),
}
_GROUPS: Final = (
    (_ACTING, N_("{side}: taking an action…")),
    (_CARDS, N_("{side}: deciding about a card…")),
    (_FELLOWSHIP, N_("{side}: deciding about the Fellowship…")),
    (_HUNT, N_("{side}: deciding about the Hunt…")),
    (_BATTLE, N_("{side}: giving orders in battle…")),
    *[group for part in text_parts().values() for group in part.prompts],
)
PROMPTS: Final = {kind: message for group, _ in _GROUPS for kind, message in group.items()}


def prompt(t: Words, state: State, decision: Decision) -> str:
    text = fill(t, PROMPTS[decision.kind], to_json(dict(decision.about)))
    if state.resolving and not (state.battle or state.hunt) and "source" not in decision.about:
        return t("{card}: {question}", card=t.card(state.resolving[-1]), question=text)
    return text


def waiting(t: Words, seat: str, kind: str) -> str:
    [message] = [message for group, message in _GROUPS if kind in group]
    return t(message, side=t.side(seat))
