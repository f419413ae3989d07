"""What the records must respect together, once a pack's are laid over the printed."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import Faults, Records, changed, id_clashes, located
from ringtable.core.text.spelling import unknown
from ringtable.games.five_armies import terms
from ringtable.games.five_armies.cards.abilities import Ability, Entry
from ringtable.games.five_armies.cards.limits import ARRIVING
from ringtable.games.five_armies.content import Content
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.packs import counts, validation
from ringtable.games.five_armies.packs.legacy import WithLegacyCounts
from ringtable.games.five_armies.packs.sections import SECTIONS, TEXT_FIELDS, content_of
from ringtable.games.five_armies.packs.sheet import sheet
from ringtable.games.five_armies.packs.summary import BoxSummary
from ringtable.games.five_armies.packs.vocabulary import VOCABULARY
from ringtable.games.five_armies.terms import FREE, SHADOW

MOST_CARDS: Final = 60
"""In one deck."""

_NAMED: Final = ("abilities", "combat", "events", "story", "fate")
"""The sections whose new ids share a name space with everything that has a name."""
_TAKEN: Final = {
    *(terms.LEADER, terms.WAITING, terms.HIDDEN, terms.ELIMINATED, *terms.SIDES, *terms.DECKS),
    *[f"{unit}-maneuver" for unit in TABLES["units"]],
    *[name for table, rows in TABLES.items() if table not in _NAMED for name in rows],
}
_SIDES: Final = {terms.BATS: SHADOW, "vampire-like": SHADOW}
"""Of flyers and special maneuvers. The others are the Free Peoples'."""


def _problems(records: Records) -> Iterator[Problem]:
    if unsound := [*_id_problems(records), *_combat_problems(records)]:
        yield from unsound
        return
    content = content_of(records)
    yield from counts.problems(records, content)
    for table in SECTIONS:
        for name, record in changed(records[table]).items():
            yield from located(table, name, text_faults(table, name, record))
    yield from _ability_problems(records, content)
    for deck, count in Counter([card.deck for card in content.cards.values()]).items():
        if count > MOST_CARDS:
            table = {terms.EVENT: "events", terms.FATE: "fate"}.get(deck, "story")
            yield Problem((table,), f"a deck may have {MOST_CARDS} cards, and {deck} has {count}")


def _id_problems(records: Records) -> Iterator[Problem]:
    ids = {(table, name): [name] for table in _NAMED for name in records[table]}
    for name, record in records["events"].items():
        ids["events", name] += [f"{name}-{n + 1}" for n in range(len(record["combat"]))]
    return id_clashes(ids, _TAKEN, lambda table, name: name not in SECTIONS[table].printed)


def _combat_problems(records: Records) -> Iterator[Problem]:
    for name, record in changed(records["events"]).items():
        path = ("events", name, "combat")
        if not record["combat"]:
            yield Problem(path, "needs a combat effect for each copy of the card")
        for effect in [one for one in record["combat"] if one not in records["combat"]]:
            yield Problem(path, unknown("combat effect", effect, records["combat"]))


def text_faults(table: str, name: str, record: JsonObject) -> Faults:
    words = {field: record[field] for field in TEXT_FIELDS.get(table, {})}
    side = "" if table in ("events", "combat") else record.get("side", _SIDES.get(name, FREE))
    for field, given in words.items():
        once = table in ("story", "fate") and field == "does"
        setting = validation.Setting(table, name, side, words.get("rules", ()), once)
        listed = [given] * (given is not None) if field == "needs" else given
        yield from ((field, cause) for cause in validation.faults(listed, setting))
    if "does" in words and not words["does"] and not words.get("rules"):
        yield "does", "the card would do nothing"
    arriving = table == "characters" and name in ARRIVING
    if arriving and not any(isinstance(rule, Entry) for rule in words["abilities"]):
        yield "abilities", "he needs an entry, or he would never come into play"


def _ability_problems(records: Records, content: Content) -> Iterator[Problem]:
    """An ability's name is its key among the uses of a die."""
    uses = Counter([ability.name for _, ability in content.by_point.get(Ability, ())])
    for table in ("characters", "flyers", "story", "fate"):
        for name, record in changed(records[table]).items():
            field = "rules" if "rules" in record else "abilities"
            for word in VOCABULARY.within(record[field]):
                if isinstance(word, Ability) and word.name not in records["abilities"]:
                    cause = unknown("ability", word.name, records["abilities"])
                    yield Problem((table, name, field), f"{cause} (name a new one under abilities)")
                elif isinstance(word, Ability) and uses[word.name] > 1:
                    yield Problem((table, name, field), f"another ability is named {word.name}")


RULES: Final = WithLegacyCounts("five-armies", SECTIONS, _problems, sheet, content_of, BoxSummary)
