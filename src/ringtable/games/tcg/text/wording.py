"""The game's words in one language."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.games.tcg.game import content_for
from ringtable.games.tcg.standing_orders import ORDERS
from ringtable.games.tcg.state import State
from ringtable.games.tcg.text import log, questions, reference
from ringtable.games.tcg.words import Words


class TradingCardGameWording(Wording[State]):
    def __init__(self, language: Language, options: Mapping[str, Any] | None) -> None:
        self.t = Words(language, content_for(options).cards)

    def title(self) -> str:
        return self.t("The Lord of the Rings Trading Card Game")

    def seat(self, seat: str) -> str:
        return self.t.seat(seat)

    def result(self, result: Result) -> str:
        return self.t(log.VICTORIES[result.reason], seat=self.t.seat(result.winners[0]))

    def event(self, event: JsonObject) -> str:
        return log.line(self.t, event["kind"], event["data"])

    def waiting(self, seat: str, kind: str) -> str:
        return questions.waiting(self.t, seat, kind)

    def decision(self, state: State, decision: Decision) -> JsonObject:
        options = [
            {"key": key, "label": questions.label(self.t, state, decision, key)}
            for key in decision.keys
        ]
        return {"prompt": questions.prompt(self.t, state, decision), "options": options}

    def standing_order(self, order: str) -> JsonObject:
        return ORDERS[order].described(self.t.language)

    def choice(self, option: str) -> JsonObject:
        t = self.t
        if option == "players":
            return {"label": t("Players"), "hint": t("Each plays against all the others.")}
        hints = {
            "starter": t("No bidding, and a shorter path. Good to begin with."),
            "fellowship_block": t("Sets 1 to 3, on the path of The Fellowship of the Ring."),
            "towers_block": t("Sets 4 to 6, on the path of The Two Towers."),
            "towers_standard": t("Sets 1 to 6 with some cards banned, on the Towers path."),
            "towers_open": t("Sets 1 to 6, on the Towers path."),
        }
        labels = reference.format_names(t)
        names = {name: {"label": labels[name], "hint": hint} for name, hint in hints.items()}
        return {"label": t("Format"), "hint": "", "names": names}

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        return reference.cards(self.t)

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        return reference.everything(self.t)
