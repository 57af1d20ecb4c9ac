import pytest
from django.core.management import CommandError, call_command

from accounts.closing import delete_account
from accounts.management.commands.rotate_wallet_keys import rotate, under_older_keys
from accounts.models import Wallet
from accounts.wallets.keypairs import check_unlockable, wallet_of
from accounts.wallets.sealing import WalletLocked, newest_prefix, seal, unseal
from harness.factories import make_user

OLD, NEW = "o" * 32, "n" * 32


@pytest.fixture
def wallets(db, settings):
    settings.WALLET_ENCRYPTION_KEYS = [OLD]
    return [wallet_of(make_user(f"user{number}")) for number in range(5)]


def test_a_secret_in_the_first_stored_format_still_opens(settings):
    settings.WALLET_ENCRYPTION_KEYS = [NEW, OLD]
    assert unseal("v1:01ea7c16:1NaiPqWPQL3K6OVBhEwrJuEnlBifJrGSRHQ_nm4fnn2Adw==", "account 1") == b"secret"


def test_sealing_twice_gives_different_ciphertexts():
    assert seal(b"secret", "context") != seal(b"secret", "context")


def test_a_ciphertext_is_useless_in_another_accounts_row_even_with_its_address(wallets):
    victim, thief = wallets[:2]
    thief.sealed_secret = victim.sealed_secret
    for address in (thief.address, victim.address):
        thief.address = address
        with pytest.raises(WalletLocked, match="another account"):
            check_unlockable(thief)


@pytest.mark.parametrize("body", ["", "AAAA", "é", "A" * 80])
def test_a_damaged_ciphertext_is_reported(body):
    with pytest.raises(WalletLocked, match="damaged"):
        unseal(newest_prefix() + body, "context")


def test_a_rotation_that_was_cut_short_resumes_and_frees_the_old_key(wallets, settings, capsys):
    settings.WALLET_ENCRYPTION_KEYS = [NEW, OLD]
    interrupted = rotate()
    next(interrupted), next(interrupted)
    assert under_older_keys().count() == 3
    call_command("rotate_wallet_keys")
    assert "re-encrypted: 3." in capsys.readouterr().out
    settings.WALLET_ENCRYPTION_KEYS = [NEW]
    for wallet in wallets:
        check_unlockable(Wallet.objects.get(address=wallet.address))


def test_a_rotation_without_the_old_key_fails_and_changes_nothing(wallets, settings, capsys):
    settings.WALLET_ENCRYPTION_KEYS = [NEW]
    with pytest.raises(CommandError, match="another key: 5"):
        call_command("rotate_wallet_keys")
    assert wallets[0].address in capsys.readouterr().err
    assert {each.sealed_secret for each in Wallet.objects.all()} == {each.sealed_secret for each in wallets}


def test_a_rotation_does_not_bring_back_the_key_of_an_account_deleted_meanwhile(wallets, settings):
    settings.WALLET_ENCRYPTION_KEYS = [NEW, OLD]
    running = rotate()
    next(running)
    delete_account(wallets[-1].owner)
    list(running)
    assert Wallet.objects.get(pk=wallets[-1].pk).sealed_secret == ""
    call_command("rotate_wallet_keys")
