import pytest
from django.test import Client
from django.utils import translation

from accounts.models import User
from accounts.wallets.lamports import SOL, format_sol
from harness.factories import make_pet
from tests.accounts.pages import sign_up

pytestmark = pytest.mark.django_db


def speaking(language):
    return Client(headers={"Accept-Language": language})


def test_the_labels_and_errors_of_allauth_and_django_are_translated():
    form = sign_up(speaking("zh-CN"), "王小明", "nowhere", password1="123").context["form"]
    with translation.override("zh-hans"):
        words = [str(each) for field in form for each in (field.label, *field.errors)]
    assert len(words) >= 6
    assert [each for each in words if each.isascii()] == []


def test_a_mail_is_in_the_language_of_its_recipient_and_not_of_whoever_asked(mailoutbox):
    sign_up(speaking("es"))
    assert User.objects.get().language == "es"
    speaking("zh-CN").post("/auth/reset", {"email": "newt@example.com"})
    assert [mail.subject.removeprefix("[Codex Arena] ") for mail in mailoutbox] == [
        "Confirma tu correo",
        "Restablece tu contraseña",
    ]


def test_the_accounts_pages_are_translated(alice):
    make_pet()
    browser = speaking("es")
    browser.force_login(alice)
    for path, words in {
        "/account": "Nombre visible",
        "/account/email": "Tu correo",
        "/account/delete": "1 SOL ficticio",
        "/collection": "1 común",
    }.items():
        assert words in browser.get(path).text


def test_an_amount_has_the_readers_decimal_sign():
    assert (format_sol(-1234 * SOL - SOL // 4), format_sol(0)) == ("−1,234.25", "0")
    with translation.override("es"):
        assert format_sol(SOL + SOL // 4) == "1,25"
