"""A position on one line (docs/wotr/notation.md)."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

import ringtable
from benchmarks.soak import LATE
from ringtable.core.records import history
from tests.support.matches import play, reloaded

EARLY, SIEGE = (Path(__file__).parents[2] / "fixtures" / "wpn.txt").read_text().splitlines()
"""From the suite of the notation's authors."""


def read(line, **fields):
    for key, text in fields.items():
        old = r"(?<= )A:[FS]" if key == "phase" else rf"(?<= {key}=)\S+"
        line, found = re.subn(old, text, line)
        line += "" if found else f" {key}={text}"
    return ringtable.new_match("wotr", 1, line)


def seen(match):
    return [match.decision, *[match.view(seat) for seat in (*match.seats, None)]]


def dice_sorted(line):
    def in_order(row):
        return "".join(sorted(re.findall(r"\+?.", row)))

    return re.sub(r" d=(\S+)/(\S+)", lambda m: f" d={in_order(m[1])}/{in_order(m[2])}", line)


@pytest.mark.parametrize(
    ("bot", "seed", "position"),
    [("heuristic", 2, None), ("random", 3, LATE["wotr"])],
)
def test_writing_and_reading_gives_the_same_views_through_a_whole_game(bot, seed, position):
    match, player = ringtable.new_match("wotr", seed, position), ringtable.bot(bot, seed)
    lines = []
    while True:
        with suppress(ringtable.IllegalChoice):
            lines.append(match.notation())
            twin = read(lines[-1])
            assert (seen(twin), twin.notation()) == (seen(match), lines[-1])
        if match.over:
            break
        match.choose(player.choose(match))
    assert len(lines) > 40
    assert " end=" in lines[-1]


@pytest.mark.parametrize("line", [EARLY, SIEGE])
def test_a_line_of_another_program_is_written_back_but_for_the_order_of_its_dice(line):
    assert dice_sorted(reloaded(read(line)).notation()) == dice_sorted(line)


def test_what_a_line_says():
    view = read(SIEGE).view("shadow")
    assert (view["turn"], view["sieges"]) == (17, {"rivendell": "free"})
    assert view["forces"]["rivendell"]["shadow"] == {"sauron-regular": 1, "nazgul": 1}
    assert view["characters"]["strider"] == "fallen"
    assert view["fellowship"]["companions"] == ["boromir", "legolas", "peregrin"]
    assert view["sides"]["free"]["dice"] == ["event", "muster", "muster-army"]
    assert view["sides"]["free"]["hunt_box"] == 1
    assert "candles-of-corpses" in view["sides"]["shadow"]["played"]
    assert view["tiles"]["drawn"] == ["1-b", "1-reveal-a", "2-b", "eye-c", "eye-d"]


def test_a_fallen_aragorn_or_white_wizard_has_replaced_his_first_self():
    places = read(SIEGE, c="x:gim,gtw,ara;r:gtg,str").view()["characters"]
    assert [places[name] for name in ("aragorn", "gandalf-the-white")] == ["fallen"] * 2
    assert [places[name] for name in ("strider", "gandalf-the-grey")] == ["replaced"] * 2


def test_what_was_used_this_turn_is_not_offered_again():
    assert "elven-ring" in read(SIEGE, r="0/2").decision.keys
    assert "elven-ring" not in read(SIEGE, r="0/2*").decision.keys
    assert "ability:mouth-of-sauron" in play(read(SIEGE), "die:muster").decision.keys
    assert "ability:mouth-of-sauron" not in play(read(SIEGE, fl="m"), "die:muster").decision.keys


def test_a_declaration_or_a_new_guide_stands():
    def verbs(match):
        return {key.partition(":")[0] for key in match.decision.keys}

    before = {"d": "????/??????????", "fl": "h"}
    match = read(SIEGE, phase="F", **before)
    assert verbs(match) == {"done", "declare", "guide"}
    line = play(match, "declare:lorien").notation()
    assert " F.d " in line
    assert verbs(read(line)) == {"done", "guide"}
    assert read(SIEGE, phase="F.dg", **before).decision.keys == ("hunt:1", "hunt:2", "hunt:3")


def test_removed_tiles_stay_out_when_an_empty_pool_is_refilled():
    drawn = "eye-1,eye-2,eye-3,eye-4,3-2,3-3,2-1,2-2,1-1,1-2,2r,1r-1,1r-2,0r-1,0r-2"
    tiles = read(SIEGE, h=f"d:{drawn};x:3-1").view()["tiles"]
    assert (len(tiles["pool"]), tiles["drawn"], tiles["lost"]) == (15, [], ["3-a"])


