"""Ents of Fangorn: the Elven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.content import Effect
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, SKIRMISH

ELF_COMPANION, FOE = a.ELF & a.COMPANION, a.MINION & a.Skirmishing(a.ELF)
RENEWAL = Trigger(on.TURN_START, [do.Heal(a.THIS)])


def foresee(top: a.Filter, does: Effect) -> list[Effect]:
    return [do.Discard(a.Top(1)), do.If(when.Is(a.IT, top), [does])]


CARDS: Declarations = {
    # Agility
    "6C12": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(a.ELF)),
        like.boost(FOE, -1, like.SPEND),
    ],
    # Arwen
    "6U13": [like.boost(a.MINION & a.Skirmishing(a.THIS), -1, do.Exert(a.ELF))],
    # Banner of Elbereth
    "6U14": [
        Bearer(ELF_COMPANION),
        Trigger(on.wins(a.BEARER), [do.Draw()], may=True),
        Response(on.wins(a.BEARER), [do.Liberate()], [like.DISCARD_THIS]),
    ],
    # Elrond
    "6R15": [
        RENEWAL,
        Action(
            FELLOWSHIP,
            foresee(a.ELVEN, do.May([do.Take(a.IT), do.Heal(ELF_COMPANION)])),
            [like.EXERT_THIS],
        ),
    ],
    # Forearmed
    "6U16": [like.boost(FOE, n.Per(n.Total("cost", a.SHOWN), -1), do.Reveal(a.Top(1)))],
    # Forewarned
    "6C17": [
        like.spot(a.ELF, 2),
        Action(
            FELLOWSHIP,
            [do.Reveal(a.Top(1), look=True), do.May([do.Discard(a.Top(1))], [like.DISCARD_THIS])],
            [do.AddTwilight(1)],
        ),
    ],
    # Galadriel
    "6R18": [
        RENEWAL,
        Action(SKIRMISH, foresee(a.SHADOW, do.Give(FOE, [be.strength(-3)])), [like.EXERT_THIS]),
    ],
    # Gift of Foresight
    "6U19": [
        Action(
            FELLOWSHIP,
            [do.Reveal(a.Top(1)), do.May([do.Either([do.Discard(a.IT), do.Take(a.IT)])])],
            [when.Spot(a.ELF)],
        )
    ],
    # Must Be a Dream
    "6U20": [
        Action(
            FELLOWSHIP,
            [
                do.Reveal(a.Top(1)),
                do.Heal(a.UpTo(2, a.COMPANION & a.Alike("culture", a.SHOWN))),
                do.May([do.Discard(a.Each(a.SHOWN))]),
            ],
            [when.Spot(a.ELF)],
        )
    ],
    # Naith Longbow
    "6C21": [
        Bearer(ELF_COMPANION),
        Action(ARCHERY, foresee(a.ELVEN, do.Exert(a.MINION)), [do.Exert(a.BEARER)]),
    ],
    # Naith Troop
    "6U22": [
        like.spot(ELF_COMPANION, 3),
        Action(
            SKIRMISH,
            foresee(a.ELVEN, do.Give(a.MINION & a.Skirmishing(a.THIS), [be.strength(-2)])),
            [like.EXERT_THIS],
        ),
    ],
    # Naith Warband
    "6R23": [
        like.spot(ELF_COMPANION, 3),
        Static(a.THIS & a.Bearing(a.RANGED_WEAPON), [be.ONE_WOUND, be.HOLDS_FIRE]),
    ],
}
