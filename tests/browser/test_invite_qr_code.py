import zxingcpp
from playwright.sync_api import expect

from pets.format.images import decode
from tests.browser.auditing import Audit
from tests.support.browser import sign_up
from tests.support.fighting import open_room


def test_the_qr_code_on_the_screen_reads_as_the_invite(site, visit):
    page = visit(site, reduced_motion="reduce")
    sign_up(page)
    open_room(page)
    page.get_by_role("button", name="QR code").click()
    picture = page.get_by_role("img", name="A QR code")
    picture.evaluate("(image) => image.decode()")
    for width, height in ((1280, 720), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        [code] = zxingcpp.read_barcodes(decode(page.screenshot()).convert("L"))
        assert code.text == page.url
        assert picture.bounding_box()["width"] > 0.9 * min(width, height)
    audit = Audit()
    audit(page, "QR code")
    assert not audit.faults
    page.keyboard.press("Escape")
    expect(picture).to_be_hidden()
