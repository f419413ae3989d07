"""The words that do something, as costs or as effects. Declarations import this as `do`."""

from ringtable.games.tcg.cards.effects.characters import (
    AddTokens,
    Choose,
    Declare,
    Exert,
    Exhaust,
    Give,
    Heal,
    Impose,
    RemoveTokens,
    Wound,
)
from ringtable.games.tcg.cards.effects.counting import Again, NameCultures, Repeat, SetX
from ringtable.games.tcg.cards.effects.fighting import (
    ActAgain,
    Assign,
    CancelAssignments,
    CancelSkirmish,
    EndPhase,
    Prevent,
    Retrieve,
    SkipShadowPhase,
    Spare,
    Withdraw,
)
from ringtable.games.tcg.cards.effects.logic import Either, If, Instead, May, Pay
from ringtable.games.tcg.cards.effects.other_players import As, Unless
from ringtable.games.tcg.cards.effects.quest import (
    AddBurdens,
    AddTwilight,
    BearRing,
    Corrupt,
    Liberate,
    PlaySite,
    Reconcile,
    RemoveBurdens,
    RemoveTwilight,
    ReplaceSite,
    TakeControl,
    TakeOffRing,
    WearRing,
)
from ringtable.games.tcg.cards.effects.spotting import IfSpotted, SpotX
from ringtable.games.tcg.cards.effects.zones import (
    Arrange,
    Discard,
    Draw,
    Play,
    Reveal,
    Shuffle,
    Stack,
    Take,
    ToDeck,
    Transfer,
)
