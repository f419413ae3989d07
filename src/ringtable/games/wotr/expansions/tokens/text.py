"""The options and log lines of Action tokens."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.tokens.expansion import KINDS, tokens_of
from ringtable.games.wotr.expansions.tokens.manifest import TokensManifest
from ringtable.games.wotr.expansions.tokens.words import NAMES, token_name
from ringtable.games.wotr.rules import turn
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT
from ringtable.games.wotr.text.part import TextPart
from ringtable.games.wotr.words import Words
from ringtable.kit.wording import Choice


class TokenText(TextPart):
    choices: ClassVar = {
        "tokens": Choice(N_("Action tokens"), N_("Each is a small action that takes no die."))
    }
    verbs: ClassVar = {"token": (N_("Action token: {name}"), token_name)}
    lines: ClassVar = {
        "gain-token": N_("{who} <gains|gain> an Action token: {token}."),
        "use-token": N_("{who} <spends|spend> an Action token: {token}."),
    }

    def why_not(self, t: Words, state: State, decision: Decision) -> dict[str, str]:
        tokens, side = tokens_of(state), SIDE_OF_SEAT[decision.seat]
        used = N_("You have already spent an Action token this turn.")
        reason = t(used if side in tokens.used else N_("It would do nothing now."))
        keys = [f"token:{kind}" for kind in KINDS[side] if kind in tokens.held]
        return {
            k: reason for k in keys if turn.ASK_ACTION.asks(decision) and k not in decision.keys
        }

    def amend_reference(self, t: Words, options: Mapping[str, Any], shown: JsonObject) -> None:
        kinds = NAMES if TokensManifest().is_chosen(options) else {}
        shown["tokens"] = {kind: token_name(t, kind) for kind in kinds}
