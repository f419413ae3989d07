"""Battle of Helm's Deep: the Isengard culture."""

from ringtable.games.tcg import moment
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
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SHADOW, SKIRMISH

ORC, MACHINE = a.ISENGARD & a.ORC, a.Keyword("machine")
BUILD = Action(SHADOW, [do.AddTokens(a.THIS)], [do.Exert(a.URUK)])
ENGINEER = like.on_entering([do.AddTokens(MACHINE)])


def built(tokens: int) -> when.AtLeast:
    return when.AtLeast(n.Total("tokens", a.THIS), tokens)


def bloodlust(each: int) -> Static:
    wounds = n.Total("wounds", a.IN_SKIRMISH & a.CHARACTER)
    return Static(a.THIS & a.IN_SKIRMISH, [be.strength(n.Per(wounds, each))])


def berserk(tokens: int, does: Effect) -> Action:
    return Action(SKIRMISH, [does], [do.RemoveTokens(MACHINE, tokens), do.Exert(a.THIS, 2)])


CARDS: Declarations = {
    # Battering Ram
    "5U44": [
        BUILD,
        Action(
            SKIRMISH,
            [do.Give(a.URUK, [be.damage(1)]), like.DISCARD_THIS],
            [when.Spot(a.COMPANION, 5), built(1)],
        ),
    ],
    # Berserk Rager
    "5U45": [bloodlust(1), berserk(3, do.Wound(a.Each(a.ALLY), 2))],
    # Berserk Savage
    "5R46": [bloodlust(1), berserk(4, do.Give(a.THIS, [be.strength(8)]))],
    # Berserk Slayer
    "5R47": [bloodlust(2), berserk(5, do.Wound(a.Each(a.COMPANION)))],
    # Black Shapes Crawling
    "5U48": [
        Action(
            MANEUVER,
            [
                do.SpotX(
                    n.Count(a.URUK),
                    [
                        do.As(
                            "free",
                            [
                                do.May(
                                    [do.Repeat(n.X, [do.Wound(a.MINION & a.OwnedBy("controller"))])]
                                )
                            ],
                        ),
                        do.Play(a.Some(n.X, a.ISENGARD & a.WEAPON & a.IN_DISCARD)),
                    ],
                )
            ],
        )
    ],
    # Devilry of Orthanc
    "5R49": [
        BUILD,
        Action(MANEUVER, [do.Exert(a.Each(a.CHARACTER)), like.DISCARD_THIS], [built(8)]),
    ],
    # Foul Horde
    "5R50": [
        like.WARG_RIDER,
        Static(a.THIS & a.Has("vitality", 3), [be.ambush(1)]),
        Static(a.THIS & a.Has("vitality", 4), [be.damage(1)]),
    ],
    # Gríma
    "5R51": [
        Action(
            MANEUVER,
            [
                do.Choose(a.UNBOUND & a.COMPANION),
                do.Take(a.Each(a.BorneBy(a.IT))),
                do.Take(a.EARLIER),
            ],
            [when.AtLeast(n.Cultures(a.FREE), 4), like.EXERT_THIS],
        )
    ],
    # Isengard Flanker
    "5C52": [like.WARG_RIDER],
    # Isengard Rider
    "5C53": [like.WARG_RIDER],
    # Isengard Scimitar
    "5U54": [
        Bearer(a.ISENGARD & a.ORC),
        like.on_entering([do.AddTwilight(n.Count(a.SITE & a.Controlled()))]),
    ],
    # Isengard Scout Troop
    "5U55": [
        like.WARG_RIDER,
        Trigger(on.wins(ORC), [do.TakeControl()], [like.EXERT_THIS], may=True),
    ],
    # Saruman
    "5R56": [
        *like.ALOOF,
        Trigger(on.moves(), [do.Heal(a.Each(ORC), 2)], may=True),
        Action(SHADOW, [do.Play(a.ISENGARD & a.POSSESSION & a.IN_DISCARD)], [like.EXERT_THIS]),
    ],
    # Scaling Ladder
    "5U57": [BUILD, Action(SKIRMISH, [do.Heal(a.URUK), like.DISCARD_THIS], [built(1)])],
    # Sharku
    "5R58": [
        like.WARG_RIDER,
        Trigger(
            on.played(a.ISENGARD & a.MOUNT, player="you"),
            [do.As("free", [do.Exert(a.COMPANION & ~a.HOBBIT)])],
            may=True,
        ),
    ],
    # Sharku's Warg
    "5R59": [*like.WARG, Static(a.BEARER & a.Title("Sharku"), [be.damage(1)])],
    # Siege Engine
    "5U60": [
        Action(SHADOW, [do.AddTokens(MACHINE)], [do.Play(a.URUK & a.IN_HAND)]),
        Response(
            on.On(moment.ABOUT_TO_SWEEP, other=MACHINE, player="opponent"),
            [do.Spare(a.SHADOW & a.CONDITION)],
            [like.DISCARD_THIS],
        ),
    ],
    # Uruk Engineer
    "5C61": [ENGINEER],
    # Uruk Sapper
    "5C62": [ENGINEER],
    # Uruk-hai Berserker
    "5U63": [
        Static(
            a.THIS & a.IN_SKIRMISH, [be.strength(n.Total("wounds", a.IN_SKIRMISH & a.CHARACTER))]
        )
    ],
    # War-warg
    "5U64": like.WARG,
    # Warg
    "5C65": like.WARG,
    # Warg-master
    "5C66": [like.on_entering([do.Play(a.ISENGARD & a.MOUNT & a.IN_DISCARD)]), like.WARG_RIDER],
    # Warg-rider
    "5C67": [like.WARG_RIDER],
    # Wolf-voices
    "5C68": [
        Action(SKIRMISH, [do.Give(a.ISENGARD & a.ORC, [be.strength(2)]), do.Heal(a.IT & a.MOUNTED)])
    ],
    # Wolves of Isengard
    "5R69": [
        Bearer(a.PLAINS & a.SITE & a.Controlled()),
        Action(REGROUP, [do.As("free", [do.Wound(a.COMPANION)])], [do.Exert(ORC)]),
    ],
}
