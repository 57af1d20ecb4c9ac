import pytest
from solders.hash import Hash
from solders.pubkey import Pubkey
from solders.transaction import Transaction

from accounts.chain import local
from accounts.chain.interface import Fate
from accounts.chain.local import LocalChain
from accounts.chain.transfers import transfer_message
from accounts.onboarding import open_wallet
from accounts.wallets.keypairs import sign
from accounts.wallets.lamports import SOL, format_sol
from foundation.errors import Refusal
from tests.accounts.racing import all_at_once

PAYEE = Pubkey.new_unique()


def signed_transfer(user, blockhash):
    wallet = open_wallet(user)
    return sign(wallet, transfer_message(wallet.pubkey, PAYEE, SOL // 10, "memo", blockhash))


@pytest.mark.django_db(transaction=True)
def test_the_same_bytes_run_once_however_often_they_are_sent(alice):
    signed = bytes(signed_transfer(alice, LocalChain().latest_blockhash().value))
    all_at_once([lambda: LocalChain().send(signed)] * 8)
    LocalChain().send(signed)
    assert LocalChain().balance(PAYEE) == SOL // 10
    assert LocalChain().balance(alice.wallet.pubkey) == SOL - SOL // 10 - 5000


def test_an_expired_transfer_never_runs_even_if_the_clock_goes_back(alice, monkeypatch):
    chain = LocalChain()
    blockhash = chain.latest_blockhash()
    transfer = signed_transfer(alice, blockhash.value)
    last_valid = blockhash.lifetime.last_valid_height
    for height in (last_valid + 1, last_valid - 1):
        monkeypatch.setattr(local, "block_height", lambda height=height: height)
        chain.send(bytes(transfer))
        assert chain.outcome(transfer.signatures[0], blockhash.lifetime).fate is Fate.EXPIRED
    assert chain.balance(PAYEE) == 0


def test_a_foreign_blockhash_or_a_missing_signature_moves_nothing(alice):
    chain = LocalChain()
    chain.send(bytes(signed_transfer(alice, Hash(b"\xff" * 32))))
    unsigned = Transaction.new_unsigned(signed_transfer(alice, chain.latest_blockhash().value).message)
    with pytest.raises(Refusal, match="signature"):
        chain.send(bytes(unsigned))
    assert chain.balance(PAYEE) == 0


@pytest.mark.parametrize(
    ("lamports", "places", "text"),
    [(0, 9, "0"), (1, 9, "0.000000001"), (10 * SOL, 9, "10"), (SOL - 1, 3, "0.999"), (-5000, 9, "−0.000005")],
)
def test_amounts_are_shown_exactly_or_rounded_down(lamports, places, text):
    assert format_sol(lamports, places) == text
