"""The game's words in one language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.game import Result, Wording
from ringtable.core.language import Language
from ringtable.core.odds import Fortune
from ringtable.games.wotr import installed
from ringtable.games.wotr.set_up import content_for
from ringtable.games.wotr.standing_orders import ORDERS
from ringtable.games.wotr.state import State
from ringtable.games.wotr.text import chances, hints, labels, log, prompts, reference
from ringtable.games.wotr.text.part import text_parts
from ringtable.games.wotr.words import Words


class WotrWording(Wording[State]):
    def __init__(self, language: Language, options: Mapping[str, Any] | None) -> None:
        self.t = Words(language, content_for(options))

    def title(self) -> str:
        return self.t("War of the Ring")

    def seat(self, seat: str) -> str:
        return self.t.side(seat)

    def result(self, result: Result) -> str:
        return self.t(log.VICTORIES[result.reason])

    def event(self, event: JsonObject) -> str:
        return log.line(self.t, event["kind"], event["data"])

    def waiting(self, seat: str, kind: str) -> str:
        return prompts.waiting(self.t, seat, kind)

    def decision(self, state: State, decision: Decision) -> JsonObject:
        return {
            "prompt": prompts.prompt(self.t, state, decision),
            "options": self._options(state, decision),
            "why_not": hints.why_not(self.t, state, decision),
            "uses": {
                face: self._options(state, use) for face, use in hints.uses(state, decision).items()
            },
        }

    def _options(self, state: State, decision: Decision) -> list[JsonObject]:
        return [
            {
                "key": key,
                "label": labels.label(self.t, state, decision, key),
                "warning": hints.warning(self.t, state, decision, key),
            }
            for key in decision.keys
        ]

    def odds(self, state: State, decision: Decision) -> JsonObject | None:
        return chances.odds(self.t, state, decision)

    def luck(self, state: State, events: Sequence[JsonObject]) -> Iterable[Fortune]:
        return chances.luck(self.t, state, events)

    def standing_order(self, order: str) -> JsonObject:
        return {
            "label": self.t(ORDERS[order].label),
            "gives_away": self.t(ORDERS[order].gives_away),
        }

    def choice(self, option: str) -> JsonObject:
        [one] = [m.choices[option] for m in installed.manifests().values() if option in m.choices]
        return {"label": self.t(one.label), "hint": self.t(one.hint)}

    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        t = Words(self.t.language, content_for(options))
        return [reference.card(t, card) for card in t.content.cards.values() if not card.copy_of]

    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        t = Words(self.t.language, content_for(options))
        shown = reference.everything(t, t.content)
        for part in text_parts().values():
            part.amend_reference(t, options, shown)
        return shown
