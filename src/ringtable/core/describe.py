"""A match in a reader's language, as one seat may know it."""

from collections.abc import Sequence
from typing import Any

from ringtable.core.data import JsonObject, to_json
from ringtable.core.earlier import Earlier
from ringtable.core.events import CONCEDED, REWOUND, TAKEN_BACK
from ringtable.core.game import OUT_OF_TIME, RESIGNED, Result, Wording
from ringtable.core.language import Language
from ringtable.core.match import EVERYONE, Match


def describe_decision(match: Match, t: Language) -> JsonObject | None:
    """The current decision with its prompt and labels. It is for the seat asked alone."""
    decision = match.decision
    if decision is None:
        return None
    wording = match.game.wording(t, match.options)
    state = match.known_state(decision.seat)
    words = wording.decision(state, decision)
    if odds := wording.odds(state, decision):
        words["odds"] = odds
    about = to_json(dict(decision.about))
    return {"seat": decision.seat, "kind": decision.kind, "about": about, **words}


def describe_keys(match: Match, keys: Sequence[str], t: Language) -> list[JsonObject]:
    """Each `key` with its `prompt` and `label`, as they would be chosen one after another."""
    twin, choices = match.clone(), []
    for key in keys:
        decision = describe_decision(twin, t)
        assert decision is not None
        choices.append({"key": key, "prompt": decision["prompt"], "label": _label(decision, key)})
        twin.choose(key)
    return choices


def describe_label(match: Match, key: str, t: Language) -> str:
    """Of one of the options now."""
    assert match.decision is not None
    wording, state = match.game.wording(t, match.options), match.known_state(match.decision.seat)
    return _label(wording.decision(state, match.decision), key)


def _label(decision: JsonObject, key: str) -> str:
    return str(next(one["label"] for one in decision["options"] if one["key"] == key))


def describe_unseen(match: Match, seat: str | None, t: Language) -> list[JsonObject]:
    """By deck, the cards whose place the seat does not know."""
    return match.game.wording(t, match.options).unseen(match.known_state(seat), seat)


def bidder_name(t: Language, place: int) -> str:
    """A seat's name while the sides are open."""
    return t("Player {number}", number=place + 1)


def bidder_key(began_in: str) -> str:
    """Under it, the log finds a player's name whichever seat an auction has given them."""
    return f"began in {began_in}"


def describe_status(match: Match, t: Language) -> str:
    """Who is to act and on what, or who won. Anyone may read it."""
    wording = match.game.wording(t, match.options)
    if match.decision is not None and match.sides_open:
        asked = match.decision.seat
        bidder = t.names.get(asked) or bidder_name(t, match.seats.index(asked))
        return t("{bidder}: bidding for sides…", bidder=bidder)
    if match.decision is not None:
        return wording.waiting(match.decision.seat, match.decision.kind)
    assert match.result is not None
    return describe_result(wording, match.result, t)


def describe_result(wording: Wording[Any], result: Result, t: Language) -> str:
    winners = t.all_of([wording.seat(seat) for seat in result.winners])
    if result.reason == RESIGNED:
        return t("Won by resignation: {winners}.", winners=winners)
    if result.reason == OUT_OF_TIME:
        return t("Won on time: {winners}.", winners=winners)
    return wording.result(result)


def describe_events(
    match: Match, seat: str | None, t: Language, since: int = 0
) -> list[JsonObject]:
    """`Match.events`, each with its number `n` and its line of the log as `text`."""
    bidders = {bidder_key(began): t.names.get(seat, "") for seat, began in match.players.items()}
    wording, since = (
        match.game.wording(t.naming({**t.names, **bidders}), match.options),
        max(since, 0),
    )
    events = match.all_events(since) if seat == EVERYONE else match.events(seat, since)
    earlier = Earlier([one for step in match.past for one in step.events] + match.now.play.events)
    lines = []
    for n, event in enumerate(events, since):
        earlier.now = n
        lines.append({**event, "n": n, "text": _line(wording, event, earlier, t)})
    return lines


def _line(wording: Wording[Any], event: JsonObject, earlier: Earlier, t: Language) -> str:
    if event["kind"] == REWOUND.name:
        return t("The rules have been corrected, so the last action starts again.")
    if event["kind"] not in (TAKEN_BACK.name, CONCEDED.name):
        return wording.event_after(event, earlier)
    seat = wording.seat(event["data"]["seat"])
    if event["kind"] == TAKEN_BACK.name:
        return t("{seat} took back an action, by agreement.", seat=seat)
    if event["data"]["reason"] == OUT_OF_TIME:
        return t("{seat} ran out of time.", seat=seat)
    return t("{seat} resigned.", seat=seat)
