"""What a pack may correct, and what is refused."""

import random
from pathlib import Path

import pytest

import ringtable
from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.problems import BadPack
from ringtable.core.registry import read_pack
from ringtable.games.five_armies import GAME
from ringtable.games.five_armies.cards.catalogue import printed_content
from ringtable.games.five_armies.packs.rules import RULES, text_faults
from ringtable.games.five_armies.packs.sections import SECTIONS, content_of
from ringtable.games.five_armies.packs.sheet import sheet
from tests.support.matches import as_seen, reloaded

FIXTURE = Path(__file__).parents[2] / "fixtures" / "packs" / "five-armies-1.yaml"


def pack(text):
    return read_pack(parse(f"game: five-armies\n{text}".encode()))


def reference(given, code="en"):
    options = {"pack": given}
    return ringtable.new_match("five-armies").game.wording(language(code)).reference(options)


def problems(text):
    with pytest.raises(BadPack) as refusal:
        pack(text)
    return refusal.value.problems


def copies(given, table):
    return {name: one["copies"] for name, one in reference(given)[table].items()}


def test_a_pack_that_adds_up_only_with_the_mix_of_version_0_1_0_keeps_that_mix():
    old_tiles, old_tokens = "tiles: {two: {copies: 2}, three: {copies: 4}}", "orcs: {copies: 10}"
    given = pack(f"{old_tiles}\ntokens: {{{old_tokens}, wargs: {{copies: 6}}}}")
    tiles, tokens = copies(given, "tiles"), copies(given, "tokens")
    assert [tiles[name] for name in ("one", "one-fate", "two", "three")] == [2, 2, 2, 4]
    assert [tokens[name] for name in ("orcs", "two-orcs", "wargs", "great-orcs")] == [10, 8, 6, 3]
    assert read_pack(given) == given
    assert copies(pack(old_tiles), "tokens")["orcs"] == 12


def test_an_export_changes_nothing(cli, tmp_path):
    cli("pack", "export", "five-armies", tmp_path / "mine.yaml")
    assert "It changes nothing" in cli("pack", "check", tmp_path / "mine.yaml").stdout


def test_every_printed_text_passes_the_checks():
    records = RULES.records({})
    faults = [f for t in SECTIONS for n, r in records[t].items() for f in text_faults(t, n, r)]
    assert faults == []


def test_the_game_read_back_from_its_export_plays_identically():
    """Copies of the records count as changed, so each is built from its written form."""
    records = {t: {n: dict(r) for n, r in rows.items()} for t, rows in RULES.records({}).items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GAME, "content", lambda _: content_of(records))
        rebuilt = ringtable.new_match("five-armies", 3)
    printed, rng = ringtable.new_match("five-armies", 3), random.Random(3)
    while not printed.over:
        assert rebuilt.decision.keys == printed.decision.keys
        key = rng.choice(printed.decision.keys)
        printed.choose(key)
        rebuilt.choose(key)
    assert rebuilt.view("free") == printed.view("free")


def test_the_fixture_opens_and_sets_up_the_game():
    match = ringtable.new_match("five-armies", 1, pack=parse(FIXTURE.read_bytes()))
    content = GAME.content(match.options)
    state = match.known_state("free")
    assert state.armies["v8"].units == ("lake-men", "lake-men")
    assert "v9" not in state.armies
    assert (state.tiles.count("three"), len(content.dice["free"])) == (2, 6)
    assert state.faces["elves"].count("elf-spearmen") == 11
    assert content.characters["dain"].movement == 3
    assert content.ranges["camp"] == ("eb4", "eb5")
    assert as_seen(reloaded(match)) == as_seen(match)


def test_the_text_follows_the_pack_in_both_languages():
    given = read_pack(parse(FIXTURE.read_bytes()))
    [text] = reference(given)["characters"]["gandalf"]["paragraphs"]
    assert "3 dice hitting on 5+, or 6" in text
    assert reference(given, "cs")["cards"]["roac-the-raven"]["name"] == "Havran Roäk"


def test_only_what_is_changed_or_confirmed_has_the_origin_pack():
    shown = reference(read_pack(parse(FIXTURE.read_bytes())))
    own = {
        table: [name for name, one in shown[table].items() if one["origin"] == "pack"]
        for table in ("characters", "tiles", "set_up", "cards")
    }
    assert own == {
        "characters": ["dain", "gandalf", "bilbo"],
        "tiles": ["three", "three-fate"],
        "set_up": ["free-8"],
        "cards": ["roac-the-raven"],
    }
    assert (shown["origins"]["dice"], shown["origins"]["dice.free"]) == ("rulebook", "pack")


def test_confirming_changes_the_origin_and_nothing_else():
    given = pack("dice: {free: {confirmed: true}, shadow: {confirmed: true}}")
    content = GAME.content({"pack": given})
    assert (content.origins["dice"], content.dice) == ("pack", printed_content().dice)


def test_a_changed_combat_effect_flyer_or_maneuver_is_marked():
    shown = reference(
        pack("""
combat: {dense-fog: {does: [bonus: 2]}}
flyers: {bats: {abilities: []}}
maneuvers: {vampire-like: {does: [bat-bite: 2]}}""")
    )
    assert shown["cards"]["gather-and-marshall-1"]["origin"] == "pack"
    assert shown["cards"]["gather-and-marshall-2"]["origin"] == "public"
    assert shown["characters"]["bats"]["origin"] == "pack"
    assert shown["maneuvers"]["vampire-like"]["origin"] == "pack"


