"""What a declaration must respect to do what its text says, for the side that plays it."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.rules import Faults
from ringtable.core.packs.words import MOST_WORDS, TOO_MANY_WORDS, Vocabulary, about, word_for
from ringtable.core.text.spelling import unknown
from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.cards import places
from ringtable.games.wotr.cards.battle_conditions import BattleCondition
from ringtable.games.wotr.cards.catalogue import tiles_of
from ringtable.games.wotr.cards.effects import recruiting
from ringtable.games.wotr.cards.people import GANDALF, STRIDER_OR_ARAGORN, Who
from ringtable.games.wotr.content import Combat, Event
from ringtable.games.wotr.figures import CHARACTERS, FIGURES
from ringtable.games.wotr.packs.vocabulary import VOCABULARY
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import CHARACTER, ENEMY, SIDES

_ONE_PERSON: Final = (set(GANDALF.figures), set(STRIDER_OR_ARAGORN.figures))


def words_of(half: Event | Combat, vocabulary: Vocabulary = VOCABULARY) -> list[Any]:
    stays = [half.lasting, half.lasts] if isinstance(half, Event) else []
    return list(vocabulary.within([half.needs, half.does, stays]))


def faults(half: Event | Combat, side: str, vocabulary: Vocabulary = VOCABULARY) -> Iterator[str]:
    if len(words := words_of(half, vocabulary)) > MOST_WORDS:
        yield TOO_MANY_WORDS
        return
    needed = list(vocabulary.within([half.needs]))
    recruits_in = [word.at for word in words if isinstance(word, recruiting.Recruit)]
    for word in words:
        given = vocabulary.arguments(word)
        causes = [*_wrong_side(word, given, side), *_wrong_people(word, given), *word.faults(side)]
        if word.presumes and not any(isinstance(one, word.presumes) for one in needed):
            causes.append(f"the card's needs must include {word_for(word.presumes)}")
        if isinstance(word, places.EachOf) and not any(word is at for at in recruits_in):
            causes.append("can only be the at of a recruit")
        if isinstance(word, BattleCondition) and isinstance(half, Event):
            causes.append("can hold only for a Combat effect")
        yield from about(word, causes)
    if isinstance(half, Event):
        yield from _wrong_event(half)


def icon_faults(card: JsonObject) -> Faults:
    if (card["deck"] == CHARACTER) != (card["icon"] == CHARACTER):
        yield "icon", "the Character deck has the icon character, and the Strategy deck the others"


def tile_faults(event: Event, tiles: Mapping[str, JsonObject]) -> Iterator[str]:
    for tile in tiles_of(event):
        if tile not in tiles:
            yield f"add-tile: {unknown('tile', tile, tiles)}"
        elif tiles[tile]["kind"] not in SIDES:
            yield f"add-tile: {tile} is a standard tile, so it is in the pool already"


def _wrong_event(event: Event) -> Iterator[str]:
    if not event.does and not event.lasting:
        yield "needs does or lasting, or the card would do nothing"
    if not event.lasting and (event.lasts or event.ends_on):
        yield "lasts and ends_on are for a card with lasting rules"
    kinds = [
        points.ExtraAction if isinstance(r, points.ExtraAction) else type(r) for r in event.lasting
    ]
    if len(set(kinds)) < len(kinds):
        yield "lasting may have each rule once, and one way to be dispelled"


def _wrong_side(word: Any, given: JsonObject, side: str) -> Iterator[str]:
    if word.only_for == ENEMY[side]:
        yield f"is only for cards of the side {ENEMY[side]}"
    elif word.names_own or word.names_enemy:
        for field, value in given.items():
            wanted = ENEMY[side] if field == "whom" or word.names_enemy else side
            if _sides_of(field, value) - {wanted}:
                yield f"{field} must be of the side {wanted}"


def _sides_of(field: str, value: Any) -> set[str | None]:
    if isinstance(value, Who):
        return {FIGURES[name].side if name in FIGURES else None for name in value.figures}
    if field == "recruits":
        return {FIGURES[value].side}
    return {SIDE_OF.get(value, value)} if field in ("side", "nation") else set()


def _wrong_people(word: Any, given: JsonObject) -> Iterator[str]:
    for field, who in given.items():
        if not isinstance(who, Who):
            continue
        figures = set(who.figures)
        if not word.takes_troops and not figures <= CHARACTERS.keys():
            yield f"{field} must be characters"
        elif word.takes_one_person and len(figures) > 1 and figures not in _ONE_PERSON:
            yield f"{field} must be one character"
