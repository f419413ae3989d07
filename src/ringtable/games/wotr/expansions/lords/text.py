"""The options, log lines and reference entries that Lords of Middle-earth adds."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.cards.effects.logic import ASK_EITHER
from ringtable.games.wotr.expansions.lords import terms, versions
from ringtable.games.wotr.expansions.lords.cards import balrog, characters, companions, minions
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import (
    COUNCIL_START,
    DICE,
    MOUTH,
    REMOVE,
    SECOND_VERSION,
    SMEAGOL,
    result,
)
from ringtable.games.wotr.expansions.lords.words import ring_name, special_die, titled
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import actions, battle, company, hunt
from ringtable.games.wotr.rules.asking import figures_in
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SHADOW
from ringtable.games.wotr.text import reference
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.speaker import capital
from ringtable.kit.wording import Choice

_RING_LINES: Final = {
    FREE: N_("{ring} returns to the Free Peoples."),
    SHADOW: N_("{ring} passes to the Shadow."),
    terms.GONE: N_("{ring} leaves the game."),
}
_FRAY_WAYS: Final = {
    "recruit": N_("Recruit a Sauron Regular"),
    "upgrade": N_("Turn a Sauron Regular into an Elite"),
}
_MARKED: Final = N_("{who} <rolls|roll> the {special}, which shows {face} ✦.")


class LordsText(TextPart):
    choices: ClassVar = {
        "lords": Choice(
            N_("Lords of Middle-earth"),
            N_("Keepers, Sméagol, the Balrog."),
        ),
        "council": Choice(
            N_("The Council of Rivendell"),
            N_("With Lords: secret versions."),
        ),
    }
    keys: ClassVar = {
        terms.NARYA: N_("Hand over Narya: Gandalf takes this nation to war"),
        terms.NENYA: N_("Hand over Nenya and draw another tile"),
        balrog.BANISH: N_("Banish the Balrog"),
        minions.EXCHANGE: N_("The Witch-king changes his version"),
        f"ability:{terms.GOTHMOG}": N_("Gothmog recruits in his Army"),
    }
    verbs: ClassVar = {
        "version": ("{name}", titled),
        "elven": ("{name}", ring_name),
        "vilya": (N_("Keep it as this result: {name}"), Words.face),
        "look": ("{name}", Words.seat),
    }
    lines: ClassVar = {
        "pick-versions": N_("{who} <has|have> picked in secret which versions set out."),
        "show-version": N_("A version is shown: {character}, {version}."),
        "exchange-version": N_("{character} changes his version, and is now {version}."),
        "gain-special-die": N_("{who} <gains|gain> the {special}."),
        "lose-special-die": N_("{who} <loses|lose> the {special} for good."),
        "roll-special-die": N_("{who} <rolls|roll> the {special}, which shows {face}."),
        "keep-special-die": N_("{who} <keeps|keep> the {special}, which shows {face}."),
        "die-back": N_("{who} <keeps|keep> the {face} die for another action."),
        "die-to-hunt": N_("{source} sends the Character die to the Hunt Box."),
        "die-spared": N_("{source} keeps the die out of the Hunt Box."),
        "balrog-wakes": N_("The Balrog wakes in {region}."),
        "balrog-sleeps": N_("The Balrog is driven back into the depths of {region}."),
        "smeagol-joins": N_("Sméagol joins the Fellowship."),
        "smeagol-turns": N_("Left alone with the Ring-bearers, Sméagol becomes Gollum."),
        "smeagol-tiles": N_("More Sméagol tiles go into the Hunt Pool: {count}."),
        "card-enters": N_("{card} comes to the table."),
        "reappear": N_("{character} turns up alive in {region}."),
        "see-hand": N_("{who} <sees|see> the hand ({owner}): {cards}."),
        "pick-card": N_("{who} <picks|pick> {card} to be discarded."),
    }
    when_empty: ClassVar = {
        "see-hand": ("cards", N_("{who} <sees|see> the hand ({owner}).")),
        "pick-card": ("card", N_("{who} <picks|pick> a card to be discarded.")),
    }

    def line(self, t: Words, kind: str, data: JsonObject) -> str:
        if kind == "ring-goes":
            return t.tell(_RING_LINES[data["holder"]], data)
        return t.tell(_MARKED, data) if kind == "roll-special-die" and data["remove"] else ""

    def label(self, t: Words, state: State, decision: Decision, key: str) -> str:
        verb, _, name = key.partition(":")
        if verb == "special":
            face = of(state).rolled[name]
            shows = f"{capital(special_die(t, name))}: {t.face(result(face))}"
            return f"{shows} ✦" if face.endswith(REMOVE) else shows
        if verb == "enter" and (name in SECOND_VERSION or CHARACTERS[name].version_of):
            return t("Bring into play: {name}", name=titled(t, name))
        if verb == "begin":
            home = t.region(COUNCIL_START[name])
            return t("{name} begins in {region}", name=t.character(name), region=home)
        if verb == "ability" and name in of(state).versions:
            return _ability(t, decision, name)
        if key == "casualty:guide" and state.fellowship.guide == SMEAGOL:
            level = versions.true_level(state, SMEAGOL)
            return t("Lose the Guide, {name} (−{n} damage)", name=t.character(SMEAGOL), n=level)
        if key == terms.USE_BALROG:
            return t("Move the Balrog") if of(state).balrog_active else t("Wake the Balrog")
        if key == "perish" and _is_smeagol_alone(decision):
            return t("Sméagol leaves for good")
        if key == "done" and versions.ASK_COUNCIL_START.asks(decision):
            return t("The rest set out with the Fellowship")
        if ASK_EITHER.asks(decision) and decision.about["ways"] is characters.FRAY:
            return t(_FRAY_WAYS[name])
        if key == "done" and balrog.ASK_ESCORT.asks(decision):
            return t("No")
        return ""

    def warning(self, t: Words, state: State, decision: Decision, key: str) -> str:
        leaves = company.ASK_SEPARATE.asks(decision) and not key.startswith("join:")
        if leaves and SMEAGOL in figures_in(decision) and state.fellowship.mordor is None:
            card = t.card(terms.WE_SHALL_GET_IT)
            return t("Sméagol leaves the game, and {card} comes to the table.", card=card)
        return ""

    def amend_reference(self, t: Words, options: Mapping[str, Any], shown: JsonObject) -> None:
        played = bool(options.get("lords"))
        if played:
            shown["characters"][SMEAGOL]["level"] = None
        shown["special_dice"] = {name: _die(t, name) for name in DICE if played}
        shown["rings"] = {ring: ring_name(t, ring) for ring in terms.RINGS if played}
        shown["versions"] = {
            version: reference.character(t, t.content, CHARACTERS[version])
            | {"version_of": person, "begins_in": COUNCIL_START.get(person)}
            | {"move_level": CHARACTERS[version].move_level}
            for person, version in SECOND_VERSION.items()
            if played and (options.get("council") or person not in terms.COUNCIL)
        }


def _is_smeagol_alone(decision: Decision) -> bool:
    return figures_in(decision).characters == (SMEAGOL,)


def _ability(t: Words, decision: Decision, name: str) -> str:
    """Of a second version, where it differs from the first's."""
    if name in companions.HOBBITS and hunt.ASK_HUNT_DAMAGE.asks(decision):
        return t("Both Hobbits fall, and the tile does nothing")
    if hunt.ASK_HUNT_DAMAGE.asks(decision):
        return t("{name} separates (−1 damage)", name=t.character(name))
    if name in companions.HOBBITS:
        return t("{name} urges the North toward war", name=t.character(name))
    if name == MOUTH and battle.ASK_EXTEND_SIEGE.asks(decision):
        return t("Fight on with Evil Knowledge, for no Elite")
    if name == MOUTH and actions.ASK_USE.asks(decision):
        return t("The Mouth of Sauron leads his Army")
    return ""


def _die(t: Words, name: str) -> JsonObject:
    side, owner, faces = DICE[name]
    marked = [{"face": result(face), "remove": face.endswith(REMOVE)} for face in faces]
    return {"name": capital(special_die(t, name)), "side": side, "owner": owner, "faces": marked}
