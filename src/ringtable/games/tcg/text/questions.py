"""What each kind of decision asks, and what each option is called."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.selectors import CARD, Title
from ringtable.games.tcg.cards.triggers import On
from ringtable.games.tcg.content import Happening
from ringtable.games.tcg.state import State
from ringtable.games.tcg.text.fields import ZONES, fill
from ringtable.games.tcg.words import Words
from ringtable.kit.speaker import sentence

_OPENING: Final = {
    "bid": N_("Bid burdens in secret. The highest bid picks its place in the order first."),
    "chair": N_("Pick your place in the order of play."),
    "start": N_("Pick your starting companions. Twilight left to spend: {left}."),
    "mulligan": N_("Keep this hand, or shuffle it back and draw only six cards?"),
}
_ACTING: Final = {
    "action": N_("Take an action ({phase}), or pass."),
    "respond": N_("{moment} Do you respond?"),
    "order": N_("{moment} Which card acts first?"),
    "bearer": N_("{card}: where does it go?"),
    "choose": N_("{use}: {effect}"),
    "either": N_("{use}: which way?"),
    "may": N_("{use}: {effect} Do you?"),
    "prevent": N_("{use}: {effect} Do you pay?"),
    "player": N_("{use}: which player?"),
    "count": N_("{use}: {effect}"),
    "pair": N_("{use}: {effect}"),
    "culture": N_("{use}: name a culture. Still to name: {left}."),
    "arrange": N_("{use}: which card goes back next? The last one ends up outermost."),
    "sanctuary": N_("Sanctuary: heal a companion. Wounds left to heal: {left}."),
    "move": N_("Move on to the next site, or end your turn?"),
    "reconcile": N_("You may discard one card before you draw up to eight."),
    "hand-limit": N_("You hold over eight cards. Still to discard: {left}."),
}
_FIGHTING: Final = {
    "arrow": N_("Who takes an arrow? Arrows left: {left}."),
    "volley": N_("Whose minions take your arrows?"),
    "defend": N_("Assign your characters to the minions. The Shadow assigns any that you leave."),
    "assign": N_("Assign your remaining minions."),
    "ambush": N_("{card} lies in ambush. Add {count} twilight?"),
    "skirmish": N_("Which skirmish comes next?"),
}
_GROUPS: Final = (
    (_OPENING, N_("{seat} is getting ready…")),
    (_ACTING, N_("{seat} is deciding…")),
    (_FIGHTING, N_("{seat} is deciding about the fight…")),
)
PROMPTS: Final = {kind: message for group, _ in _GROUPS for kind, message in group.items()}
_SPOTTING: Final = {
    "count": N_("{use}: {effect} How many do you spot?"),
    "may": N_("{use}: {effect} Do you spot that?"),
}

_WHOLE_KEYS: Final = {
    "pass": N_("Pass"),
    "done": N_("Done"),
    "accept": N_("Yes"),
    "decline": N_("No"),
    "move": N_("Move on"),
    "stay": N_("End the turn"),
}
_MULLIGAN: Final = {"accept": N_("Draw six new cards"), "decline": N_("Keep this hand")}


def _moment(t: Words, state: State, happening: Happening) -> str:
    subject = Title(happening.subject.card.title) if happening.subject else CARD
    phase = state.phase if happening.kind in (moment.PHASE_STARTS, moment.PHASE_ENDS) else ""
    return sentence(On(happening.kind, subject, phase=phase).text(t))


def prompt(t: Words, state: State, decision: Decision) -> str:
    happening = decision.about.get("happening")
    worded = {"moment": _moment(t, state, happening)} if happening else {}
    if use := decision.about.get("use"):
        t = t.on(use.source.card)
    prompts = _SPOTTING if decision.about.get("spot") else PROMPTS
    return fill(t, prompts[decision.kind], decision.about, **worded)


def waiting(t: Words, seat: str, kind: str) -> str:
    [message] = [message for group, message in _GROUPS if kind in group]
    return t(message, seat=t.seat(seat))


def in_play(t: Words, state: State, id: int) -> str:
    """Copies are told apart by number."""
    thing = state.things[id]
    copies = [one.id for one in state.things.values() if (one.card, one.owner) == thing[1:3]]
    return thing.card.title + (f" {copies.index(id) + 1}" if len(copies) > 1 else "")


def _ability(t: Words, state: State, name: str) -> str:
    id, code, number = name.split(".")
    card, thing = t.cards[code], state.things.get(int(id))
    title = in_play(t, state, thing.id) if thing and thing.card is card else card.title
    return f"{title}: {sentence(card.rules[int(number)].text(t.on(card)))}"


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if decision.kind == "mulligan":
        return t(_MULLIGAN[key])
    if key in _WHOLE_KEYS:
        return t(_WHOLE_KEYS[key])
    if verb == "play":
        return t("Play: {name}", name=t.cards[name].name)
    if verb == "heal":
        return t("Discard to heal: {name}", name=t.name(name))
    if verb == "transfer":
        return t("Transfer: {name}", name=in_play(t, state, int(name)))
    if verb == "use":
        return _ability(t, state, name)
    if verb == "card":
        return in_play(t, state, int(name))
    if verb == "assign":
        return " ↔ ".join([in_play(t, state, int(id)) for id in name.split(".")[::-1]])
    if verb == "do":
        way = decision.about["effect"].ways[int(name) - 1]
        return sentence(way.text(t.on(decision.about["use"].source.card)))
    if verb == "culture":
        return t.tag(key)
    if verb in ZONES:
        return f"{t.cards[name.rpartition('.')[2]].name} ({t(ZONES[verb])})"
    return t.seat(name) if verb == "seat" else name
