"""Fixtures of the card tests."""

from collections.abc import Callable

import pytest

from tests.support.tcg import card


@pytest.fixture
def admit(monkeypatch: pytest.MonkeyPatch) -> Callable[..., None]:
    """Lets cards that are not playable yet into a position, with their statistics alone."""

    def allow(*names: str) -> None:
        for name in names:
            monkeypatch.setattr(card(name), "playable", True)

    return allow
