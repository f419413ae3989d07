"""Who is asked, and what each option is called."""

from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.cardgame.cards.logic import ASK_EITHER
from ringtable.games.cardgame.cards.pile_effects import ASK_MUSTER, ASK_TAKE
from ringtable.games.cardgame.cards.table_effects import ASK_SACRIFICE
from ringtable.games.cardgame.rules.asking import player_of
from ringtable.games.cardgame.scenarios import ONCE_A_GAME
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import PATH, RESERVE
from ringtable.games.cardgame.words import Words
from ringtable.kit.questions import is_any
from ringtable.kit.speaker import sentence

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


def prompt(t: Words, state: State, decision: Decision, message: str) -> str:
    text, player = t.fill(message, decision.about), player_of(decision)
    if [*state.setting.seat.values()].count(decision.seat) > 1:
        return t("As {player}: {question}", player=t.seat(player), question=text)
    return text


def label(t: Words, state: State, decision: Decision, key: str) -> str:
    verb, _, name = key.partition(":")
    if key == "ring":
        if state.setting.players[player_of(decision)].ring == ONCE_A_GAME:
            return t("Use the Ring token: draw 2")
        return t("Use the Ring token: draw 3, eliminate 1, cycle 1")
    if key == "decline" and is_any(decision, ASK_TAKE, ASK_MUSTER, ASK_SACRIFICE):
        return t("None") if len(decision.keys) > 1 else t("None fits; go on")
    if key in _WHOLE_KEYS:
        return t(_WHOLE_KEYS[key])
    if ASK_EITHER.asks(decision):
        return sentence(decision.about["ways"].ways[int(name) - 1].text(t))
    name = state.path or name if name == PATH else name
    text, card = t(_VERBS[verb], name=t.name(name)), state.cards.get(name)
    return f"{text} ({name.rpartition('-')[2]})" if card and card.printed != name else text
