"""All that is asked or happens is worded in each language, and what cannot be done says why."""

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.events import EventKind
from ringtable.core.language import language
from ringtable.games.five_armies import GAME, events
from tests.support.five_armies import DALE, LORD, acting, attack, general, holding, play, table, use

EN, CS = language("en"), language("cs")


def rare_moments():
    eagles = {"characters": {LORD: "eyrie"}, "eagles": {"valley": 1, "eyrie": 1}}
    dive = {"table": ["eagles-are-not-kindly-birds"], **eagles}
    fallen = {"bard": "eliminated", "dain": "eliminated"}
    flip = {"tokens": {"bl1": ["shadow"]}, "chance": {"shadow-token": ["great-orcs"]}}
    cards = table().match.known_state(None).content.cards
    spent = [name for name, card in cards.items() if card.deck == "event"]
    tables = [
        (use("free", "event", played=spent), "draw"),
        (table({"v1": "bilbo"}, phase="roll", table=["lucky-number"]), ""),
        (use("free", "will", {"v1": "beorn"}, counters={"beorn": 8}), "ability:fury"),
        (use("shadow", "muster", {"bl2": "6 great-orcs"}, **flip), "recruit:bl1"),
        (use("shadow", "eye", {"bl1": "11 goblins"}), "goblins"),
        (
            use("shadow", "muster", {"v1": "orcs, damage", "v2": "orcs, damage"}).rolls(shadow="5"),
            "rally:v1",
        ),
        (
            use("free", "muster", {"eb2": "orcs"}, **dive | {"eagles": {"valley": 2}}),
            "ability:dive",
        ),
        (use("free", "muster", {"v1": "orcs", "v2": "orcs"}, **eagles), "ability:strong-and-noble"),
        (general(LORD, **eagles), "do:2"),
        (general("gandalf", {"v1": "gandalf", "v2": "orcs"}, counters={"gandalf": 1}), "aim:v2"),
        (play("free", "he-is-not-lost", {"v1": "lake-men"}, characters=fallen), ""),
        (play("free", "dismay", dice={"shadow": ["character", "eye"]}), ""),
        (play("free", "the-skin-changer"), ""),
        (play("free", "the-arkenstone-of-thrain"), ""),
        (play("shadow", "troubled-mind"), ""),
        (
            play("shadow", "like-a-sea-of-locusts", bats={"valley": 1}, tokens={"camp": ["elves"]}),
            "bats:valley",
        ),
        (play("shadow", "encirclement-1", {"v6": "orcs", "v8": "orcs", "v7": "lake-men"}), "done"),
        (
            attack("orcs, wargs", "lake-men", hands={"shadow": ["call-to-arms-1"]}).round(
                "call-to-arms-1"
            ),
            "",
        ),
        (attack("great-orcs", "4 lake-men, bard").round("great-orcs", shadow="51"), "give:bard"),
        (attack("orcs", "lake-men", bats={"valley": 1}).round("vampire-like", shadow="5"), ""),
        (attack("goblins", "3 lake-men").round("goblins", shadow="5"), "done"),
        (attack("lake-men", "orcs, bolg", counters={"bolg": 1}).round(free="5"), ""),
        (
            attack("orcs", "lake-men, bilbo", counters={"bilbo": 1}).round(shadow="5"),
            "vanish:bilbo",
        ),
        (attack("orcs", "lake-men", "ss3", "ravenhill").round(shadow="6"), ""),
        (
            attack("lake-men", "orcs", "eb7", "eb3", others={"eb1": "lake-men"}).round(),
            "continue flee",
        ),
        (attack("2 orcs", "lake-men", others={"v8": "orcs"}).round(), "continue stand"),
        (attack("2 orcs", "lake-men", others={"v8": "orcs"}).round(shadow="55"), "army:v6"),
    ]
    return [(t.match, keys.split()) for t, keys in tables]


def worded(match):
    """The kind of the decision, whose words are whole and differ by language."""
    both = []
    for t in (EN, CS):
        decision = describe_decision(match, t)
        labels = [option["label"] for option in decision["options"]]
        assert len(set(labels)) == len(labels), labels
        both.append([decision["prompt"], describe_status(match, t), *decision["why_not"].values()])
        assert all(text and "{" not in text for text in both[-1] + labels), both
    assert all(english != czech for english, czech in zip(*both, strict=True)), both
    return match.decision.kind


def test_every_kind_of_decision_and_event_is_worded():
    asked, lines, bot = set(), {}, ringtable.bot("random", 1)
    games = [ringtable.new_match("five-armies", seed=seed) for seed in range(8)]
    for match in games:
        while not match.over:
            if match.decision.kind not in asked:
                asked.add(worded(match))
            match.choose(bot.choose(match))
    for match, keys in rare_moments():
        for key in keys:
            asked.add(worded(match))
            match.choose(key)
        asked.add(worded(match))
        match.choose(match.decision.keys[0])
        games.append(match)
    for match in games:
        for t in (EN, CS):
            for event in describe_events(match, "free", t):
                assert event["text"], event
                assert "{" not in event["text"], event
                lines[event["kind"]] = event["text"]
    assert asked == set(GAME.questions.by_kind)
    assert set(lines) == {one.name for one in vars(events).values() if isinstance(one, EventKind)}


@pytest.mark.parametrize(
    ("moment", "key", "reason"),
    [
        (lambda: acting("free", "event"), "pass", "fewer dice"),
        (lambda: acting("free", "event"), "general:bard", "no activation token"),
        (lambda: acting("free", "event", active=["dain"]), "general:dain", "nothing now"),
        (lambda: holding("free", "rescue", face="character"), "card:rescue", "Muster"),
        (lambda: holding("free", "lucky-number"), "card:lucky-number", "Bilbo"),
        (lambda: use("free", "character"), "enter:thorin", "not ready"),
        (lambda: use("free", "muster", fate=6), "enter:thorin", "Character"),
        (lambda: use("shadow", "character", {"v1": "orcs"}), "army:v1", "Leadership"),
        (lambda: use("shadow", "eye", {"v1": "orcs"}), "army:v1", "Goblins"),
        (
            lambda: use("shadow", "eye", {"goblin-muster-west": "goblins"}),
            "army:goblin-muster-west",
            "five units",
        ),
        (lambda: use("shadow", "army", {"v1": "orcs"}).choose("army:v1"), "to:eb9", "ford"),
        (
            lambda: attack("orcs", "lake-men", hands={"shadow": ["orc-army"]}),
            "card:orc-army",
            "Story",
        ),
        (
            lambda: attack("orcs", "lake-men").round("orcs").choose("continue stand"),
            "maneuver:orcs",
            "Regroup",
        ),
        (lambda: attack("orcs", "lake-men").round().choose("continue"), "retreat:v11", "next to"),
        (
            lambda: attack("orcs", "lake-men", captured=[DALE]).round().choose("continue"),
            f"retreat:{DALE}",
            "enemy holds",
        ),
    ],
)
def test_what_cannot_be_done_says_why(moment, key, reason):
    t = moment()
    assert reason in t.described["why_not"][key]
    with pytest.raises(ringtable.IllegalChoice, match=reason):
        t.match.choose(key)
