"""Fixtures of the card tests."""

from collections.abc import Callable

import pytest

from tests.support.tcg import card


@pytest.fixture
def admit(monkeypatch: pytest.MonkeyPatch) -> Callable[..., None]:
    """Lets cards that are not playable yet into a position, blank or with the text of `like`."""

    def allow(*names: str, like: str = "") -> None:
        for one in map(card, names):
            monkeypatch.setattr(one, "playable", True)
            for field in ("abilities", "rules", "by_point") if like else ():
                monkeypatch.setattr(one, field, getattr(card(like), field))

    return allow
