"""What each option is called."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.cards import abilities
from ringtable.games.wotr.cards.effects import logic, recruiting
from ringtable.games.wotr.figures import FIGURES
from ringtable.games.wotr.rules import battle, combat, fellowship, routes
from ringtable.games.wotr.rules.asking import damage_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import GOLLUM
from ringtable.games.wotr.text.part import Verb, first_answer, from_parts
from ringtable.games.wotr.words import Words
from ringtable.kit.questions import is_any
from ringtable.kit.speaker import capital

_WHOLE_KEYS: Final = {
    "pass": N_("Pass"),
    "elven-ring": N_("Use an Elven Ring"),
    "skip": N_("Spend the die and do nothing"),
    "done": N_("Finish"),
    "decline": N_("No"),
    "none": N_("No card"),
    "fellowship:move": N_("Move the Fellowship"),
    "fellowship:hide": N_("Hide the Fellowship"),
    "fellowship:separate": N_("Separate Companions"),
    "mordor": N_("Enter Mordor"),
    "perish": N_("They leave, and are lost in Mordor"),
    "casualty:random": N_("Lose a Companion drawn by lot"),
    "field": N_("Fight in the field"),
    "withdraw": N_("Withdraw into the Stronghold"),
    "continue": N_("Fight on"),
    "cease": N_("Stop the attack"),
    "give-ground": N_("Cancel a hit and break off"),
    "stand": N_("Stand"),
    "stay": N_("Do not advance"),
    "hunt": N_("Roll for the Hunt"),
    "hand": N_("One from the hand, by lot"),
    "via:clear": N_("By a way that touches none of these"),
    "ability:strider": N_("Strider hides the Fellowship"),
    "ability:boromir": N_("Boromir urges Gondor toward war"),
    "ability:legolas": N_("Legolas urges the Elves toward war"),
    "ability:gimli": N_("Gimli urges the Dwarves toward war"),
    "ability:saruman": N_("Use the Voice of Saruman"),
    "ability:mouth-of-sauron": N_("The Mouth of Sauron makes it an Army die"),
    "ability:gandalf-the-white": N_("Yes, as the White Rider"),
    f"ability:{GOLLUM}": N_("Gollum reveals the Fellowship (−1 damage)"),
}


def _route(t: Words, route: str) -> str:
    return t.all_of(t.regions(routes.passed_on(route)))


def _unit_from(t: Words, both: str) -> str:
    home, name = both.split(":")
    return f"{t.figure(name)} ({t.region(home)})"


def _as_it_is(t: Words, name: str) -> str:
    return name


_VERBS: Final[dict[str, Verb]] = {
    "die": (N_("{name} die"), Words.face),
    "face": ("{name}", Words.face),
    "army": (N_("The Army in {name}"), Words.region),
    "walk": (N_("The characters in {name}"), Words.region),
    "fly": (N_("The Nazgûl in {name}"), Words.region),
    "to": (N_("To {name}"), Words.region),
    "attack": (N_("Attack {name}"), Words.region),
    "retreat": (N_("Retreat to {name}"), Words.region),
    "declare": (N_("Declare in {name}"), Words.region),
    "muster": (N_("Recruit in {name}"), Words.region),
    "region": ("{name}", Words.region),
    "via": (N_("Through {name}"), _route),
    "leave": (N_("Leave behind: {name}"), Words.figure),
    "recruit": ("{name}", Words.figure),
    "upgrade": ("{name}", Words.figure),
    "bring": ("{name}", _unit_from),
    "disband": (N_("Send home: {name}"), Words.figure),
    "lose": (N_("Lose: {name}"), Words.figure),
    "reduce": (N_("Reduce to a Regular: {name}"), Words.figure),
    "slay": ("{name}", Words.figure),
    "advance": (N_("A step toward war: {name}"), Words.nation),
    "nation": ("{name}", Words.nation),
    "draw": (N_("Draw a card ({name})"), Words.deck),
    "card": (N_("Play {name}"), Words.card),
    "discard": (N_("Discard {name}"), Words.card),
    "table": (N_("Remove {name} from the table"), Words.card),
    "dispel": (N_("Remove {name} from the table"), Words.card),
    "ring-dispel": (N_("Spend an Elven Ring to remove {name}"), Words.card),
    "enter": (N_("Bring into play: {name}"), Words.character),
    "guide": (N_("{name} guides"), Words.character),
    "join": ("{name}", Words.character),
    "silence": ("{name}", Words.character),
    "ability": (N_("{name} separates (−1 damage)"), Words.character),
    "hand": (N_("One from a hand, by lot: {name}"), Words.seat),
    "hunt": ("{name}", _as_it_is),
    "hits": ("{name}", _as_it_is),
    "count": ("{name}", _as_it_is),
    "forfeit": ("{name}", lambda t, name: t.character(name) if name in FIGURES else name),
}


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    text, card = _label(t, state, decision, key), state.content.cards.get(target(key))
    return f"{text} ({card.id[-1]})" if card and card.copy_of else text


def _label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    special = first_answer(state, lambda part: part.label(t, state, decision, key))
    if special := special or _in_context(t, state, decision, verb, name):
        return special
    if whole := _WHOLE_KEYS.get(key) or from_parts("keys").get(key):
        return t(whole)
    message, word = _VERBS.get(verb) or from_parts("verbs")[verb]
    return t(message, name=word(t, name))


def _in_context(t: Words, state: State, decision: Decision, verb: str, name: str) -> str | None:
    if logic.ASK_EITHER.asks(decision):
        return capital(decision.about["ways"].ways[name].text(t))
    if verb == "ring":
        return t("Take {n} Corruption", n=n) if (n := damage_in(decision)) else t("Go on")
    if (verb, name) == ("casualty", "guide"):
        guide = state.fellowship.guide
        level = state.character(guide).level
        return t("Lose the Guide, {name} (−{n} damage)", name=t.character(guide), n=level)
    if verb == "card" and combat.ASK_COMBAT_CARD.asks(decision):
        return f"{t.combat(state.content.cards[name].combat_id)} ({t.card(name)})"
    if verb == "card" and name in state.table:
        return t("Use and discard {name}", name=t.card(name))
    if verb == "muster" and is_any(
        decision, abilities.ASK_ENTER_WHERE, recruiting.ASK_UPGRADE_WHERE
    ):
        return t.region(name)
    if verb == "done" and fellowship.ASK_FELLOWSHIP.asks(decision):
        return t("Go on")
    if verb == "to" and battle.ASK_ADVANCE.asks(decision):
        return t("Advance into {name}", name=t.region(name))
    return None
