import pytest

from foundation.errors import Refusal
from harness.factories import make_pet
from moderation import decisions, reports
from moderation.models import AuditEntry, Report
from moderation.views import REPORTS
from tests.support.submitting import signed_in

PATH = "/pets/mochi/report"


@pytest.fixture
def pet(db):
    return make_pet("mochi")


def test_an_artist_with_no_account_can_report_and_it_hides_nothing(client, pet):
    form = {"kind": "copied", "details": "Mine:\r\nhttps://example.com/art", "contact": "ada@example.com"}
    assert "Report Mochi" in client.get(PATH).text
    assert [client.post(PATH, form).url for _ in range(2)] == ["/pets/mochi"] * 2
    report = Report.objects.open().get()
    assert (report.reporter, report.details) == (None, "Mine:\nhttps://example.com/art")
    assert report.pet.is_public


def test_a_players_report_names_the_account(pet, alice):
    signed_in(alice).post(PATH, {"kind": "likeness"})
    assert Report.objects.get().reporter == alice


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({}, "Choose what is wrong"),
        ({"kind": "copied"}, "Add a few words"),
        ({"kind": "abuse", "details": "x" * 2001}, "at most 2000"),
        ({"kind": "abuse", "contact": "a@b.com\nBcc: c@d.com"}, "valid email"),
    ],
)
def test_an_incomplete_report_says_what_is_missing(client, pet, form, complaint):
    refused = client.post(PATH, form)
    assert refused.status_code == 400
    assert complaint in refused.text
    assert not Report.objects.exists()


def test_a_hidden_pet_has_no_report_page(client, db):
    make_pet("mochi", status="pending_review")
    assert client.get(PATH).status_code == client.post(PATH, {"kind": "abuse"}).status_code == 404


def test_reports_are_rate_limited_and_the_text_is_kept(client, pet):
    for number in range(REPORTS.allowed + 1):
        last = client.post(PATH, {"kind": "abuse", "details": f"Complaint {number}"})
    assert (last.status_code, Report.objects.count()) == (429, REPORTS.allowed)
    assert f"Complaint {REPORTS.allowed}" in last.text


def test_a_takedown_upholds_the_reports_and_tells_who_left_an_address(pet, moderator, committed, mailoutbox):
    reports.file_report(pet, kind="copied", contact="ada@example.com")
    reports.file_report(pet, kind="abuse")
    with committed():
        decisions.take_down(pet, moderator, reason="Copied")
    assert [report.status for report in Report.objects.all()] == ["upheld", "upheld"]
    [mail] = mailoutbox
    assert mail.to == ["ada@example.com"]
    assert "took it down" in mail.body


def test_dismissing_is_audited_once_and_keeps_the_note_private(pet, moderator, committed, mailoutbox):
    report = reports.file_report(pet, kind="abuse", contact="ada@example.com")
    with committed():
        reports.dismiss(report, moderator, reason="A serial complainer")
    with pytest.raises(Refusal, match="already closed"):
        reports.dismiss(report, moderator)
    assert AuditEntry.objects.get(pet=pet).reason == "A serial complainer"
    assert "serial" not in mailoutbox[0].body


def test_a_report_that_was_begun_before_a_withdrawal_is_filed(client, pet):
    was_public = client.get(PATH).context["was_public"]
    pet.status = "withdrawn"
    pet.save()
    assert client.post(PATH, {"kind": "abuse", "was_public": was_public}).status_code == 302
    assert Report.objects.get().pet == pet


def test_a_reporter_is_told_in_their_accounts_language_or_else_in_english(
    pet, moderator, bob, committed, mailoutbox
):
    bob.language = "es"
    bob.save()
    for reporter in (bob, None):
        with committed():
            filed = reports.file_report(pet, kind="abuse", contact="who@example.com", reporter=reporter)
            reports.dismiss(filed, moderator)
    assert ["Tu denuncia" in mail.subject for mail in mailoutbox] == [True, False]
