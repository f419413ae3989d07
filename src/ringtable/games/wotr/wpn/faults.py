"""A fault of a position as a whole, as a fault in a field of its line that can be translated."""

import re
from typing import Final

from ringtable.core.errors import BadLine
from ringtable.core.language import N_

_FIELDS: Final = {
    r"Guide|[Ff]ellowship": "f=",
    r"\bfree holds": "cf=",
    r"\bshadow holds": "cs=",
    r"on the table": "cf=, cs=",
    r"tile|Hunt Pool": "h=",
    r"Political": "p=",
    r"[Rr]ings\b": "r=",
    r"dice|hunt_box": "d=",
    r"casualties": "k=",
    r"fallen": "c=",
    r"result": "end=",
    r"turn": "t",
    r"": "b=",
}
"""By the fault's words. The first that fits counts."""
_AS_WORDED: Final = (
    N_("the game does not have {n} of {name}"),
    N_("it needs {n} more of {name} than the game has"),
    N_("{region} holds only its owner's Army"),
    N_("{name} has left {region}"),
    N_("a Leader is alone in {region}"),
    N_("{side} has too many units in {region}"),
    N_("both sides have an Army in {region}, which has no Stronghold"),
    N_("{side} stands alone in {region} and does not hold it"),
    N_("a Shadow figure is among the casualties"),
    N_("{old} and {new} are both on the map"),
    N_("{new} has replaced {old}, who is on the map"),
    N_("{name} cannot be the Guide"),
    N_("the Fellowship cannot be in {region}"),
    N_("the Fellowship's progress is off its track"),
    N_("{name} is off the Political Track, or passive and at war"),
    N_("there are three Elven Rings"),
    N_("the dice of {side} cannot keep the result {name}"),
    N_("{name} cannot stay on the table"),
    N_("{side} holds more cards than the limit"),
    N_("the Hunt Pool is empty"),
    N_("the game is over, and has no result"),
    N_("no one has won by {name}"),
)
_MESSAGES: Final = {
    **{re.sub(r"\{(\w+)\}", r"(?P<\1>[\\w-]+)", message): message for message in _AS_WORDED},
    r"unknown Companion '(?P<name>[\w-]+)'": N_("{name} cannot be in the Fellowship"),
    r"(?P<name>[\w-]+) cannot be in it": N_("{name} cannot be in the Fellowship"),
    r"fellowship.corruption: .* (?P<n>\d+)": N_("Corruption ends at {n}"),
    r"fellowship.mordor: .* (?P<n>\d+)": N_("the Mordor Track ends at step {n}"),
    r"dice\.|hunt_box\.": N_("there are too many dice"),
    r"(?P<cause>.+)": N_("that cannot be: {cause}"),
}


def in_its_field(cause: str) -> BadLine:
    field = next(name for words, name in _FIELDS.items() if re.search(words, cause))
    return next(
        BadLine(field, message, **found.groupdict())
        for words, message in _MESSAGES.items()
        if (found := re.search(words, cause))
    )
