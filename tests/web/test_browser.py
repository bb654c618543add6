"""What a listener does, in real Chromium."""

import pytest
from playwright.sync_api import expect

from mixwright.app.runs import get_run
from mixwright.store.pairs import all_pairs
from tests.builders import stock, track
from tests.importing.sheets import net, net_row

MARKUP = "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>"


def ask(tab, words):
    tab.goto("/")
    tab.get_by_label("Your request").fill(words)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")


def press(tab, name):
    with tab.expect_navigation():
        tab.get_by_role("button", name=name).click()


def titles(tab):
    return tab.locator(".tracks .title").all_inner_texts()


def test_from_an_empty_library_to_a_playlist_in_spotify_and_back(spotify, tab, workspace):
    tab.goto("/")
    expect(tab.get_by_role("heading", level=1)).to_have_text("Start with your music")
    export = net(*(net_row(number, artists=f"Band {number}") for number in range(12)))
    dropped = tab.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'Liked.csv')); return d }",
        export,
    )
    tab.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(tab.get_by_role("status")).to_contain_text("Imported 12 tracks.")
    spotify.add(*workspace.library().tracks(range(12)))

    ask(tab, "30 songs, max 1 per artist")
    expect(tab.get_by_role("heading", name="No playlist can obey all of this")).to_be_visible()
    press(tab, "12 tracks")
    assert len(titles(tab)) == 12

    tab.get_by_label("Change it in words").fill("make it 5 songs")
    press(tab, "Refine")
    expect(tab.get_by_role("region", name="Understood as")).to_contain_text("5 tracks")
    run = get_run(workspace)
    assert titles(tab) == [each.title for each in run.tracks]
    assert not spotify.playlists

    press(tab, "Save to Spotify")
    expect(tab.get_by_role("status")).to_contain_text("5 added")
    (playlist,) = spotify.playlists.values()
    assert playlist.uris == [each.uri for each in run.tracks]

    tab.goto(f"/runs/{run.id}")
    press(tab, "Undo the save")
    assert playlist.uris == []


def test_swap_drop_and_keep_by_keyboard(shelf, tab):
    ask(tab, "6 songs")
    first = titles(tab)
    tab.keyboard.press("ArrowDown")
    tab.keyboard.press("ArrowDown")
    with tab.expect_navigation():
        tab.keyboard.press("s")
    swapped = titles(tab)
    assert len(swapped) == 6 and set(first) - set(swapped) == {first[1]}

    expect(tab.locator(".tracks li:focus .tag")).to_have_text("added")
    tab.locator("#track-2").focus()
    with tab.expect_navigation():
        tab.keyboard.press("d")
    dropped = titles(tab)
    assert dropped == swapped[:1] + swapped[2:]

    expect(tab.locator("#track-2")).to_be_focused()
    for key in ("k", "ArrowDown", "k"):
        tab.keyboard.press(key)
    press(tab, "Keep these and replace the rest")
    assert len(titles(tab)) == 5 and set(titles(tab)) & set(dropped) == set(dropped[1:3])


def test_the_page_works_without_its_script(browser, page, tmp_path):
    export = tmp_path / "Liked.csv"
    export.write_text(net(*(net_row(number, artists=f"Band {number}") for number in range(5))))
    with browser.new_context(base_url=page.url, java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto("/")
        tab.locator("[type=file]").set_input_files(export)
        press(tab, "Import")
        tab.get_by_label("Your request").fill("3 songs")
        press(tab, "Make playlist")
        tab.get_by_text("Export", exact=True).click()
        with tab.expect_download() as download:
            tab.get_by_role("link", name="M3U8").click()
        assert download.value.path().read_text().count("#EXTINF") == 3


def test_rating_by_keyboard(scene, tab, cli):
    scene.create("--max", "4")
    tab.goto("/mix")
    press(tab, "Add today's picks")
    expect(tab.get_by_role("heading", name="Today's picks")).to_be_visible()
    shown = titles(tab)
    for key in ("ArrowDown", "l", "l", "d", "k", "ArrowUp", "ArrowUp", "c"):
        tab.keyboard.press(key)
    expect(tab.get_by_role("region", name="Like rate")).to_contain_text("50% liked (1 of 2")
    expect(tab.locator(".picks [aria-pressed=true]")).to_have_text(["Like", "Dislike", "Knew it"])
    stored = {one["title"]: one["verdict"] for one in cli("rate", "--all", "--json").json["tracks"]}
    assert [stored[title] for title in shown] == ["like", None, "dislike", "knew"]


def test_blind_labelling_by_keyboard(pairs, tab, workspace):
    tab.goto("/label")
    seen = []
    for key in "asbt":
        seen.append(tab.get_by_role("heading", level=1).text_content())
        assert "solver" not in tab.content() and "greedy" not in tab.content()
        with tab.expect_navigation():
            tab.keyboard.press(key)
    assert seen == ["mood 0", "mood 1", "mood 2", "mood 1"]
    expect(tab.get_by_role("heading", level=1)).to_have_text("All 3 pairs labelled")
    with workspace.store.reading() as db:
        assert [pair.owner for pair in all_pairs(db)] == ["a", "tie", "b"]


def test_markup_in_a_track_stays_text(workspace, tab):
    stock(workspace, [track(MARKUP, MARKUP, energy=0.5, genres=(MARKUP,))])
    ask(tab, "1 song")
    assert titles(tab) == [MARKUP]
    expect(tab.locator("main img, main script")).to_have_count(0)


def test_an_oversized_upload_is_refused_before_it_is_sent(tab, monkeypatch):
    monkeypatch.setattr("mixwright.web.limits.UPLOAD_BYTES", 10)
    tab.goto("/library")
    tab.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"x" * 11})
    expect(tab.get_by_role("alert")).to_contain_text("An upload holds at most")


def test_a_form_on_another_site_writes_nothing_even_with_the_token(shelf, tab, page, cli):
    fields = f'<input name="token" value="{page.token}"><input name="words" value="3 songs">'
    elsewhere = page.url.replace("127.0.0.1", "localhost") + "/elsewhere"
    form = f'<form method="post" action="{page.url}/make">{fields}<button>Go</button></form>'
    tab.route(elsewhere, lambda route: route.fulfill(content_type="text/html", body=form))
    tab.goto(elsewhere)
    press(tab, "Go")
    assert "did not come from the page itself" in tab.content()
    assert cli("runs", "--json").json["runs"] == []


def test_every_page_fits_a_phone(scene, pairs, tab, page):
    scene.create()
    scene.run()
    made = [page.make(words).path for words in ("5 songs", "900 songs", "no " + "w" * 200)]
    tab.set_viewport_size({"width": 340, "height": 700})
    for path in ("/", "/runs", "/library", "/mix", "/label", "/nowhere", *made):
        tab.goto(path)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 340, path


@pytest.mark.parametrize(("scheme", "is_light"), [("light", True), ("dark", False)])
def test_it_follows_the_system_colours(tab, scheme, is_light):
    tab.emulate_media(color_scheme=scheme)
    tab.goto("/")
    red = tab.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/))")
    assert (red > 128) == is_light
