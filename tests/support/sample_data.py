"""One of each thing that a site stores, to tell whether it came through a restart or a restore."""

import hashlib
import re

from harness.players import make_accounts

WIN_A_ROUND = """
from tests.support.rooms import room_of, win
winner, loser = (User.objects.get(handle=handle) for handle in {handles!r})
win(room_of(winner, loser), winner, winner)
"""
OPEN_THE_WALLET = """
from accounts.chain import current_chain
from accounts.chain.transfers import transfer_message
from accounts.wallets.keypairs import sign
wallet, chain = Wallet.objects.get(owner__handle={handle!r}), current_chain()
sign(wallet, transfer_message(wallet.pubkey, chain.treasury, 1, "", chain.latest_blockhash().value)).verify()
result = [wallet.address, chain.balance(wallet.pubkey)]
"""


def store_sample_data(site):
    account, rival = make_accounts(site, 2)
    site.python(WIN_A_ROUND.format(handles=[account.handle, rival.handle]))
    kept = read_sample_data(site, account)
    assert (kept["totals"], len(kept["art"])) == ((100, 1), 5)
    return account, kept


def read_sample_data(site, account):
    account.url = site.url

    def get(path):
        return account.request("GET", path).raise_for_status()

    strips = set(re.findall(r"/media/pets/strip/[\w.-]+", get("/collection").text))
    replay = get(re.search(r"/rounds/\w+", get(f"/players/{account.handle}").text)[0]).text
    return {
        "totals": account.totals(),
        "art": {path: hashlib.sha256(get(path).content).hexdigest() for path in strips},
        "log": re.search(r'"log": .*\]\]', replay)[0],
        "wallet": site.python(OPEN_THE_WALLET.format(handle=account.handle)),
    }
