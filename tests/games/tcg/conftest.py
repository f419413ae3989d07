"""Fixtures of the Trading Card Game's tests."""

from collections.abc import Callable
from dataclasses import replace

import pytest

from ringtable.games.tcg.content import Ability
from tests.support.tcg import card


@pytest.fixture
def rewrite(monkeypatch: pytest.MonkeyPatch) -> Callable[..., None]:
    """Gives a card other abilities, for a rule that few cards bring into play."""

    def give(name: str, *abilities: Ability) -> None:
        model = replace(card(name), abilities=abilities)
        for field in ("abilities", "rules", "by_point"):
            monkeypatch.setattr(card(name), field, getattr(model, field))

    return give
