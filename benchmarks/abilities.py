"""Which of War of the Ring's characters' abilities a soak has used.

One that acts counts when it has made something happen. One that only holds, such as a bonus, counts
when it has been in force.
"""

from collections import Counter
from functools import cache, wraps
from inspect import getmembers, isgeneratorfunction

from ringtable.games.wotr.content import Content, Lasting
from ringtable.games.wotr.rules.in_force import lasting
from ringtable.games.wotr.state import State

_ACTED = Counter[tuple[str, int]]()


def _watched(method):
    @wraps(method)
    def watched(rule, game, source, *more):
        before, version = len(game.events), _version(game.state, source)
        try:
            return (yield from method(rule, game, source, *more))
        finally:
            _ACTED[version, id(rule)] += len(game.events) > before

    return watched


def _version(state: State, source: str) -> str:
    return state.content.persons.get(source, source)


@cache
def _acts(kind: type) -> bool:
    """Watch the class's methods that play a part of the game, if it has any."""
    names = ("act", "answer", "follow", "offer", "prepare", "protect", "strike")
    methods = [one for one in getmembers(kind, isgeneratorfunction) if one[0] in names]
    for name, method in methods:
        setattr(kind, name, _watched(getattr(method, "__wrapped__", method)))
    return bool(methods)


@cache
def names(content: Content) -> dict[tuple[str, int], str]:
    """By the person and the rule's `id`. From now on the abilities are watched."""
    found = {}
    for who, own in content.abilities.items():
        for ability in own:
            _acts(type(ability.rule))
            found[content.persons.get(who, who), id(ability.rule)] = f"{who}: {ability.name}"
    return found


def used(state: State) -> list[str]:
    """Those in force, and those that have acted since the last call."""
    known = names(state.content)
    holding = [(who, rule) for who, rule in lasting(state, Lasting) if not _acts(type(rule))]
    keys = [*+_ACTED, *[(_version(state, who), id(rule)) for who, rule in holding]]
    _ACTED.clear()
    return [known[key] for key in keys if key in known]
