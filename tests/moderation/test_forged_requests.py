"""Staff can edit any address or form. Whatever they send, no admin page may answer with a server error."""

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.urls import reverse

from accounts.onboarding import onboard
from harness.factories import make_pet
from moderation import decisions, reports
from pets.models import Draft, MirrorRun, SkippedPet
from tests.support.submitting import signed_in

HUGE, NUL, BAD_URL = "9" * 30, "\0", "//["
PAGES = sorted(admin.site._registry.values(), key=lambda page: page.opts.label_lower)


@pytest.fixture
def boss(superuser, alice):
    """A superuser's browser, on a site with a row in most lists."""
    onboard(alice)
    reports.file_report(make_pet(status="pending_review", publisher=alice), kind="abuse")
    decisions.take_down(make_pet(), superuser, reason="Copied")
    SkippedPet.objects.create(upstream_id="dewey", reason="Damaged", run=MirrorRun.objects.create())
    EmailAddress.objects.create(user=alice, email=alice.email)
    SocialAccount.objects.create(user=alice, provider="google", uid="1")
    return signed_in(superuser)


def server_errors(client, requests):
    """Each request is (path, query) or (path, query, form), and leaves the database as it was."""
    errors = []
    for path, query, *form in requests:
        with transaction.atomic():
            try:
                send = client.post if form else client.get
                assert send(path, *form, query_params=query).status_code < 500
            except Exception as error:
                errors.append(f"{(path, query, form)!r:.170}: {error!r:.100}")
            transaction.set_rollback(True)
    return errors


def forged_lists(page, base):
    yield base, {"q": "a " * 1200}
    yield base, {"q": "a" * 60_000}
    yield base, {"q": f'" {HUGE}', "o": f"0.-1.x.99.{len(page.list_display)}", "_facets": "1", "_popup": "1"}
    for query in ({"p": HUGE}, {"_to_field": NUL}, {"id__in": HUGE}, {"id__regex": "("}, {"id__range": "1"}):
        yield base, query
    for each in page.list_filter:
        name = getattr(each, "parameter_name", each)
        for junk in (NUL, HUGE):
            yield base, {f"{name}__exact": junk}
        yield base, {f"{name}__gte": "0001-01-01T00:00+14:00"}
        yield base, {f"{name}__lt": "9999-12-31T23:59-14:00"}
        yield base, {f"{name}__isnull": "x"}


def forged_rows(page, base, pk):
    for end in ("change/", "history/", "delete/"):
        yield f"{base}{HUGE}/{end}", {}
        yield f"{base}%00/{end}", {"_to_field": "id"}
        yield f"{base}{pk}/{end}", {"_changelist_filters": BAD_URL}, {"post": "yes", "_saveasnew": "1"}
    yield f"{base}{pk}/history/", {"_changelist_filters": BAD_URL, "p": HUGE}
    yield f"/admin/r/{ContentType.objects.get_for_model(page.model).pk}/{HUGE}/", {}


def forged_forms(page, base, pk, request):
    if not page.has_change_permission(request):
        return
    valid = {
        "name": "N",
        "email": "a@example.com",
        "user": request.user.pk,
        "provider": "google",
        "uid": "2",
        "extra_data": "{}",
    }
    fields = page.get_form(request).base_fields
    yield f"{base}add/", dict.fromkeys(fields, HUGE)
    yield f"{base}{pk}/change/", {}, valid | {"extra_data": '"\\u0000"'}
    for name in fields:
        yield f"{base}{pk}/change/", {}, valid | {name: HUGE}
    yield f"{base}add/", {}, valid | {"_popup": "1", "_to_field": "id"}


def forged_actions(page, base, pk, request):
    for action in [*page.get_actions(request), "nothing"]:
        for junk in ("x", HUGE):
            yield base, {}, {"action": action, "_selected_action": [pk, junk]}
        for index in ("x", HUGE):
            yield base, {}, {"action": action, "_selected_action": pk, "index": index, "select_across": "1"}
    for decision in getattr(page, "decisions", ()):
        yield f"{base}{decision.name}/", {"ids": f"{pk},{HUGE},٣", "next": BAD_URL, "seen": "x"}
        yield f"{base}{decision.name}/", {"next": "/\r\n" + "x" * 20_000}
        yield f"{base}{decision.name}/", {"ids": pk}, dict.fromkeys(decision.form.base_fields, NUL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.opts.label_lower)
def test_no_forged_request_breaks_a_models_pages(boss, page):
    base = reverse(f"admin:{page.opts.app_label}_{page.opts.model_name}_changelist")
    request = boss.get(base).wsgi_request
    pk = page.model._default_manager.values_list("pk", flat=True).first() or 1
    requests = [
        *forged_lists(page, base),
        *forged_rows(page, base, pk),
        *forged_forms(page, base, pk, request),
        *forged_actions(page, base, pk, request),
    ]
    errors = server_errors(boss, requests)
    assert not errors, "\n".join(errors)


def test_no_forged_request_breaks_the_admins_other_pages(boss, client):
    field = {"app_label": "pets", "model_name": "pet", "field_name": "publisher"}
    requests = [
        *(
            ("/admin/autocomplete/", field | {name: junk})
            for name in (*field, "term", "page")
            for junk in (NUL, HUGE)
        ),
        ("/admin/autocomplete/", field | {"term": "a " * 1200}),
        *((f"/admin/r/{junk}/1/", {}) for junk in ("x", "%00", HUGE)),
        (f"/admin/moderation/report/sheets/{HUGE}.webp", {}),
        ("/admin/pets/mirrorrun/sync/", {}, {}),
        ("/admin/%00", {}),
        ("/admin/jsi18n/", {"language": NUL}),
        ("/admin/logout/", {}, {"next": BAD_URL}),
    ]
    errors = server_errors(boss, requests)
    assert not errors, "\n".join(errors)
    assert server_errors(client, [("/admin/login/", {"next": junk}) for junk in (BAD_URL, NUL, "x")]) == []


def test_view_on_site_gives_away_no_address_that_the_admin_does_not_show(desk):
    def view_on_site(row):
        return desk.get(f"/admin/r/{ContentType.objects.get_for_model(row).pk}/{row.pk}/")

    assert view_on_site(make_pet("mochi")).url.endswith("/pets/mochi")
    assert view_on_site(Draft.objects.create()).status_code == 404