def test_a_line_as_people_paste_it():
    head, rest = SIEGE[:20], SIEGE[20:].split(" ")
    for text in (
        f"\ufeff “{SIEGE}”\r\n",
        f"`{SIEGE.replace(' ', chr(160))}`",
        SIEGE.replace("/", "/\r\n  "),
        head + " ".join([rest[0], *reversed(rest[1:])]),
    ):
        assert read(text).notation() == read(SIEGE).notation()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wpn1", "wpn2", "wpn1: “wpn2” cannot be read"),
        ("base-2e", "base-2e+lome", "base-2e: a line holds only the base game"),
        ("t17", "t0", "t: “t0” cannot be read; write it like t4"),
        ("A:S", "A", "R/F/H/A: “A” cannot be read"),
        ("A:S", "H", "d=: no die is rolled before the actions"),
        ("erech:", "erach:", "b=: “erach” means nothing here"),
        ("erech:", "lamedon:", "b=: lamedon is named twice"),
        ("erech:go3", "erech:go1.0.0.1", "b=: the nation of “go1.0.0.1” has no such figure"),
        ("erech:go3", "erech:go13", "b=: it needs"),
        ("erech:go3", "erech:go3,bor", "f=: boromir is named twice"),
        ("rivendell#F", "rivendell", "b=: the mark # does not fit the Armies in rivendell"),
        ("pelargir:go1", "pelargir:sa1", "b=: the mark ! does not fit the Armies in pelargir"),
        ("k=el1.2.1", "k=sa1", "k=: a Shadow figure"),
        ("p=0a,", "p=", "p=: “0a,0a,0a,0a,0a,0a,0a” cannot be read"),
        ("p=0a,", "p=0,", "p=: dwarves is off the Political Track"),
        ("p=0a,0a", "p=0a,1", "p=: the nation elves is always active"),
        ("bor,leg,per", "per,bor,leg", "f=: peregrin cannot be the Guide"),
        ("c0,h", "c12,h", "f=: the game is over"),
        ("x:gtg,str,gim", "x:gtg,str", "c=: gimli is not on the map, in the Fellowship or out"),
        ("x:gtg,str,gim", "x:gtg,gim;r:str", "c=: no one has replaced strider"),
        ("/MXX", "/WXX", "d=: the dice of shadow cannot keep"),
        ("h=d:eye-3", "h=p:elven-rope;d:eye-3", "h=: the tile elven-rope cannot lie there"),
        ("h:FC14", "h:SC14", "cf=: “SC14” means nothing here"),
        ("h:FC14", "h:FC09", "cf=: athelas is named twice"),
        ("SS17;d:SC07,SC08,", "SS17,SC07,SC08;d:", "cs=: shadow holds more cards"),
        ("d:FC09,", "t:FC09;d:", "cf=, cs=: athelas cannot stay on the table"),
        ("erech:go3", "erech:go99", "b=: the game does not have 99 of gondor-regular"),
        ("erech:go3", "erech:go0.0.1", "b=: a Leader is alone in erech"),
        ("c0,h", "c13,h", "f=: Corruption ends at 12"),
        ("bor,leg,per", "bor,leg,per,gtw", "f=: gandalf-the-white cannot be in the Fellowship"),
        ("/MXX", "/" + "M" * 11, "d=: there are too many dice"),
        ("r=0/0", "r=3/1", "r=: there are three Elven Rings"),
        (" fl=f", "", "fl=: the field is missing"),
        ("fl=f", "fl=f z=1", "z=: there is no such field"),
        ("fl=f", "fl=f end=S:military", "end=: no one has won"),
        ("fl=f", "fl=" + "f" * 10_000, "wpn1: it is too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_names_its_field(old, new, message):
    assert old in SIEGE
    with pytest.raises(ringtable.BadOption, match=f"^position: {re.escape(message)}"):
        read(SIEGE.replace(old, new, 1))


@pytest.mark.parametrize(
    "options", [{"warriors": True}, {"lords": True}, {"players": 4}, {"tokens": {"free": 2}}]
)
def test_an_expansion_has_no_notation(options):
    with pytest.raises(ringtable.BadOption, match="only the base game"):
        ringtable.new_match("wotr", **options).notation()
    with pytest.raises(ringtable.BadOption, match="only the base game"):
        ringtable.new_match("wotr", position=SIEGE, **options)


def test_another_game_has_none():
    with pytest.raises(ringtable.BadOption, match="cardgame has no notation"):
        ringtable.new_match("cardgame").notation()


def test_an_action_under_way_is_in_no_line():
    match = read(SIEGE)
    line = match.notation()
    play(match, "die:muster-army", "army:morannon")
    with pytest.raises(ringtable.IllegalChoice, match="between actions"):
        match.notation()
    assert history.line_at(match, match.step + 1) == line
    match.concede("free")
    assert match.notation() == line
