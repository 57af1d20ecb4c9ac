import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from harness.factories import make_pet, make_user
from moderation import decisions, reports
from moderation.models import Report, ReportedSheet
from pets.files import read_file
from pets.models import BlockedSheet, Pet, SkippedPet
from tests.support.submitting import send_pet, signed_in

PETS, REPORTS = "/admin/pets/pet/", "/admin/moderation/report/"


def begin(desk, path, action, rows):
    """Choose a bulk action. Returns its page's address, and the hidden fields on that page."""
    url = desk.post(path, {"action": action, "_selected_action": [row.pk for row in rows]}).url
    return url, dict(re.findall(r'name="(seen-\d+)" value="(\w*)"', desk.get(url).text))


def decide(desk, path, action, rows, **fields):
    url, seen = begin(desk, path, action, rows)
    return desk.post(url, seen | fields, follow=True)


def statuses():
    return list(Pet.objects.order_by("pk").values_list("status", flat=True))


def test_each_queue_is_counted_and_lists_its_own_pets(desk, moderator):
    long_ago = timezone.now() - timedelta(days=8)
    finding = {"code": "stray", "message": "Stray pixels in row 3"}
    pending = [make_pet(status="pending_review", findings=[finding]) for _ in range(3)]
    unknown, new, old = make_pet(status="unknown_provenance"), make_pet(), make_pet(added_at=long_ago)
    approved = make_pet(status="pending_review", added_at=long_ago)
    decisions.approve(approved, moderator)
    reports.file_report(old, kind="abuse")

    counts = re.findall(r"<b>(\d+)</b> ([\w -]+)", desk.get("/admin/").text)

    assert counts == [
        ("3", "Pending review"),
        ("1", "Unknown provenance"),
        ("2", "Recently published"),
        ("1", "Reports"),
        ("0", "Chat reports"),
        ("0", "Name reports"),
        ("0", "One-sided gains"),
    ]
    for queue, pets in {"pending": pending, "provenance": [unknown], "recent": [approved, new]}.items():
        page = desk.get(PETS, {"queue": queue})
        assert list(page.context["cl"].result_list) == pets
        assert pets[0].strip_url in page.text
        assert ("Stray pixels in row 3" in page.text) == (queue == "pending")


@pytest.mark.parametrize("path", [PETS, REPORTS, "/admin/moderation/auditentry/", "/admin/accounts/user/"])
def test_a_longer_list_takes_no_more_queries(desk, moderator, alice, path):
    def queries_after_adding(count):
        for _ in range(count):
            reports.dismiss(reports.file_report(make_pet(publisher=alice), kind="abuse"), moderator)
        with CaptureQueriesContext(connection) as queries:
            assert desk.get(path).status_code == 200
        return len(queries)

    queries_after_adding(0)  # the header's counts are now cached
    assert queries_after_adding(1) == queries_after_adding(5)


def test_every_decision_can_be_made_in_bulk_and_returns_to_its_queue(desk):
    first, second, third = (make_pet(status="pending_review", license="") for _ in range(3))
    done = decide(desk, f"{PETS}?queue=pending", "reject", [second, third], reason="Blurry")
    assert done.redirect_chain == [(f"{PETS}?queue=pending", 302)]
    decide(desk, PETS, "approve", [first, second], licence="MIT")
    assert statuses() == ["published", "published", "rejected"]
    decide(desk, PETS, "take_down", [first, third], reason="Copied")
    assert statuses() == ["taken_down", "published", "taken_down"]
    decide(desk, PETS, "restore", [first, third])
    assert statuses() == ["published", "published", "rejected"]


def test_one_refusal_in_a_bulk_spares_the_rest_and_keeps_the_form(desk):
    licensed, unlicensed = (
        make_pet(status="pending_review"),
        make_pet("bare", status="pending_review", license=""),
    )
    page = decide(desk, PETS, "approve", [licensed, unlicensed], reason="Welcome")
    assert statuses() == ["published", "pending_review"]
    assert "Bare has no licence" in page.text
    assert [row for row, _ in page.context["rows"]] == [unlicensed]
    assert "Welcome" in page.text


@pytest.mark.parametrize("decision", ["approve", "reject", "take_down"])
def test_a_pet_that_was_replaced_under_the_moderators_eyes_is_not_decided_on(desk, alice, decision):
    pet = send_pet(alice)
    url, seen = begin(desk, PETS, decision, [pet])
    send_pet(alice, 1, replacing=pet)
    assert (
        "was changed after you opened this page"
        in desk.post(url, seen | {"licence": "MIT", "reason": "Seen"}).text
    )
    assert statuses() == ["pending_review"]


def test_a_bulk_approval_fills_gaps_and_overwrites_nothing(desk):
    stated = [
        ("MIT", ""),
        ("CC-BY-4.0", "By Ada"),
        ("Custom-free-use", ""),
        ("", ""),
        ("Unknown-private-review", "By Bo"),
    ]
    pets = [make_pet(status="pending_review", license=each, attribution=text) for each, text in stated]
    decide(desk, PETS, "approve", pets, licence="CC0-1.0", attribution="Ours", overwrite="on")
    assert list(Pet.objects.public().order_by("pk").values_list("license", "attribution")) == [
        ("MIT", ""),
        ("CC-BY-4.0", "By Ada"),
        ("Custom-free-use", "Ours"),
        ("CC0-1.0", "Ours"),
        ("CC0-1.0", "By Bo"),
    ]


def test_one_pets_stated_licence_is_replaced_only_on_purpose(desk):
    pet = make_pet(status="pending_review", license="MIT")
    assert "states MIT" in decide(desk, PETS, "approve", [pet], licence="CC0-1.0").text
    assert statuses() == ["pending_review"]
    decide(desk, PETS, "approve", [pet], licence="CC0-1.0", overwrite="on")
    assert Pet.objects.public().get().license == "CC0-1.0"


