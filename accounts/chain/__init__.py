"""The Solana ledger that payments run on: `local` play money, or a cluster over `rpc`."""

from django.conf import settings
from solders.pubkey import Pubkey

from accounts.chain.interface import Chain
from accounts.chain.local import LocalChain
from accounts.chain.rpc import RpcChain


def is_play_money() -> bool:
    return not settings.SOLANA_RPC_URL


def current_chain() -> Chain:
    """Each one asks afresh which network it is on, so make one for each job."""
    if is_play_money():
        return LocalChain()
    return RpcChain(
        settings.SOLANA_RPC_URL,
        treasury=Pubkey.from_string(settings.SOLANA_TREASURY_ADDRESS),
        allow_mainnet=settings.SOLANA_ALLOW_MAINNET,
    )
