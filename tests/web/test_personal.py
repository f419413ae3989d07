"""What a player keeps for themselves at any table: notes, sounds, the pace and card pictures."""

import io
import struct
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_violations, sit_at
from tests.support.wotr_page import part, press, unpainted

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
LISTEN = """
window.heard = [];
for (const Source of [AudioBufferSourceNode, OscillatorNode]) {
  const start = Source.prototype.start;
  Source.prototype.start = function (when) {
    heard.push(this.buffer ? (this.buffer.duration < 0.1 ? "click" : "swish") : "tone");
    start.call(this, when);
  };
}
"""
SPEED_OF_AN_ANIMATION = """async () => {
  const box = document.body.appendChild(document.createElement("div"));
  box.style.animation = "appear 60s";
  const [animation] = box.getAnimations();
  for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  return animation.playState === "finished" ? "finished" : animation.playbackRate;
}"""
PACED = "import('/static/shell/index.js').then((shell) => shell.paced(1000))"


def png(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = b"".join(b"\0" + bytes([y % 256, 120, 60]) * width for y in range(height))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return {"name": "scans.zip", "mimeType": "application/zip", "buffer": content.getvalue()}


def choose_files(page, files):
    part(page, "pictures").locator("input[accept]").set_input_files(files)


def close_dialogs(page):
    for _ in range(page.locator("dialog").count()):
        page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def take(page, key):
    page.locator(f'[data-key="{key}"]').first.click()


def test_notes_are_kept_for_each_seat_and_a_full_storage_is_told_of(toy_server, pages):
    page = pages(**SMALL_PHONE)
    table = toy_server.table("toy", {"hare": "human", "tortoise": "human"})
    sit_at(page, table)
    notes = page.get_by_role("textbox", name="My notes")

    def open_notes():
        press(page, "lift-curtain")
        press(page, "menu")
        press(page, "notes")

    open_notes()
    notes.fill("<b>She has no fennel</b>")
    assert serious_violations(page) == []
    page.reload()
    open_notes()
    expect(notes).to_have_value("<b>She has no fennel</b>")
    close_dialogs(page)
    take(page, "rest")
    open_notes()
    expect(notes).to_have_value("")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    notes.fill("Mine")
    expect(page.get_by_role("dialog")).to_contain_text("storage is full or blocked")


def test_the_action_dice_rattle_and_undoing_in_the_notes_takes_no_move_back(server, pages):
    page = unpainted(pages(sounds=True))
    page.add_init_script(LISTEN)
    table = server.table("wotr", {"free": "human", "shadow": "human"})
    sit_at(page, table, "free")
    press(page, "menu")
    press(page, "notes")
    page.keyboard.type("Moria")
    key = ""
    while not key.startswith("die:"):
        key = table.get()["decision"]["options"][0]["key"]
        version = table.choose(key)["version"]
    page.wait_for_function("() => heard.includes('click')")
    expect(page.locator('[data-action="undo"]')).to_be_enabled()
    page.keyboard.press("Control+z")
    expect(page.locator('[name="notes"]')).not_to_have_value("Moria")
    expect(page.locator(".status-line")).to_have_attribute("data-busy", "false")
    assert table.get()["version"] == version


def test_a_card_and_ones_move_are_heard_until_switched_off_and_the_pace_is_kept(toy_server, pages):
    page = pages(sounds=True, reduced_motion="no-preference")
    page.add_init_script(LISTEN)
    table = toy_server.table("toy", {"hare": "human", "tortoise": "human"})
    sit_at(page, table, "hare")
    take(page, "rest")
    expect(page.locator(".status-line")).to_have_attribute("data-state", "waiting")
    table.choose("draw")
    page.wait_for_function("() => heard.length > 2")
    assert page.evaluate("heard") == ["swish", "tone", "tone"]

    press(page, "menu")
    press(page, "preferences")
    page.get_by_label("Sounds").uncheck()
    for pace, speed, time in (("none", "finished", 1000), ("fast", 2, 500)):
        page.get_by_label("Pace of animation").select_option(pace)
        assert (page.evaluate(SPEED_OF_AN_ANIMATION), page.evaluate(PACED)) == (speed, time)
    page.reload()
    take(page, "draw")
    expect(page.locator(".status-line")).to_have_attribute("data-state", "waiting")
    assert page.evaluate(SPEED_OF_AN_ANIMATION) == 2
    assert page.evaluate("heard") == []


def test_a_zip_of_pictures_is_read_shown_and_removed_and_each_fault_is_named(server, pages):
    page = unpainted(pages(**SMALL_PHONE))
    page.goto(server.url)
    page.locator('[data-game="tcg"]').click()
    press(page, "preferences")
    choose_files(page, {"name": "x.zip", "mimeType": "application/zip", "buffer": b"no zip" * 9})
    expect(page.get_by_role("alert").first).to_contain_text("“x.zip” cannot be read as a zip")
    small = png(5, 7)
    files = {
        "Set 1/": b"",
        "Set 1/lotr01001.PNG": png(1000, 1400),
        "4_2.png": small,
        "1c003.png": small,
        "1C3.png": small,
        "11_4.png": small,
        "1C5.jpg": b"damaged",
        "1C6.png": bytes(21 * 2**20),
        "<b>.txt": b"",
        "__MACOSX/._1C7.png": b"",
    }
    choose_files(page, zipped(files))
    # The reprint 4C2 serves its first printing too.
    expect(part(page, "pictures")).to_contain_text("4 cards have your picture")
    expect(part(page, "pictures").locator(".fault")).to_have_text(
        [
            "A second file for the same card (1): 1C3.png",
            "No card of this game has that name (1): 11_4.png",
            "Cannot be read as a picture (1): 1C5.jpg",
            "Over 20 MB (1): 1C6.png",
            "Not a JPEG, PNG, WebP, GIF or AVIF file (1): <b>.txt",
        ]
    )
    assert page.locator(".modal-body").evaluate("box => box.scrollWidth <= box.clientWidth")

    builder = unpainted(page.context.new_page())
    builder.goto(f"{server.url}/games/tcg/decks")
    expect(builder.locator(".own-picture")).to_have_count(3)
    expect(builder.locator('[data-card="1R1"] img')).to_have_js_property("naturalHeight", 700)
    press(page, "drop-pictures")
    press(page, "confirm")
    expect(builder.locator(".own-picture")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "names", "entries"),
    [
        (
            "wotr",
            ["Free Character 01", "Wind from the West", "Strider, Dúnadan"],
            ["elven-cloaks", "wind-from-the-west", "strider-dunadan"],
        ),
        ("cardgame", ["Gimli", "path-bag-end"], ["gimli", "path-bag-end"]),
        ("five-armies", ["Blow the Horns", "bard"], ["blow-the-horns-2", "bard"]),
    ],
)
def test_a_folder_of_pictures_shows_on_each_games_cards(
    server, page, tmp_path, game, names, entries
):
    for name in names:
        (tmp_path / f"{name}.png").write_bytes(png(5, 7))
    unpainted(page).goto(server.url)
    page.locator(f'[data-game="{game}"]').click()
    press(page, "preferences")
    page.locator("input[webkitdirectory]").set_input_files(tmp_path)
    expect(part(page, "pictures")).to_contain_text("Cards found in the files")
    page.goto(f"{server.url}/games/{game}/reference")
    for entry in entries:
        expect(page.locator(f'[data-entry$=":{entry}"] img')).to_have_js_property("naturalWidth", 5)
