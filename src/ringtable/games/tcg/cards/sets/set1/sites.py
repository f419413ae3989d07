"""The Fellowship of the Ring: the sites."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import DECK, FELLOWSHIP, FREE, HAND, MANEUVER, REGROUP, SHADOW, TURN

CARDS: Declarations = {
    # Bag End
    "1U319": [
        Action(FELLOWSHIP, [do.Play(a.Title("The Gaffer") & a.IN_DECK)], [do.Exert(a.HOBBIT)])
    ],
    # East Road
    "1U320": [Static(a.COMPANION, [be.cost(2)])],
    # Farmer Maggot's Fields
    "1U321": [
        Action(FELLOWSHIP, [do.Play((a.MERRY | a.PIPPIN) & a.IN_DECK)], [do.Exert(a.HOBBIT)])
    ],
    # Green Dragon Inn
    "1U322": [Action(FELLOWSHIP, [do.Play(a.SAM & a.IN_DECK)], [do.Exert(a.HOBBIT)])],
    # Green Hill Country
    "1U323": [Static(a.HOBBIT, [be.cost(-1)])],
    # The Prancing Pony
    "1U324": [Action(FELLOWSHIP, [do.Play(a.ARAGORN & a.IN_DECK)], [do.AddBurdens()])],
    # Shire Lookout Point
    "1U325": [
        Action(FELLOWSHIP, [do.Play(a.Title("Gandalf's Cart") & a.IN_DECK)], [when.Spot(a.GANDALF)])
    ],
    # Westfarthing
    "1C326": [
        Action(
            FELLOWSHIP,
            [do.Play((a.COMPANION | a.ALLY) & a.IN_HAND, discount=1)],
            [do.Exert(a.HOBBIT)],
        )
    ],
    # Bree Gate
    "1U327": [Static(None, [be.move_limit(1)], when.Spot(a.RANGER))],
    # Bree Streets
    "1U328": [Static(a.NAZGUL, [be.roaming_penalty(-2)])],
    # Breeland Forest
    "1U329": [Static(a.Keyword("stealth") & a.EVENT, [be.UNPLAYABLE])],
    # Buckleberry Ferry
    "1U330": [
        Static(None, [be.Mod(stat.SKIP_SKIRMISHES)], when.No(when.Spot(a.COMPANION & ~a.HOBBIT)))
    ],
    # Ettenmoors
    "1C331": [like.boost(a.IT, 2, do.Exert((a.COMPANION | a.MINION) & a.YOURS))],
    # Midgewater Marshes
    "1U332": [Trigger(on.ARRIVAL, [do.Exert(a.Each(a.HOBBIT & a.COMPANION))])],
    # Midgewater Moors
    "1U333": [Trigger(on.played(a.MINION), [do.As("free", [like.from_hand(1)])])],
    # Trollshaw Forest
    "1U334": [
        Trigger(
            on.played(a.POSSESSION | a.ARTIFACT, a.COMPANION & a.YOURS, player="you"),
            [do.Draw()],
            side=FREE,
        )
    ],
    # Weatherhills
    "1U335": [Static(a.NAZGUL, [be.cost(-1)])],
    # Weathertop
    "1U336": [Static(a.NAZGUL, [be.FIERCE])],
    # Council Courtyard
    "1C337": [Trigger(on.leaves(a.THIS), [do.RemoveTwilight(2)])],
    # Ford of Bruinen
    "1U338": [
        Static(
            a.NAZGUL,
            [be.cost(-5)],
            when.Both(
                [when.At(a.THIS), when.Under(n.Happened(moment.PLAYED, a.NAZGUL, "site"), 1)]
            ),
        )
    ],
    # Frodo's Bedroom
    "1U339": [Action(FELLOWSHIP, [do.Draw()], [do.Play(a.HOBBIT & a.IN_HAND)])],
    # Rivendell Terrace
    "1U340": [Action(FELLOWSHIP, [do.Draw()], [do.Play(a.MAN & a.IN_HAND)])],
    # Rivendell Valley
    "1U341": [Action(FELLOWSHIP, [do.Draw()], [do.Play(a.ELF & a.IN_HAND)])],
    # Rivendell Waterfall
    "1U342": [Static(None, [be.move_limit(1)], when.Both([when.At(a.THIS), when.Spot(a.RANGER)]))],
    # Balin's Tomb
    "1U343": [
        Action(
            MANEUVER,
            [do.Heal(a.COMPANION & a.YOURS)],
            [do.Either([do.Discard(a.TALE & a.YOURS), do.Discard(a.TALE & a.IN_HAND)])],
        )
    ],
    # Dwarrowdelf Chamber
    "1U344": [like.toll(a.GIMLI)],
    # Mithril Mine
    "1U345": [
        Action(SHADOW, [do.Play(a.SHADOW & a.WEAPON & a.IN_DISCARD)], [do.RemoveTwilight(1)])
    ],
    # Moria Lake
    "1C346": [like.toll(a.FRODO)],
    # Moria Stairway
    "1U347": [Static((a.COMPANION | a.MINION) & a.Bearing(a.HAND_WEAPON), [be.damage(1)])],
    # Pass of Caradhras
    "1U348": [
        Action(
            SHADOW,
            [do.Play(a.Keyword("weather") & a.IN_DECK)],
            [when.Spot(a.ISENGARD & a.MINION)],
            limit=1,
            per=TURN,
        )
    ],
    # The Bridge of Khazad-dûm
    "1C349": [Action(SHADOW, [do.Play(a.Title("The Balrog") & a.In((DECK, HAND)), discount=6)])],
    # Dimrill Dale
    "1U350": [like.first_is_cheaper(a.MORIA & a.ORC, 2, "phase")],
    # Galadriel's Glade
    "1C351": [
        Action(
            FELLOWSHIP,
            [do.As("opponent", [do.Reveal(a.Each(a.IN_HAND), look=True)])],
            [do.Exert(a.ELF)],
        )
    ],
    # Lothlórien Woods
    "1U352": [Static(a.ALLY & a.Home(6), [be.strength(3)])],
    # Anduin Confluence
    "1U353": [Trigger(on.ARRIVAL, [do.Discard(a.Each(a.ALLY))])],
    # Anduin Wilderland
    "1C354": [Static(None, [be.SKIP_ARCHERY])],
    # Silverlode Banks
    "1U355": [
        Trigger(
            on.ARRIVAL,
            [do.Exert(a.Each(a.COMPANION))],
            [when.No(when.Spot(a.RANGER & a.COMPANION))],
        )
    ],
    # Anduin Banks
    "1C356": [Static(None, [be.minion_archery(n.Per(n.Count(a.COMPANION), 2, over=4))])],
    # Brown Lands
    "1U357": [Static(None, [be.minion_archery(n.Per(n.Count(a.ARCHER & a.MINION), limit=4))])],
    # Pillars of the Kings
    "1U358": [
        Action(FELLOWSHIP, [do.Heal(a.GONDOR & a.COMPANION)], [do.Discard(a.GONDOR & a.IN_HAND)])
    ],
    # Shores of Nen Hithoel
    "1U359": [Action(SHADOW, [do.Declare([be.NO_MOVE], TURN)], [when.Spot(a.ORC & a.MINION, 5)])],
    # Emyn Muil
    "1U360": [
        Action(MANEUVER, [do.Give(a.IT, [be.FIERCE], REGROUP)], [do.Exert(a.MINION & a.YOURS)])
    ],
    # Slopes of Amon Hen
    "1U361": [Static(a.ISENGARD & a.MINION, [be.cost(-1)])],
    # Summit of Amon Hen
    "1C362": [
        Trigger(on.ARRIVAL, [do.As("each-shadow", [do.Repeat(n.BURDENS, [do.May([do.Draw()])])])])
    ],
    # Tol Brandir
    "1U363": [Action(SHADOW, [do.Play(a.UpTo(3, a.TRACKER & a.IN_DISCARD)), do.EndPhase()])],
}
