"""What the cards and locations must respect together, once a pack's are laid over the printed."""

from collections.abc import Iterator, Sequence
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.forms import Many
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import Faults, PackRules, Records, id_clashes, is_changed, located
from ringtable.core.packs.scalars import Name
from ringtable.core.packs.words import about
from ringtable.core.text.spelling import unknown
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards.catalogue import ICONS, PLACES, content_of, copies
from ringtable.games.cardgame.cards.location_effects import CallToWar
from ringtable.games.cardgame.cards.pile_effects import HERE, Remove
from ringtable.games.cardgame.content import Card, CardWord, Content
from ringtable.games.cardgame.packs import validation
from ringtable.games.cardgame.packs.sections import SECTIONS
from ringtable.games.cardgame.packs.vocabulary import VOCABULARY
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.scenarios import SCENARIOS
from ringtable.games.cardgame.terms import ARMY, CHARACTER, ENEMY, ITEM, SIDE_OF_FACTION

MOST_CARDS: Final = 100
"""Of one side, copies included."""
MOST_LOCATIONS: Final = 80
MOST_LINKS: Final = 50
"""Texts that set off other texts. One chain of them all must fit Python's stack."""

_TAKEN: Final = {*terms.ZONES, HERE}
_FIELDS_OF: Final = {
    ARMY: ("attack", "defense"),
    CHARACTER: (*ICONS, "paths"),
    ITEM: ("attack", "defense", "path_icons", "wielders"),
    terms.EVENT: (),
}


def _problems(records: Records) -> Iterator[Problem]:
    if clashes := list(_id_problems(records)):
        yield from clashes
        return
    content = content_of(records)
    for name in records["cards"]:
        card = content.cards[name]
        faults = [*_card_faults(card), *_wielder_faults(card, content, records)]
        faults += [("abilities", c) for c in text_faults(card.abilities, card.kind, records)]
        yield from located("cards", name, faults)
    for table in PLACES:
        for name, record in records[table].items():
            does, kind = content.locations[name].does, SECTIONS[table].what
            faults = [("does", cause) for cause in text_faults(does, kind, records)]
            faults += _faction_faults(record) if kind == terms.BATTLEGROUND else ()
            yield from located(table, name, faults)
    yield from _gaps(records["paths"])
    yield from _count_problems(content)


def _id_problems(records: Records) -> Iterator[Problem]:
    ids = {(table, name): [name] for table in PLACES for name in records[table]}
    ids |= {("cards", n): [c.id for c in copies(n, r)] for n, r in records["cards"].items()}
    return id_clashes(ids, _TAKEN, lambda table, name: is_changed(records[table][name]))


def _card_faults(card: Card) -> Faults:
    for field in (*ICONS, "paths", "wielders"):
        if getattr(card, field) and field not in _FIELDS_OF[card.kind]:
            yield field, f"a card of the kind {card.kind} has none"
    if terms.WEAPON in card.keywords and card.kind != ITEM:
        yield "keywords", "only an item can be a weapon"
    if card.kind == terms.EVENT and not card.abilities:
        yield "abilities", "an event needs one, or it would do nothing"


def _wielder_faults(card: Card, content: Content, records: Records) -> Faults:
    if card.kind != ITEM:
        return
    if card.wielders is None:
        yield "wielders", "an item needs them"
        return
    found = [one for one in content.cards.values() if card.wielders.matches(one)]
    strangers = [one for one in found if (one.kind, one.side) != (CHARACTER, card.side)]
    if causes := list(_unknown_names(card.wielders, records)):
        yield "wielders", causes[0]
    elif strangers:
        yield "wielders", f"{strangers[0].printed} is not a character of the side {card.side}"
    elif not found:
        yield "wielders", "no card fits"


def _faction_faults(battleground: JsonObject) -> Faults:
    own = battleground["side"]
    for field, side in (("defenders", own), ("attackers", ENEMY[own])):
        for faction in battleground[field]:
            if SIDE_OF_FACTION[faction] != side:
                yield field, f"{faction} is not of the side {side}"


def text_faults(words: Sequence[CardWord], kind: str, records: Records) -> Iterator[str]:
    yield from validation.faults(words, kind)
    for word in VOCABULARY.within(words):
        causes = list(_unknown_names(word, records))
        if isinstance(word, Remove | CallToWar) and word.card and not causes:
            named = records["cards"][word.card]
            if named["copies"] > 1:
                causes.append(f"{word.card} has copies, and the text is about one card")
            if isinstance(word, CallToWar) and named["kind"] not in (ARMY, CHARACTER):
                causes.append(f"{word.card} is neither a character nor an army")
        yield from about(word, causes)


def _unknown_names(word: CardWord, records: Records) -> Iterator[str]:
    tables = {"card": ["cards"], "battleground": ["battlegrounds"], "location": PLACES}
    for field, given in VOCABULARY.arguments(word).items():
        form = VOCABULARY.words[type(word)].forms[field]
        form, names = (form.item, given) if isinstance(form, Many) else (form, [given])
        if isinstance(form, Name) and form.may_be_new:
            known = [name for table in tables[form.what] for name in records[table]]
            yield from (unknown(form.what, name, known) for name in names if name not in known)


def _gaps(paths: dict[str, JsonObject]) -> Iterator[Problem]:
    """The game ends at the highest number, and gets there one number at a time."""
    lists = {s.paths: name for name, own in SCENARIOS.items() for s in own.values()}
    for listed, scenario in lists.items():
        numbers = {paths[name]["number"] for name in listed or paths}
        if missing := set(range(1, max(numbers))) - numbers:
            where = f" in the scenario {scenario}" if listed else ""
            yield Problem(("paths",), f"none has the number {min(missing)}{where}")


def _count_problems(content: Content) -> Iterator[Problem]:
    for side in terms.SIDES:
        cards = [card for card in content.cards.values() if card.side == side]
        if len(cards) > MOST_CARDS:
            yield Problem(("cards",), f"a side may have {MOST_CARDS}, and {side} has {len(cards)}")
    if (count := len(content.locations)) > MOST_LOCATIONS:
        cause = f"with the paths there may be {MOST_LOCATIONS}, not {count}"
        yield Problem(("battlegrounds",), cause)
    texts: list[Sequence[CardWord]] = [location.does for location in content.locations.values()]
    texts += [points.own(card, points.Trigger) for card in content.cards.values()]
    if (count := len([text for text in texts if validation.sets_off_more(text)])) > MOST_LINKS:
        cause = f"{MOST_LINKS} cards and locations may play, move or activate another unasked"
        yield Problem((), f"{cause}, not {count}")


RULES: Final = PackRules("cardgame", SECTIONS, _problems, content=content_of)
