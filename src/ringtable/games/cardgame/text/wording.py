"""The game's words in one language."""

from collections.abc import Mapping
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.games.cardgame.cards.catalogue import content_for
from ringtable.games.cardgame.game import setting_for
from ringtable.games.cardgame.standing_orders import ORDERS
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.text import hints, log, questions, reference
from ringtable.games.cardgame.words import Words


class CardGameWording(Wording[State]):
    def __init__(self, language: Language, options: Mapping[str, Any] | None) -> None:
        self.t = Words(language, content_for(options))

    def title(self) -> str:
        return self.t("War of the Ring: The Card Game")

    def seat(self, seat: str) -> str:
        return self.t.player(seat)

    def result(self, result: Result) -> str:
        return self.t(log.VICTORIES[result.reason])

    def event(self, event: JsonObject) -> str:
        return log.line(self.t, event["kind"], event["data"])

    def waiting(self, seat: str, kind: str) -> str:
        return questions.waiting(self.t, seat, kind)

    def decision(self, state: State, decision: Decision) -> JsonObject:
        return {
            "prompt": questions.prompt(self.t, state, decision),
            "options": [
                {
                    "key": key,
                    "label": questions.label(self.t, state, decision, key),
                    "warning": hints.warning(self.t, state, decision, key),
                }
                for key in decision.keys
            ],
            "why_not": hints.why_not(self.t, state, decision),
            "places": hints.follow_ups(state, decision),
        }

    def standing_order(self, order: str) -> JsonObject:
        return ORDERS[order].described(self.t.language)

    def choice(self, option: str) -> JsonObject:
        t = self.t
        if option == "players":
            return {"label": t("Players"), "hint": t("Three or four play in teams.")}
        scenarios = {
            "trilogy": (t("Trilogy"), t("The whole story, with four decks. For 2 to 4.")),
            "duel": (t("Duel"), t("All the Free Peoples in one deck. For 2 or 3.")),
            "fellowship": (t("The Fellowship"), t("A short game, good to begin with. For 2.")),
        }
        names = {name: {"label": label, "hint": hint} for name, (label, hint) in scenarios.items()}
        return {"label": t("Scenario"), "hint": "", "names": names}

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        setting = setting_for(options)
        t = Words(self.t.language, setting.content)
        cards = [one for one in reference.cards(t, setting).values() if one["id"] == one["printed"]]
        return cards + list(reference.locations(t, setting).values())

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        setting = setting_for(options)
        return reference.everything(Words(self.t.language, setting.content), setting)
