"""Dealing afresh what a seat cannot know: the other hand and its discards, and a maneuver picked.

Recruitment tokens and Fate tiles hold no secret: a face is drawn only when it is turned up.
"""

from collections.abc import Mapping

from ringtable.core.chance import Chance
from ringtable.core.play import ANY, CHOICE, Entry, renamed
from ringtable.games.five_armies.rules import hand, maneuvers
from ringtable.games.five_armies.state import Force, Game, State
from ringtable.games.five_armies.terms import DECKS, SIDES
from ringtable.kit.names import Names


def shuffle(state: State, seat: str | None, chance: Chance) -> dict[str, str]:
    """A new name for each card that the seat cannot tell from others with the same back."""
    names: dict[str, str] = {}
    piles = [own[side] for side in SIDES if side != seat for own in (state.hands, state.discards)]
    for deck in DECKS:
        unseen = [card for pile in piles for card in hand.of_deck(state, pile, deck)]
        count = len(unseen)
        unseen += state.decks[deck]
        dealt = chance.deal(sorted(unseen), count)
        names.update(zip(unseen, dealt + sorted({*unseen} - {*dealt}), strict=True))
    return names


def rename(state: State, names: Mapping[str, str]) -> None:
    def anew(piles: dict[str, Names]) -> dict[str, Names]:
        return {key: tuple(sorted([names.get(c, c) for c in pile])) for key, pile in piles.items()}

    state.hands, state.discards = anew(state.hands), anew(state.discards)
    state.decks = anew(state.decks)


def face_down(state: State, seat: str | None) -> list[Force]:
    """The forces whose maneuver is picked and hidden from the seat."""
    forces = (state.combat.attacker, state.combat.defender) if state.combat else ()
    return [force for force in forces if force.chosen and force.side != seat]


def redeal(state: State, seat: str | None, chance: Chance) -> None:
    rename(state, shuffle(state, seat, chance))
    for force in face_down(state, seat):
        assert state.combat is not None
        [force.chosen] = chance.deal(maneuvers.keys(state, state.combat, force.side), 1)


def disguise_step(start: State, game: Game, seat: str | None, chance: Chance) -> list[Entry]:
    names = shuffle(game.state, seat, chance)
    rename(start, names)
    entries = [renamed(entry, names) for entry in game.entries]
    for force in face_down(game.state, seat):
        last = max([n for n, entry in enumerate(entries) if entry[:2] == (CHOICE, force.side)])
        entries[last] = (CHOICE, force.side, ANY)
    return entries
