"""Clips, as real files: ffprobe reads them, and the browser plays them."""

import json
import shutil
import socket
import subprocess

import pytest
from django.template.loader import render_to_string
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from arena import engine
from tests.arena.game.bout import FORFEIT, random_round
from tests.support.browser import PHONE

pytestmark = pytest.mark.skipif(not shutil.which("ffprobe"), reason="No ffprobe on PATH. Install FFmpeg.")

FIGHT_A_ROUND = """
import secrets
from harness.factories import give_pet, make_user
from tests.support.rooms import room_of, win
users = [make_user(f"clip{secrets.token_hex(3)}") for _ in range(2)]
for user, pet in zip(users, Pet.objects.drawable().order_by("pk")):
    give_pet(user, pet)
round_ = win(room_of(*users, arena="ruins"), users[0], users[0])
# Hard bots take over, so that the round is longer than a clip.
round_.setup["fighters"] = [each | {"bot": 3} for each in round_.setup["fighters"]]
Round.objects.filter(pk=round_.pk).update(setup=round_.setup, log=b"")
pets = [each.pet for each in round_.fighters.all()]
result = [round_.get_absolute_url(), [[pet.name, pet.credited_author, pet.licence.name] for pet in pets]]
"""
NOTE_WRITING = """
window.written = [];
const {fillText} = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    written.push(text);
    fillText.call(this, text, ...rest);
};
"""
SHARE_SHEET = """
navigator.canShare = ({files}) => files.length === 1;
navigator.share = async ({files: [file]}) => { window.shared = [file.name, file.type]; };
"""
BROKEN_ENCODER = "VideoEncoder.prototype.encode = () => { throw new Error('Broken.'); };"
NO_H264 = """
const {isConfigSupported} = VideoEncoder;
VideoEncoder.isConfigSupported = async (config) =>
    config.codec.startsWith("avc") ? {supported: false} : isConfigSupported.call(VideoEncoder, config);
"""
OFFER = """async (tape) => {
    const {offerClips} = await import("/static/arena/clips/offer.js");
    const root = document.querySelector("[data-battle]");
    root.toggleAttribute("data-live");
    root.querySelector("[data-recap]").hidden = false;
    window.tape = tape;
    offerClips(root, () => window.tape);
}"""
STATS = {"power": 50, "speed": 50, "defense": 50, "stamina": 50}
HARD_BOTS = [{"stats": STATS, "bot": 3, "move": move} for move in ("slam", "hook", "ram", "fireball")]


@pytest.fixture(scope="module")
def fought(site):
    """A replay's path, and each of its pets' name, artist and licence."""
    return site.python(FIGHT_A_ROUND)


@pytest.fixture
def replay(site, visit, fought):
    def open_replay(script="", host="127.0.0.1", **options):
        page = visit(site, "/livez", **options)
        page.add_init_script(script)
        page.goto(site.url.replace("127.0.0.1", host) + fought[0])
        page.locator("[data-battle][data-phase]").wait_for()
        return page

    return open_replay


@pytest.fixture
def recap(site, visit):
    """A bare recap whose round is in the page, as in practice."""

    def open_recap(tape, script="", **options):
        sheets = "".join(
            f'<link rel="stylesheet" href="/static/css/{name}.css">' for name in ("site", "battle")
        )
        battle = render_to_string("arena/_battle.html", {"actions": "arena/battle/_clip.html"})
        page = visit(site, "/livez", **options)
        page.add_init_script(script)
        page.route(
            "**/recap",
            lambda route: route.fulfill(
                body=f"<!doctype html>{sheets}{battle}", content_type="text/html; charset=utf-8"
            ),
        )
        page.goto("/recap")
        page.evaluate(OFFER, tape)
        return page

    return open_recap


def tape_of(rules):
    """Its first pet was taken down before the tape was made, and its second since."""
    setup, log = {"seed": 3, "map": "crater", "fighters": HARD_BOTS}, []
    if rules == 1:
        setup, mashing = random_round(1)
        log = [entry for entry in mashing if entry[2] != FORFEIT]
    cast = [
        {"handle": f"player{slot}", "pet": "Ant", "sheet": None, "bot": 0}
        for slot in range(len(setup["fighters"]))
    ]
    cast[1] |= {"sheet": "/media/pets/battle/gone.webp", "credit": {"artist": "Gone", "licence": "MIT"}}
    return {"rules": rules, "setup": setup, "log": log, "cast": cast}


def saved(page, press):
    with page.expect_download(timeout=120_000) as download:
        press()
    return download.value


def check(download, codec):
    """It is six seconds of that codec, with no frame that cannot be decoded."""
    entries = "stream=codec_name,nb_read_frames:format=duration,size"
    command = ["ffprobe", "-v", "error", "-count_frames", "-of", "json", "-show_entries", entries]
    done = subprocess.run([*command, download.path()], capture_output=True, text=True, check=True)
    found = json.loads(done.stdout)
    [stream] = found["streams"]
    assert (done.stderr, stream["codec_name"]) == ("", codec)
    assert int(stream["nb_read_frames"]) == (75 if codec == "gif" else 180)
    assert float(found["format"]["duration"]) == pytest.approx(6, abs=0.1)
    assert 20_000 < int(found["format"]["size"]) < 8_000_000


