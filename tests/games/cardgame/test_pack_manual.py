"""The manual lists every word. `python -m tests.games.cardgame.test_pack_manual` rewrites it."""

from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.words import Word
from ringtable.core.registry import read_pack
from ringtable.games.cardgame.cards.catalogue import printed_content
from ringtable.games.cardgame.packs.vocabulary import KINDS, VOCABULARY
from ringtable.games.cardgame.words import Words
from tests.support.packs import Manual, word_tables

MANUAL = Manual("cardgame")


def tables():
    content, examples = printed_content(), {}
    texts = [card.abilities for card in content.cards.values()]
    for word in VOCABULARY.within([texts, [one.does for one in content.locations.values()]]):
        examples.setdefault(type(word), []).append(word.text(Words(language("en"), content)))
    kinds = [Word(VOCABULARY, kind) for kind in KINDS]
    return word_tables(kinds, "only on", lambda m: ", ".join(m.only_on), examples)


def test_the_manual_lists_every_word():
    assert MANUAL.tables == tables()


def test_the_manuals_example_is_a_valid_pack():
    [pack] = [read_pack(parse(example)) for example in MANUAL.examples]
    assert list(pack["cards"]) == ["beregond", "gimli"]


if __name__ == "__main__":
    MANUAL.rewrite(tables())
