"""Ringtable as an installed app."""

from playwright.sync_api import expect

from tests.support.browser import serious_violations

_ICONS = """async (address) => {
  const {icons} = await (await fetch(address)).json();
  return Promise.all(icons.map(async ({src, sizes}) => {
    const picture = await createImageBitmap(await (await fetch(new URL(src, address))).blob());
    return [sizes, `${picture.width}x${picture.height}`];
  }));
}"""


def test_the_browser_accepts_the_manifest_and_its_icons(server, page):
    page.goto(f"{server.url}/games/wotr/reference")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["display"] == "kStandalone"
    assert found["manifest"]["startUrl"] == f"{server.url}/"
    assert dict(page.evaluate(_ICONS, found["url"])) == {"192x192": "192x192", "512x512": "512x512"}


def test_with_the_server_away_the_app_says_so_and_then_opens_the_same_address(own_server, pages):
    pages.allow("ERR_CONNECTION|ERR_FAILED")
    page = pages(locale="cs", service_workers="allow", viewport={"width": 360, "height": 640})
    page.goto(own_server.url)
    page.wait_for_load_state("networkidle")
    page.evaluate("navigator.serviceWorker.ready")
    own_server.kill()
    page.goto(f"{own_server.url}/?from=home#kept")
    expect(page.get_by_role("heading")).to_contain_text("Server je nedostupný")
    expect(page.locator("main")).not_to_have_css("border-top-left-radius", "0px")
    assert serious_violations(page) == []
    own_server.start()
    page.get_by_role("button", name="Zkusit znovu").click()
    expect(page.locator("#app")).not_to_be_empty()
    assert page.url == f"{own_server.url}/?from=home#kept"
