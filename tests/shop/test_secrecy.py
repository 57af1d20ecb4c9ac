import base64
import io
import logging
import sys

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.views.debug import ExceptionReporter
from solders.keypair import Keypair

from accounts.models import User, Wallet
from accounts.wallets import keypairs
from shop.models import Purchase
from tests.shop.shopping import buy_form, buy_one


def spellings(wallet):
    """The usual ways in which a secret key gets written down."""
    secret = keypairs._secret(wallet)
    keypair = Keypair.from_seed(secret)
    assert keypair.pubkey() == wallet.pubkey
    encoded = (encode(secret[:30]).decode() for encode in (base64.b64encode, base64.urlsafe_b64encode))
    numbers = (separator.join(map(str, secret[:12])) for separator in (",", ", ", ",\n    "))
    return [str(keypair), secret.hex(), repr(secret)[2:-1], *encoded, *numbers]


def database_dump():
    dump = io.StringIO()
    call_command("dumpdata", stdout=dump)
    with connection.cursor() as cursor:
        for model in apps.get_models():
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            dump.write(repr(cursor.fetchall()))
    return dump.getvalue()


def test_no_secret_key_is_in_the_database_the_logs_or_any_page(
    ledger, buyer, client, settings, caplog, capsys
):
    for name in ("", "django", "accounts", "shop"):
        caplog.set_level(logging.DEBUG, name)
    User.objects.update(is_staff=True, is_superuser=True)
    client.force_login(buyer)
    client.post("/shop", buy_form(client))
    settings.WALLET_ENCRYPTION_KEYS = ["n" * 32, *settings.WALLET_ENCRYPTION_KEYS]
    call_command("rotate_wallet_keys")
    wallet, purchase = Wallet.objects.get(), Purchase.objects.get()
    paths = [
        *("/wallet", "/shop", "/shop/receipts", "/collection", "/account", "/account/delete"),
        *("/admin/accounts/wallet/", "/admin/shop/purchase/", "/admin/shop/treasury/"),
        purchase.get_absolute_url(),
        f"/admin/accounts/wallet/{wallet.pk}/change/",
        f"/admin/shop/purchase/{purchase.pk}/change/",
    ]
    answers = [client.get(path) for path in paths]
    assert {answer.status_code for answer in answers} == {200}
    pages, dump = "".join(answer.text for answer in answers), database_dump()
    logs = caplog.text + "".join(capsys.readouterr())
    assert wallet.address in pages
    assert wallet.sealed_secret in dump
    assert purchase.signature in logs
    assert wallet.sealed_secret not in pages
    for secret in [*spellings(wallet), *settings.WALLET_ENCRYPTION_KEYS]:
        assert secret not in pages + dump + logs


def test_no_secret_key_is_in_the_report_of_an_error_while_signing(local, alice, pets, monkeypatch, rf):
    def fail(signers, *rest):
        leaked = str(signers[0])
        raise RuntimeError(len(leaked))

    monkeypatch.setattr(keypairs, "Transaction", fail)
    try:
        buy_one(alice)
    except RuntimeError:
        report = ExceptionReporter(rf.get("/shop"), *sys.exc_info()).get_traceback_html()
    assert "leaked" in report
    assert not any(secret in report for secret in spellings(alice.wallet))
