"""The helpers of `wotr.py`, with Lords of Middle-earth. `lords` is that field of the position."""

from functools import partial

from tests.support import wotr

NARYA, CHIEF = "gandalf-the-grey-narya", "witch-king-chief"
NUMENOREAN, DUNADAN = "mouth-of-sauron-black-numenorean", "strider-dunadan"
BOROMIR, GIMLI, LEGOLAS = "boromir-captain-general", "gimli-dwarven-lord", "legolas-elven-prince"
MERRY, PIPPIN = "meriadoc-hobbit-of-the-shire", "peregrin-hobbit-of-the-shire"
COUNCIL = {"council": True}

table, bare, at_war, holding, playable, play, hunted, engage, fight = [
    partial(getattr(wotr, name), lords={})
    for name in "table bare at_war holding playable play hunted engage fight".split()  # noqa: SIM905
]


def council(*versions, hidden=(), **lords):
    """Keywords for a position with the Council."""
    return {"options": COUNCIL, "lords": {"versions": [*versions], "hidden": [*hidden], **lords}}


def own(t, seat=None):
    return t.match.view(seat)["lords"]
