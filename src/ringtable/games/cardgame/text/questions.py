"""What each kind of decision asks, and what each option is called."""

from functools import partial
from typing import Any, Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import PATH, RESERVE
from ringtable.games.cardgame.words import Words
from ringtable.kit.speaker import sentence

_ACTING: Final = {
    "action": N_("Take an action, or pass."),
    "place": N_("Where does {card} go?"),
    "move": N_("Where does {card} move?"),
    "pay": N_("Cycle a card to pay for it."),
}
_CARDS: Final = {
    "opening": N_("Cycle cards from your first hand. Still to cycle: {left}."),
    "carryover": N_("You hold more than you may carry over. Still to cycle: {left}."),
    "cycle": N_("Choose a card to cycle. Still to cycle: {left}."),
    "eliminate": N_("Choose a card to eliminate. Still to eliminate: {left}."),
    "forsake": N_("Forsake from your hand, your reserve or your deck. Still to forsake: {left}."),
    "take": N_("{card}: which card do you fetch?"),
    "muster": N_("{card}: play one of these? You may play up to {left}."),
    "offer": N_("{card}: {offer}"),
    "either": N_("{card}: choose one."),
    "slay": N_("{card}: which card is eliminated?"),
    "sacrifice": N_("{card}: give up a card? Given up so far: {count}."),
    "token": N_("{card}: where does the token go?"),
    "path": N_("{card}: which path comes next? The present one is fought first."),
    "battleground": N_("{card}: which battleground?"),
}
_COMBAT: Final = {
    "combat-order": N_("Which combat comes next?"),
    "losses": N_("{location}: choose a defender to lose. Attack still to cancel: {left}."),
    "consent": N_("{location}: your partner would lose {cards}. Do you agree?"),
}
_GROUPS: Final = (
    (_ACTING, N_("{player}: taking an action…")),
    (_CARDS, N_("{player}: deciding about a card…")),
    (_COMBAT, N_("{player}: deciding about a combat…")),
)
PROMPTS: Final = {kind: message for group, _ in _GROUPS for kind, message in group.items()}

_WHOLE_KEYS: Final = {
    "pass": N_("Pass"),
    "winnow": N_("Winnow: eliminate 2 cards, draw 1"),
    "forsake-top": N_("The top card of the deck"),
    "accept": N_("Yes"),
    "decline": N_("No"),
    "agree": N_("Agree"),
    "refuse": N_("Refuse, and let the attackers choose"),
    "in-order": N_("All, in the order shown"),
    f"to:{RESERVE}": N_("To reserve"),
}
_VERBS: Final = {
    "play": N_("Play {name}"),
    "move": N_("Move {name}"),
    "use": N_("Use {name}"),
    "cycle": N_("Cycle {name}"),
    "eliminate": N_("Eliminate {name}"),
    "slay": N_("Eliminate {name}"),
    "forsake": N_("Forsake {name}"),
    "lose": N_("Lose {name}"),
    "take": N_("Fetch {name}"),
    "to": N_("Onto {name}"),
    "on": N_("Give it to {name}"),
    "activate": N_("Activate {name}"),
    "fight": N_("Fight at {name}"),
}


def fill(t: Words, message: str, data: dict[str, Any], **worded: str) -> str:
    return t.fill(message, data, partial(_worded, t), **worded)


def _worded(t: Words, field: str, value: Any) -> str:
    if field in ("card", "location", "place"):
        return t.name(value)
    if field in ("player", "side"):
        return t.player(value)
    if field == "cards":
        return t.all_of([t.name(card) for card in value])
    if field == "offer":
        return sentence(value.text(t))
    return t.from_pile(value) if field == "pile" else str(value)


def prompt(t: Words, state: State, decision: Decision) -> str:
    text, player = fill(t, PROMPTS[decision.kind], {**decision.about}), decision.about["player"]
    if [*state.setting.seat.values()].count(decision.seat) > 1:
        return t("As {player}: {question}", player=t.player(player), question=text)
    return text


def waiting(t: Words, seat: str, kind: str) -> str:
    [message] = [message for group, message in _GROUPS if kind in group]
    return t(message, player=t.player(seat))


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if key == "ring":
        if state.setting.players[decision.about["player"]].ring == ONCE_A_GAME:
            return t("Use the Ring token: draw 2")
        return t("Use the Ring token: draw 3, eliminate 1, cycle 1")
    if key == "decline" and decision.kind in ("take", "muster", "sacrifice"):
        return t("None") if len(decision.keys) > 1 else t("None fits; go on")
    if key in _WHOLE_KEYS:
        return t(_WHOLE_KEYS[key])
    if verb == "do":
        return sentence(decision.about["ways"].ways[int(name) - 1].text(t))
    name = state.path or name if name == PATH else name
    text, card = t(_VERBS[verb], name=t.name(name)), state.cards.get(name)
    return f"{text} ({name.rpartition('-')[2]})" if card and card.printed != name else text
