"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.language import N_, Language

NO_SECRET: Final = N_("It gives no secret away.")


class Order(NamedTuple):
    label: str
    gives_away: str
    answer: Callable[[Decision], str | None]

    def described(self, t: Language) -> JsonObject:
        return {"label": t(self.label), "gives_away": t(self.gives_away)}


def always(kind: str, key: str) -> Callable[[Decision], str | None]:
    return lambda decision: key if decision.kind == kind and key in decision.keys else None
