"""Sending a group of figures somewhere, perhaps leaving some behind first."""

from collections.abc import Callable, Sequence
from typing import Any

from ringtable.core.decision import Flow, target
from ringtable.games.wotr.figures import NOBODY, ONE, Force
from ringtable.games.wotr.rules.asking import OfOrigin
from ringtable.kit.questions import Question


def send(
    side: str,
    question: Question[..., OfOrigin],
    origin: str,
    group: Force,
    offers: Callable[[Force], list[str]],
    viable: Callable[[Force], object],
    otherwise: Sequence[str] = (),
    **about: Any,
) -> Flow[tuple[str, Force]]:
    """Return the key chosen from `offers` or `otherwise`, and the figures that were not left.

    All go unless the player says `leave:figure`, so moving a whole Army takes no further choice.
    A figure can be left only if the rest is `viable`, so there is no dead end.
    """
    going, staying = group, NOBODY
    while True:
        keys = offers(going)
        if going.size + going.followers > 1:
            keys += [f"leave:{name}" for name in going.kinds if viable(going - ONE[name])]
        keys += otherwise
        key = yield question.always(
            side, keys, origin=origin, figures=going, staying=staying, **about
        )
        if not key.startswith("leave:"):
            return key, going
        going -= ONE[target(key)]
        staying += ONE[target(key)]
