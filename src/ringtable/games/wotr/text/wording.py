"""The game's texts."""

from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr import installed
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.state import State
from ringtable.games.wotr.text import hints, labels, log, odds, reference, unseen
from ringtable.games.wotr.text.part import from_parts
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Texts


def _prompt(t: Words, state: State, decision: Decision, message: str) -> str:
    text = t.fill(message, decision.about)
    if state.resolving and not (state.battle or state.hunt) and "source" not in decision.about:
        return t("{card}: {question}", card=t.card(state.resolving[-1]), question=text)
    return text


def _uses(t: Words, state: State, decision: Decision) -> JsonObject:
    return {face: TEXTS.options(t, state, use) for face, use in hints.uses(state, decision).items()}


# Any question may have to be worded, and those of an expansion stand beside its rules.
for _manifest in installed.manifests().values():
    installed.part(_manifest, "expansion", Expansion)

TEXTS: Final[Texts[State, Words]] = Texts(
    N_("War of the Ring"),
    Words,
    log.VICTORIES,
    log.line,
    labels.label,
    lambda t, _: [reference.card(t, card) for card in t.content.cards.values() if not card.copy_of],
    reference.everything,
    unseen=unseen.decks,
    prompt=_prompt,
    warning=hints.warning,
    why_not=hints.why_not,
    extras={"uses": _uses},
    odds=odds.odds,
    luck=odds.luck,
    choices=from_parts("choices"),
)
