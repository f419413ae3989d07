"""Selectors of characters."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.wotr.content import Piece
from ringtable.games.wotr.figures import CHARACTERS, COMPANIONS, MINIONS, WRAITHS, Force
from ringtable.games.wotr.terms import NAZGUL
from ringtable.games.wotr.words import Words


class Who(Piece):
    """Any one of these figures. Its text is the subject of a clause."""

    def __init__(self, *figures: str, called: str | None = None) -> None:
        self.figures = figures
        self.called = called

    def among(self, force: Force) -> list[str]:
        return [name for name in force.kinds if name in self.figures]

    def text(self, t: Words) -> str:
        if self.called:
            return t(self.called)
        return t.one_of([t.character(name) for name in self.figures])


A_COMPANION: Final = Who(*COMPANIONS, called=N_("a Companion"))
A_HOBBIT: Final = Who(*[c for c in COMPANIONS if CHARACTERS[c].hobbit], called=N_("a Hobbit"))
A_MINION: Final = Who(*MINIONS, called=N_("a Minion"))
A_NAZGUL: Final = Who(*WRAITHS, called=N_("a Nazgûl"))
A_LESSER_NAZGUL: Final = Who(NAZGUL, called=N_("Nazgûl other than the Witch-king"))
AN_ISENGARD_UNIT: Final = Who("isengard-regular", "isengard-elite", called=N_("an Isengard unit"))
GANDALF: Final = Who("gandalf-the-grey", "gandalf-the-white", called=N_("Gandalf"))
GANDALF_OR_ARAGORN: Final = Who(*GANDALF.figures, "aragorn", called=N_("Gandalf or Aragorn"))
GANDALF_THE_GREY: Final = Who("gandalf-the-grey")
GANDALF_THE_WHITE: Final = Who("gandalf-the-white")
STRIDER: Final = Who("strider")
ARAGORN: Final = Who("aragorn")
STRIDER_OR_ARAGORN: Final = Who("strider", "aragorn")
BOROMIR: Final = Who("boromir")
GIMLI_OR_LEGOLAS: Final = Who("gimli", "legolas")
GOLLUM: Final = Who("gollum")
SARUMAN: Final = Who("saruman")
WITCH_KING: Final = Who("witch-king", called=N_("the Witch-king"))
