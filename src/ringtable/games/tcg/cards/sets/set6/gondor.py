"""Ents of Fangorn: the Gondor culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, on, when
from ringtable.games.tcg.content import Effect
from ringtable.games.tcg.terms import FELLOWSHIP, REGROUP, SKIRMISH


def allied(culture: a.Filter, bonus: Effect) -> Action:
    with_token = do.IfSpotted([when.Spot(culture & a.WITH_TOKENS)], [bonus])
    return Action(SKIRMISH, [do.Give(a.GONDOR & a.MAN, [be.strength(2)]), with_token])


CARDS: Declarations = {
    # Anborn
    "6C48": [Trigger(on.WIN, [do.Give(a.MINION, [be.site_number(3)], REGROUP)], may=True)],
    # Ancient Roads
    "6R49": [
        Static(a.MINION & a.Skirmishing(a.RANGER), [be.site_number(2)], when.Spot(a.RANGER, 3))
    ],
    # Aragorn
    "6R50": [
        like.boost(a.MINION & a.Skirmishing(a.THIS), -3, do.RemoveTokens(a.ELVEN)),
        Action(SKIRMISH, [do.Heal(a.DWARF)], [do.RemoveTokens(a.DWARVEN)]),
        Action(
            REGROUP, [do.Wound(a.MINION, 2)], [when.Is(a.THIS, a.MOUNTED), do.RemoveTokens(a.ROHAN)]
        ),
    ],
    # Banner of Westernesse
    "6U51": [
        Bearer(a.GONDOR & a.COMPANION),
        Trigger(on.wins(a.BEARER), [do.Heal(a.GONDOR & a.COMPANION & ~a.BEARER)], may=True),
        Response(on.wins(a.BEARER), [do.Liberate()], [like.DISCARD_THIS]),
    ],
    # Garrison of Osgiliath
    "6C52": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(a.GONDOR & a.MAN)),
        like.boost(a.GONDOR & a.MAN, 1, like.SPEND),
    ],
    # Mortal Men
    "6C53": [allied(a.ROHAN, do.Exert(a.MINION))],
    # Perilous Ventures
    "6U54": [
        Action(
            REGROUP,
            [do.Either([do.Discard(a.MINION), do.Discard(a.Some(2, a.WRAITH & a.MINION))])],
            [do.Exert(a.Some(2, a.RANGER))],
        )
    ],
    # Ring of Barahir
    "6R55": [
        Bearer(a.ARAGORN),
        Trigger(
            on.TURN_START, [do.Heal(a.COMPANION & a.Alike("culture", a.WITH_TOKENS))], may=True
        ),
    ],
    # Trust
    "6C56": [allied(a.ELVEN, do.Heal(a.COMPANION))],
    # Faramir
    "6P121": [
        like.CHEAPER_AT_START,
        Action(FELLOWSHIP, [do.Heal(a.RING_BOUND & a.COMPANION)], [do.Play(a.RANGER & a.IN_HAND)]),
    ],
}
