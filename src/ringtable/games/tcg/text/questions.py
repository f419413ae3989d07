"""How a question is put in special cases, and what each option is called."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.tcg import moment, terms
from ringtable.games.tcg.cards.effects.base import ASK_COUNT
from ringtable.games.tcg.cards.effects.logic import ASK_EITHER, ASK_MAY
from ringtable.games.tcg.cards.selectors import CARD, Title
from ringtable.games.tcg.cards.triggers import On
from ringtable.games.tcg.content import Happening, Use
from ringtable.games.tcg.rules.actions import ASK_ACTION
from ringtable.games.tcg.rules.asking import is_spotting
from ringtable.games.tcg.rules.journey import ASK_RECONCILE
from ringtable.games.tcg.rules.opening import ASK_MULLIGAN
from ringtable.games.tcg.rules.responses import ASK_ORDER, ASK_RESPOND
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import ZONES, Words
from ringtable.kit.questions import is_any
from ringtable.kit.speaker import sentence

_SPOTTING: Final = {
    ASK_COUNT.kind: N_("{use}: {effect} How many do you spot?"),
    ASK_MAY.kind: N_("{use}: {effect} Do you spot that?"),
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


def prompt(t: Words, state: State, decision: Decision, message: str) -> str:
    if is_any(decision, ASK_RESPOND, ASK_ORDER):
        return t(message, happening=_moment(t, state, decision.about["happening"]))
    if isinstance(use := decision.about.get("use"), Use):
        t = t.on(use.source.card)
    return t.fill(_SPOTTING[decision.kind] if is_spotting(decision) else message, decision.about)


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


def _outcome(t: Words, state: State, decision: Decision, key: str) -> str | None:
    """What will come of it, where the key's own word is bare."""
    ended = state.phase if key == "pass" and ASK_ACTION.asks(decision) else None
    if key == "move" or ended == terms.FELLOWSHIP:
        return t("Move to site {n}", n=state.site + 1)
    if ended == terms.SHADOW:
        return t("End my Shadow phase")
    if key == "pass" and ASK_RESPOND.asks(decision):
        return t("Let it happen")
    return t("Keep my cards") if key == "done" and ASK_RECONCILE.asks(decision) else None


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if ASK_MULLIGAN.asks(decision):
        return t(_MULLIGAN[key])
    if key in _WHOLE_KEYS:
        return _outcome(t, state, decision, key) or t(_WHOLE_KEYS[key])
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
    if ASK_EITHER.asks(decision):
        way = decision.about["effect"].ways[int(name) - 1]
        return sentence(way.text(t.on(decision.about["use"].source.card)))
    if verb == "culture":
        return t.tag(key)
    if verb in ZONES:
        return f"{t.cards[name.rpartition('.')[2]].name} ({t(ZONES[verb])})"
    return t.seat(name) if verb == "seat" else name
