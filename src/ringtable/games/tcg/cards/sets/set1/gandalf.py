"""The Fellowship of the Ring: the Gandalf culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Response, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, TURN


def _foresee(pool: int, seen: int, kept: int) -> Action:
    return Action(
        FELLOWSHIP,
        [
            do.Reveal(a.Top(seen), look=True),
            do.Take(a.Some(kept, a.SHOWN)),
            do.Discard(a.Each(a.SHOWN)),
        ],
        [when.Under(n.TWILIGHT, pool), when.Spot(a.GANDALF)],
    )


CARDS: Declarations = {
    # Albert Dreary
    "1R69": [
        like.spot(a.GANDALF),
        Action(MANEUVER, [do.Discard((a.ISENGARD | a.MORIA) & a.CONDITION)], [like.EXERT_THIS]),
    ],
    # Barliman Butterbur
    "1U70": [
        Action(FELLOWSHIP, [do.Take(a.GANDALF_CULTURE & a.EVENT & a.IN_DISCARD)], [like.EXERT_THIS])
    ],
    # Durin's Secret
    "1R71": [
        Action(
            FELLOWSHIP,
            [do.Declare([be.move_limit(1)], TURN)],
            [when.Spot(a.GANDALF), when.Spot(a.DWARF), when.Spot(a.ELF)],
        )
    ],
    # Gandalf
    "1R72": [Static(a.THIS, [be.strength(n.Races(["hobbit", "dwarf", "elf", "man"]))])],
    # Gandalf's Cart
    "1U73": [
        Action(FELLOWSHIP, [do.Stack(a.FREE & (a.ARTIFACT | a.POSSESSION) & a.IN_HAND, a.THIS)]),
        Action(FELLOWSHIP, [do.Play(a.StackedOn(a.THIS))]),
    ],
    # Gandalf's Pipe
    "1U74": [
        Bearer(a.GANDALF),
        Action(
            FELLOWSHIP,
            [do.SpotX(n.PIPES, [do.RemoveBurdens(n.X)])],
            [do.Discard(a.Keyword("pipeweed") & a.POSSESSION)],
        ),
    ],
    # Glamdring
    "1R75": [
        Bearer(a.GANDALF),
        Static(a.BEARER, [be.damage(1)]),
        Action(
            [FELLOWSHIP, REGROUP],
            [like.REVEAL_HAND, do.RemoveTwilight(n.Count(a.ORC & a.SHOWN))],
            [do.Exert(a.BEARER)],
        ),
    ],
    # Intimidate
    "1C76": [like.shield(a.COMPANION, when.Spot(a.GANDALF))],
    # Let Folly Be Our Cloak
    "1U77": [Action(FELLOWSHIP, [do.RemoveTwilight(n.DONE)], [do.Exert(a.UpTo(0, a.COMPANION))])],
    # Mysterious Wizard
    "1C78": [like.boost(a.GANDALF, n.Or(2, 4, when.Under(n.BURDENS, 5)))],
    # The Nine Walkers
    "1R79": [
        like.spot(a.GANDALF),
        Static(a.COMPANION & ~a.SMEAGOL & ~a.Alike("race", a.CHARACTER), [be.cost(-2)]),
    ],
    # Ottar
    "1R80": [
        like.spot(a.GANDALF),
        Action(FELLOWSHIP, [do.Discard(a.UpTo(3, a.IN_HAND)), do.Draw(n.DONE)], [like.EXERT_THIS]),
    ],
    # Questions That Need Answering
    "1R81": [_foresee(3, 4, 2)],
    # Risk a Little Light
    "1C82": [_foresee(2, 2, 1)],
    # Servant of the Secret Fire
    "1R83": [like.boost(a.MINION, -3, when.Spot(a.GANDALF))],
    # Sleep, Caradhras
    "1C84": [Action(FELLOWSHIP, [do.Discard(a.Each(a.CONDITION))], [do.Exert(a.GANDALF)])],
    # Strength of Spirit
    "1C85": [
        Response(on.On(moment.ABOUT_TO_EXERT, a.COMPANION), [do.Prevent()], [when.Spot(a.GANDALF)])
    ],
    # Treachery Deeper Than You Know
    "1C86": [Action(FELLOWSHIP, [like.REVEAL_HAND], [when.Spot(a.GANDALF)])],
    # A Wizard Is Never Late
    "1R87": [Action(FELLOWSHIP, [do.Play(a.GANDALF_CULTURE & a.CHARACTER & a.IN_DECK)])],
    # Gandalf
    "1P364": [
        Action(
            FELLOWSHIP,
            [do.Play(a.Signet("gandalf") & a.COMPANION & a.IN_HAND, discount=2)],
            [like.EXERT_THIS],
        )
    ],
}