@pytest.mark.parametrize("decision", ["uphold", "dismiss"])
def test_a_report_is_not_decided_on_after_its_pet_was_replaced_unseen(desk, alice, decision):
    pet = send_pet(alice, license="MIT")
    url, seen = begin(desk, REPORTS, decision, [reports.file_report(pet, kind="abuse")])
    new = send_pet(alice, 1, replacing=pet, license="MIT")
    again = desk.post(url, seen | {"reason": "Seen"}).text
    assert "was changed after you opened this page" in again
    assert new.battle_sheet_url in again
    assert (statuses(), BlockedSheet.objects.count(), Report.objects.get().status) == (
        ["published"],
        0,
        "open",
    )


def test_a_takedown_shows_the_reported_art_that_it_will_block_and_who_has_it_now(desk, alice):
    pet = send_pet(alice, license="MIT")
    report, art = reports.file_report(pet, kind="abuse"), read_file(pet.battle_sheet.name)
    send_pet(alice, 1, replacing=pet, license="MIT")
    send_pet(alice, 0, "Moved", license="MIT")
    for path in (f"{REPORTS}uphold/?ids={report.pk}", f"{PETS}take_down/?ids={pet.pk}"):
        page = desk.get(path).text
        [picture] = set(re.findall(r"/admin/[\w/]+\.webp", page))
        assert desk.get(picture).content == art
        assert ">Moved</a>" in page
    assert signed_in(alice).get(picture).status_code == 302
    assert signed_in(make_user("clerk", is_staff=True)).get(picture).status_code == 403
    decide(desk, REPORTS, "uphold", [report], reason="Abuse")
    assert (statuses(), ReportedSheet.objects.count()) == (["taken_down"] * 2, 0)


def test_a_button_from_before_a_replacement_leads_to_a_warning(desk, alice):
    pet = send_pet(alice)
    button = unescape(re.search(r'href="([^"]*/approve/[^"]*)"', desk.get(f"{PETS}{pet.pk}/change/").text)[1])
    assert "was changed" not in desk.get(button).text
    send_pet(alice, 1, replacing=pet)
    assert "was changed" in desk.get(button).text


def test_a_decision_page_names_the_pets_with_the_same_sheet(desk):
    pet, twin = make_pet(pixel_hash="same"), make_pet("twin", pixel_hash="same")
    assert f'{PETS}{twin.pk}/change/">Twin</a> (published)' in desk.get(f"{PETS}take_down/?ids={pet.pk}").text


def test_reports_are_upheld_or_dismissed_from_their_queue(desk):
    guilty, innocent = make_pet(), make_pet()
    filed = [reports.file_report(guilty, kind=kind) for kind in ("abuse", "copied")]
    assert "Upheld: 2 reports" in decide(desk, REPORTS, "uphold", filed, reason="Abuse").text
    decide(desk, REPORTS, "dismiss", [reports.file_report(innocent, kind="abuse")])
    assert statuses() == ["taken_down", "published"]
    assert not Report.objects.open().exists()


def test_strangers_text_stays_text_and_no_page_needs_inline_code(desk, moderator, alice):
    markup = "<img src=x>"
    pet = make_pet(
        name=markup, author=markup, description=markup, publisher=alice, findings=[{"message": markup}]
    )
    report = reports.file_report(pet, kind="other", details=markup)
    reports.dismiss(reports.file_report(pet, kind="abuse"), moderator, reason=markup)
    for path in (
        *("/admin/", PETS, f"{PETS}{pet.pk}/change/", f"{PETS}take_down/?ids={pet.pk}"),
        *(REPORTS, f"{REPORTS}{report.pk}/change/", f"{REPORTS}dismiss/?ids={report.pk}"),
        *("/admin/moderation/auditentry/", f"/admin/accounts/user/{alice.pk}/change/"),
    ):
        page = desk.get(path).text
        assert "&lt;img src=x&gt;" in page, path
        assert not re.search(r"<img src=x>|<style|<script(?![^>]*\bsrc=)", page), path


@pytest.mark.parametrize("query", ["", "ids=x,²,99999999999999999999", "ids=0&next=//elsewhere.example"])
def test_a_decision_about_nothing_returns_to_the_list(desk, query):
    assert desk.get(f"{PETS}approve/?{query}").url == PETS


def test_even_a_superuser_changes_a_pet_only_by_a_decision(superuser):
    boss, pet = signed_in(superuser), make_pet()
    for path in ("add/", f"{pet.pk}/change/", f"{pet.pk}/delete/"):
        assert boss.post(PETS + path, {"status": "taken_down"}).status_code == 403


@pytest.mark.parametrize(
    ("address", "status"),
    [
        (f"{PETS}?queue=pending&status__exact=published&license=MIT", 200),
        ("/admin/moderation/auditentry/?at__gte=2026-01-01+00:00:00%2B00:00&at__lt=2026-01-08T00:00Z", 200),
        (f"{PETS}?license=%00", 400),
        (f"{PETS}?id__in={'9' * 30}", 400),
        (f"{PETS}?license__regex=(", 400),
        ("/admin/pets/mirrorrun/?outcome__exact=%00", 400),
    ],
)
def test_a_list_takes_its_own_filters_and_no_others(desk, address, status):
    assert desk.get(address).status_code == status


def test_a_moderator_can_have_a_skipped_sheet_fetched_again(desk):
    skipped = SkippedPet.objects.create(upstream_id="dewey", sheet_url="/dewey.webp", reason="Damaged")
    desk.post(f"/admin/pets/skippedpet/{skipped.pk}/delete/", {"post": "yes"})
    assert not SkippedPet.objects.exists()