def story(does):
    return f"story: {{rescue: {{does: [{does}]}}}}"


def bilbo(ability):
    entry = "entry: {result: character, places: in-company}"
    return f"characters: {{bilbo: {{abilities: [{entry}, ability: {{{ability}}}]}}}}"


REFUSED = [
    ("tiles: {two: {copies: 1}}", "tiles.two.copies", "12 standard Fate tiles, not 11"),
    ("tiles: {arkenstone: {copies: 2}}", "tiles.arkenstone.copies", "2 special"),
    ("tiles: {one: {value: 0}}", "tiles.one.value", "never end"),
    ("tokens: {lake-men: {copies: 9}}", "tokens.lake-men.copies", "17 tokens"),
    ("tokens: {elf-archers: {copies: 9}}", "tokens.elf-archers.copies", "20 tokens"),
    ("tokens: {wargs: {copies: 0}}", "tokens.wargs.copies", "27 tokens of the Shadow, not 20"),
    ("tokens: {wargs: {unit: lake-men}}", "tokens.wargs.unit", "not of the side"),
    ("dice: {free: {faces: [army, army]}}", "dice.free.faces", "6 faces, not 2"),
    ("dice: {free: {faces: [eye, eye, eye, eye, eye, eye]}}", "dice.free.faces", "other side"),
    ("units: {orcs: {figures: 5}}", "units.orcs.figures", "takes 6 units of orcs"),
    ("set_up: {free-1: {units: {dwarf-veterans: 5}}}", "set_up.free-1.units", "the box has 5"),
    ("set_up: {free-1: {units: {lake-men: 6}}}", "set_up.free-1.units", "stacking limit is 5"),
    ("set_up: {shadow-3: {at: v1}, shadow-4: {at: v1}}", "set_up.shadow-4.at", "6 units"),
    ("set_up: {free-6: {at: bl1}}", "set_up.free-6.at", "both sides"),
    ("set_up: {free-1: {at: pass-west}}", "set_up.free-1.at", "other side's"),
    ("set_up: {shadow-6: {at: camp}}", "set_up.shadow-6.at", "other side's"),
    ("set_up: {free-1: {units: {orcs: 1}}}", "set_up.free-1.units", "not of the side"),
    ("set_up: {free-1: {characters: bard}}", "set_up.free-1.characters", "just one entry"),
    ("set_up: {free-1: {characters: beorn}}", "set_up.free-1.characters", "does not start"),
    ("ranges: {camp: {reach: camp}}", "ranges.camp.reach", "its own range"),
    ("characters: {bard: {space: 3}}", "characters.bard.space", "not on the Fate Track"),
    ("characters: {bard: {movement: 9}}", "characters.bard.movement", "from 0 to 6"),
    ("characters: {beorn: {abilities: []}}", "characters.beorn.abilities", "needs an entry"),
    ("characters: {bard: {abilities: [general: delay-fate]}}", "characters.bard", "for ever"),
    (
        bilbo("name: slip-away, result: army, first: yes, does: draw-event"),
        "characters",
        "for ever",
    ),
    (bilbo("name: fury, result: army, does: draw-event"), "characters", "another ability"),
    (bilbo("name: riddles, result: army, does: draw-event"), "characters", "unknown ability"),
    (story("heal: 2"), "story.rescue.does", "inside a choose"),
    (story("choose: {places: armies, does: [add: orcs]}"), "story.rescue.does", "side shadow"),
    (story("discard"), "story.rescue.does", "stays on the table"),
    (story(""), "story.rescue.does", "would do nothing"),
    ("fate: {giant-size: {does: rampage}}", "fate.giant-size.does", "asks nothing"),
    ("units: {orcs: {does: [bonus: 1]}}", "units.orcs.does", "before the roll"),
    ("maneuvers: {vampire-like: {does: repeat}}", "maneuvers.vampire-like.does", "only for"),
    ("events: {call-to-arms: {combat: fog}}", "events.call-to-arms.combat", "unknown combat"),
    ("fate: {bolg: {name: X, character: bolg, does: delay-fate}}", "fate.bolg", "something else"),
]


@pytest.mark.parametrize(("text", "path", "cause"), REFUSED)
def test_a_refusal_names_the_record_the_field_and_the_reason(text, path, cause):
    [problem] = problems(text)
    assert ".".join(problem.path).startswith(path)
    assert cause in problem.cause
    assert problem.line == 2


def test_a_refusal_that_the_form_can_meet_is_told_in_czech():
    [problem] = problems("set_up: {shadow-6: {at: camp}}")
    assert problem.cause_in(language("cs")) == "místo Tábor patří na začátku druhé straně"


def test_each_number_of_the_sheet_changes_just_its_own_character():
    shown = sheet(RULES.records({}), language("en"))
    assert "characters" not in RULES.normalise(shown["records"])
    for character in shown["characters"]:
        for field in character["fields"]:
            *steps, last = field["path"].split(".")
            holder = shown["records"]
            for step in steps:
                holder = holder[int(step) - 1 if step.isdigit() else step]
            before, holder[last] = holder[last], field["most"]
            assert list(RULES.normalise(shown["records"])["characters"]) == [character["id"]]
            holder[last] = before
