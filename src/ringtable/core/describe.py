"""A match in a reader's language, as one seat may know it."""

from ringtable.core.data import JsonObject, to_json
from ringtable.core.events import REWOUND
from ringtable.core.language import Language
from ringtable.core.match import Match


def describe_decision(match: Match, t: Language) -> JsonObject | None:
    """The current decision with its prompt and labels. It is for the seat asked alone."""
    decision = match.decision
    if decision is None:
        return None
    words = match.game.wording(t).decision(match.known_state(decision.seat), decision)
    about = to_json(dict(decision.about))
    return {"seat": decision.seat, "kind": decision.kind, "about": about, **words}


def describe_status(match: Match, t: Language) -> str:
    """Who is to act and on what, or who won. Anyone may read it."""
    wording = match.game.wording(t)
    if match.decision is not None:
        return wording.waiting(match.decision.seat, match.decision.kind)
    assert match.result is not None
    return wording.result(match.result)


def describe_events(
    match: Match, seat: str | None, t: Language, since: int = 0
) -> list[JsonObject]:
    """`Match.events`, each with its number `n` and its line of the log as `text`."""
    wording = match.game.wording(t)
    rewound = t("The rules have been corrected, so the last action starts again.")
    return [
        {
            **event,
            "n": n,
            "text": rewound if event["kind"] == REWOUND.name else wording.event(event),
        }
        for n, event in enumerate(match.events(seat, since), max(since, 0))
    ]
