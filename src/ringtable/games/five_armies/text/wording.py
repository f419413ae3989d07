"""The game's words in one language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.core.odds import Fortune
from ringtable.games.five_armies.cards.catalogue import content_for
from ringtable.games.five_armies.standing_orders import ORDERS
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.text import chances, hints, log, questions, reference
from ringtable.games.five_armies.words import Words


class FiveArmiesWording(Wording[State]):
    def __init__(self, language: Language, options: Mapping[str, Any] | None) -> None:
        self.t = Words(language, content_for(options))

    def title(self) -> str:
        return self.t("The Battle of Five Armies")

    def seat(self, seat: str) -> str:
        return self.t.side(seat)

    def result(self, result: Result) -> str:
        return self.t(log.VICTORIES[result.reason])

    def event(self, event: JsonObject) -> str:
        return log.line(self.t, event["kind"], event["data"])

    def waiting(self, seat: str, kind: str) -> str:
        return questions.waiting(self.t, seat, kind)

    def decision(self, state: State, decision: Decision) -> JsonObject:
        t = self.t
        options = [
            {
                "key": key,
                "label": questions.label(t, decision, key),
                "warning": hints.warning(t, state, decision, key),
            }
            for key in decision.keys
        ]
        return {
            "prompt": questions.prompt(t, state, decision),
            "options": options,
            "why_not": hints.why_not(t, state, decision),
            "forecasts": hints.forecasts(state, decision),
        }

    def odds(self, state: State, decision: Decision) -> JsonObject | None:
        return chances.odds(self.t, state, decision)

    def luck(self, state: State, events: Sequence[JsonObject]) -> Iterable[Fortune]:
        return chances.luck(self.t, state, events)

    def standing_order(self, order: str) -> JsonObject:
        return ORDERS[order].described(self.t.language)

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        return reference.cards(Words(self.t.language, content_for(options)))

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        return reference.everything(Words(self.t.language, content_for(options)))
