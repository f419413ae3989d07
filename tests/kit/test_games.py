"""What every game on the kit must supply for each question that it declares."""

import pkgutil
from importlib import import_module

import pytest

import ringtable
from ringtable.core.language import LANGUAGES, language
from ringtable.kit.questions import Nothing, Questions
from ringtable.kit.speaker import fields_in

GAMES = [game for game in ringtable.games() if type(game).__module__.startswith("ringtable.")]


@pytest.fixture(params=GAMES, ids=lambda game: game.id)
def game(request):
    """With all its modules loaded, since a question is declared beside its rule."""
    package = import_module(type(request.param).__module__.rpartition(".")[0])
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(found.name)
    return request.param


def test_every_question_has_a_score(game):
    assert game.scorers.by_kind.keys() == game.questions.by_kind.keys()


def test_a_prompt_shows_only_what_its_question_is_always_about(game):
    for question in game.questions.by_kind.values():
        assert set(fields_in(question.prompt)) <= question.about.__required_keys__, question


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_others_are_told_who_is_asked(game, code):
    wording = game.wording(language(code))
    [seat, *_], *_ = game.sides(game.read_options({})).values()
    for kind in game.questions.by_kind:
        assert wording.seat(seat) in wording.waiting(seat, kind)


def test_every_lazy_part_is_there(game):
    for name in vars(type(game)).keys() - {"__doc__"}:
        assert getattr(game, name) is not None, name


def test_a_kind_is_declared_once():
    topic = Questions().topic("{seat} is thinking.")
    topic.question("roll", Nothing, "Roll?")
    with pytest.raises(ValueError, match="roll is declared twice"):
        topic.question("roll", Nothing, "Roll again?")
