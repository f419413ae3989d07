"""Laying a pack over a game's records, with a made-up game whose bag holds three tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import pytest

from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.limits import Limited
from ringtable.core.packs.problems import BadPack, Problem
from ringtable.core.packs.rules import MOST_PROBLEMS, PackRules, Section
from ringtable.core.packs.scalars import Flag, Number, Text
from ringtable.core.packs.words import Vocabulary, Word
from ringtable.core.registry import read_pack

HEAD = {"format": "ringtable-pack", "version": 1, "game": "bag", "name": "Unnamed pack"}


def counted(records):
    if (total := sum(token["count"] for token in records["tokens"].values())) != 3:
        yield Problem(("tokens",), f"the bag holds 3, not {total}")


TOKENS = Section(
    "token",
    {"name": Text(), "count": Number(0, 9), "face_up": Flag()},
    {"red-cube": {"name": "Red", "count": 3, "face_up": True}},
    defaults={"face_up": False},
)
RULES = PackRules("bag", {"tokens": TOKENS}, counted)


def problems(text, rules=RULES):
    with pytest.raises(BadPack) as refused:
        rules.normalise(parse(text.encode()))
    return [str(problem) for problem in refused.value.problems]


def test_a_pack_keeps_just_what_differs_however_it_was_typed():
    text = b"Tokens:\n  RED_CUBE: {name: Red, Count: '2', faceUp: ON}\n"
    text += b"  Blue Cube: {name: no, count: 1}"
    pack = RULES.normalise(parse(text))
    assert pack == HEAD | {
        "tokens": {
            "blue-cube": {"name": "no", "count": 1, "face_up": False},
            "red-cube": {"count": 2},
        }
    }
    assert RULES.normalise(pack) == pack
    assert RULES.summary(pack, language("en")) == [
        "no: newly added",
        "Red: count 3 → 2",
    ]


def test_an_export_changes_nothing():
    assert RULES.normalise(RULES.export()) == HEAD | {"name": "My pack"}


def test_a_broken_count_is_refused_with_the_reason():
    assert problems("name: x\ntokens:\n  red-cube: {count: 4}") == [
        "line 2: tokens: the bag holds 3, not 4"
    ]


def test_each_problem_names_its_line_record_and_field():
    text = "tokens:\n  red-cube:\n    count: many\n    face_up: 2\n"
    text += "  Red-Cube: {}\n  red-cub: {count: 1}"
    assert problems(text) == [
        "line 3: tokens.red-cube.count: must be a whole number from 0 to 9, not 'many'",
        "line 4: tokens.red-cube.face_up: must be true or false",
        "line 5: tokens.Red-Cube: is given twice",
        "line 6: tokens.red-cub: a new token needs name; is it red-cube?",
    ]


def test_the_problems_told_are_limited():
    assert len(problems("tokens:\n" + "".join(f" t{n}: 1\n" for n in range(99)))) == MOST_PROBLEMS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this is not a pack"),
        ("version: 2\nnovelty: 1", "reads version 1, not 2: upgrade it"),
        ("format: ringtable-record\nsteps: []", "unknown format 'ringtable-record'"),
        ("game: wotr", "unknown game 'wotr'"),
        ("token: {}", "unknown field 'token'; is it tokens?"),
        ("tokens: [a]", "must be a mapping"),
        ('{"name": "a\\u0000"}', "a character that cannot be shown"),
        ('{"name": "\\ud800"}', "a character that cannot be shown"),
        ("tokens: {кубик: {}}", "Latin letters"),
    ],
)
def test_what_is_no_pack_of_this_game_is_refused(text, cause):
    [problem] = problems(text)
    assert cause in problem


@pytest.mark.usefixtures("toy")
def test_a_game_need_not_take_packs():
    with pytest.raises(BadPack, match="game: toy takes no content packs"):
        read_pack({"game": "TOY"})


class Deed:
    pass


@dataclass
class RollDice(Deed):
    count: int = 1
    openly: bool = False


@dataclass
class Repeat(Deed):
    deeds: Sequence[Deed]
    count: Annotated[int, Number(2, 9)] = 2


WORDS = Vocabulary([RollDice, Repeat], {}, most=5)
DEEDS = PackRules(
    "bag", {"deeds": Section("deed", {"does": Word(WORDS, Deed)}, {}, {})}, lambda _: ()
)


@pytest.mark.parametrize(
    ("deed", "data"),
    [
        (RollDice(), "roll-dice"),
        (RollDice(3), {"roll-dice": 3}),
        (RollDice(openly=True), {"roll-dice": {"openly": True}}),
        (Repeat((RollDice(2),)), {"repeat": [{"roll-dice": 2}]}),
        (Repeat((RollDice(),), 3), {"repeat": {"deeds": ["roll-dice"], "count": 3}}),
    ],
)
def test_a_words_written_form_follows_from_its_signature(deed, data):
    assert (Word(WORDS, Deed).write(deed), Word(WORDS, Deed).read(data)) == (data, deed)


def test_data_that_contains_itself_is_refused():
    loop = {}
    loop["repeat"] = [loop]
    with pytest.raises(BadPack, match=r"deeds\.first: is nested over 24 deep"):
        DEEDS.normalise({"deeds": {"first": loop}})


@pytest.mark.parametrize(
    ("deed", "problem"),
    [
        (
            "{roll-dice: 6}",
            "line 2: deeds.a.roll-dice: must be a whole number from 1 to 5, not '6'",
        ),
        (
            "\n    Repeat:\n      deeds: roll-dice\n      COUNT: 1",
            "line 5: deeds.a.repeat.count: must be a whole number from 2 to 9, not '1'",
        ),
        (
            "\n    repeat:\n      - roll-dice\n      - rol-dice",
            "line 5: deeds.a.repeat.2: unknown deed 'rol-dice'; is it roll-dice?",
        ),
        ("{repeat: {count: 9}}", "line 2: deeds.a.repeat: lacks deeds"),
    ],
)
def test_a_word_keeps_to_its_own_limits_or_else_to_its_games(deed, problem):
    assert problems(f"deeds:\n  a: {deed}", DEEDS) == [problem]


def test_a_word_sets_its_limits_in_its_heading_and_cannot_misspell_one():
    class Piece(Limited):
        only_for = ""

    class Flood(Piece, only_for="free"):
        pass

    assert (Flood.only_for, Piece.only_for) == ("free", "")
    with pytest.raises(TypeError, match="Storm: there is no limit only_fr"):
        type("Storm", (Piece,), {}, only_fr="shadow")