def test_one_tap_saves_a_video_that_plays_and_credits_the_artists(site, replay, fought):
    page = replay(NOTE_WRITING)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")
    assert not any(name in loaded for name in ("/maker-", "/video-", "/gif-worker-"))
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    download = saved(page, page.get_by_role("button", name="Make a clip").dblclick)
    assert download.suggested_filename.endswith(".mp4")
    check(download, "h264")
    expect(page.locator("[data-clip-status]")).to_contain_text("Saved to your downloads")
    video = page.locator("[data-clip-screen] video")
    expect(video).to_have_js_property("videoWidth", 720)
    expect(video).not_to_have_js_property("currentTime", 0)
    written = " ".join(page.evaluate("written"))
    for words in ("Codex Arena", f"127.0.0.1:{site.port}", *(word for pet in fought[1] for word in pet)):
        assert words in written

    page.get_by_label("GIF").check()
    page.get_by_label("Moment", exact=True).fill("1")
    expect(page.locator("[data-clip-time]")).to_have_text("0:01–0:07")
    expect(page.locator("[data-clip-status]")).to_contain_text("Your clip is ready")
    assert len(downloads) == 1
    moved = saved(page, page.get_by_role("button", name="Save").click)
    assert moved.suggested_filename == "codex-arena-0m01s.gif"


def test_a_site_on_plain_http_makes_a_gif_that_moves(replay):
    page = replay(host=f"{socket.gethostname().partition('.')[0].lower()}.lan", reduced_motion="reduce")
    download = saved(page, page.get_by_role("button", name="Make a clip").click)
    check(download, "gif")
    expect(page.get_by_label("Video")).to_be_disabled()
    expect(page.locator("[data-clip-screen] img")).to_have_js_property("naturalWidth", 480)
    with Image.open(download.path()) as gif:
        first = gif.convert("RGB")
        gif.seek(40)
        assert max(ImageStat.Stat(ImageChops.difference(first, gif.convert("RGB"))).mean) > 0.5


def test_a_phone_closes_halfway_and_then_shares_from_the_recap(replay):
    page = replay(SHARE_SHEET, **PHONE)
    page.on("download", lambda _: pytest.fail("A phone with a share sheet downloads nothing by itself."))
    page.get_by_role("button", name="Make a clip").tap()
    page.locator("[data-clip-progress][value]").wait_for()
    page.keyboard.press("Escape")
    expect(page.locator(".battle")).to_have_count(1)
    position = page.get_by_label("Position")
    position.fill(position.get_attribute("max"))
    page.get_by_role("button", name="Clip", exact=True).tap()
    page.get_by_role("button", name="Share").tap(timeout=120_000)
    assert page.evaluate("shared")[1] == "video/mp4"
    assert page.locator("[data-clip-dialog]").evaluate(
        "(dialog) => dialog.scrollWidth <= dialog.clientWidth && dialog.scrollHeight <= dialog.clientHeight"
    )


@pytest.mark.parametrize(
    ("rules", "script", "codec"), [(1, BROKEN_ENCODER, "gif"), (2, NO_H264, "vp8")], ids=["1", "2"]
)
def test_old_rules_lost_art_and_a_poor_encoder_still_give_a_clip_of_a_knockout(recap, rules, script, codec):
    tape = tape_of(rules)
    page = recap(tape, script + NOTE_WRITING)
    check(saved(page, page.get_by_role("button", name="Clip").click), codec)
    assert ("here is a GIF" in page.locator("[data-clip-status]").inner_text()) == (codec == "gif")
    assert "Gone" not in " ".join(page.evaluate("written"))
    start = 180 + 60 * float(page.get_by_label("Moment").input_value())
    outs = [each.out_tick for each in engine.replay(rules, tape["setup"], tape["log"]).fighters]
    assert any(start < tick < start + 360 for tick in outs if tick)


def test_a_clip_that_cannot_be_made_says_why_and_the_next_round_closes_it(recap):
    page = recap(None)
    status, again = page.locator(".clip-status"), page.get_by_role("button", name="Try again")
    page.route("**/maker-*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Clip").click()
    expect(status).to_contain_text("Check your connection", use_inner_text=True)
    again.click()
    expect(status).to_contain_text("has not judged this round yet")
    page.route("**/rounds/void?*", lambda route: route.fulfill(status=410))
    page.evaluate("window.tape = 'void'")
    again.click()
    expect(status).to_contain_text("This round is void")
    page.route("**/gif-worker-*", lambda route: route.abort())
    page.evaluate("(tape) => { window.tape = tape; delete window.VideoEncoder; }", tape_of(2))
    again.click()
    expect(page.locator("[data-clip-status]")).to_contain_text("could not be made")
    page.evaluate("document.querySelector('[data-recap]').hidden = true")
    expect(page.locator("[data-clip-dialog]")).to_be_hidden()
