"""The manual lists every word. `python -m tests.games.wotr.test_pack_manual` rewrites the list."""

from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.words import Word
from ringtable.core.registry import read_pack
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.cards.decks.combat import ORDERLY_WITHDRAWAL
from ringtable.games.wotr.cards.effects.marches import Assault
from ringtable.games.wotr.cards.places import NOT_BESIEGED, Beside
from ringtable.games.wotr.packs import validation
from ringtable.games.wotr.packs.vocabulary import GROUPS, KINDS, VOCABULARY
from ringtable.games.wotr.words import Words
from tests.support.packs import Manual, word_tables

MANUAL = Manual("wotr")


def examples():
    content = base_content()
    words = [
        w
        for c in content.cards.values()
        for h in (c.event, c.combat)
        for w in validation.words_of(h)
    ]
    words += validation.words_of(ORDERLY_WITHDRAWAL)
    for abilities in content.abilities.values():
        words += VOCABULARY.within([list(vars(one.rule).values()) for one in abilities])
    t, found = Words(language("en")), {}
    for word in [*words, Assault(), Beside("bree"), NOT_BESIEGED]:
        found.setdefault(type(word), []).append(word.text(t))
    return found


def tables():
    kinds = [Word(VOCABULARY, kind) for kind in KINDS]
    return word_tables(kinds, "side", lambda made: made.only_for, examples())


def test_the_manual_lists_every_word_and_group():
    assert MANUAL.tables == tables()
    assert tables().count("\n| `") == len(VOCABULARY.words)
    assert [group for group in GROUPS if f"`{group}`" not in MANUAL.prose] == []


def test_the_manuals_examples_are_valid_packs():
    base, expansions = [read_pack(parse(example)) for example in MANUAL.examples]
    assert list(base["cards"]) == ["the-beacons", "the-red-arrow"]
    assert list(expansions["warriors_cards"]) == ["premonition-of-danger"]
    assert list(expansions["lords_cards"]) == ["three-rings-for-the-elven-kings"]


if __name__ == "__main__":
    MANUAL.rewrite(tables())
