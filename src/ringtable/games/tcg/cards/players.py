"""Naming players, from the point of view of the one who is acting."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from ringtable.core.language import N_
from ringtable.games.tcg.content import Use
from ringtable.games.tcg.state import State

Who: TypeAlias = Literal[
    "you",
    "controller",
    "free",
    "opponent",
    "each-opponent",
    "shadow",
    "each-shadow",
    "anyone",
    "its-owner",
    "others-owner",
    "that-player",
]
NAMES: Final[dict[Who, str]] = {
    "you": N_("you"),
    "controller": N_("this card's player"),
    "free": N_("the Free Peoples player"),
    "opponent": N_("an opponent"),
    "each-opponent": N_("each opponent"),
    "shadow": N_("a Shadow player"),
    "each-shadow": N_("each Shadow player"),
    "anyone": N_("any one player"),
    "its-owner": N_("that card's owner"),
    "others-owner": N_("the other party's owner"),
    "that-player": N_("that player"),
}
ANY_ONE: Final[dict[Who, Who]] = {"each-opponent": "opponent", "each-shadow": "shadow"}
ONE_OF: Final = ("opponent", "shadow", "anyone")
"""Where these are to act, the acting player chooses one."""


def seats(who: Who, state: State, use: Use) -> Sequence[str]:
    happening = use.happening
    match who:
        case "you":
            return (use.player,)
        case "controller":
            return (use.controller,)
        case "free":
            return (state.mover,)
        case "opponent" | "each-opponent":
            # A Shadow player's only opponent is the Free Peoples player.
            return state.right_of(state.mover) if use.player == state.mover else (state.mover,)
        case "shadow" | "each-shadow":
            return state.right_of(state.mover)
        case "anyone":
            return state.order
        case "its-owner":
            return [thing.owner for thing in use.it]
        case "others-owner":
            return [thing.owner for thing in happening.others] if happening else ()
    return (happening.player,) if happening and happening.player else ()
