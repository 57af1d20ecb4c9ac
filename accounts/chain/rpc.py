"""Any Solana cluster, through a node's JSON-RPC."""

from datetime import UTC, datetime

from django.utils.translation import gettext as _
from solders.commitment_config import CommitmentLevel
from solders.pubkey import Pubkey
from solders.rpc import config, requests, responses
from solders.signature import Signature
from solders.transaction_status import TransactionConfirmationStatus, TransactionStatus

from accounts.chain.interface import Activity, Blockhash, ChainUnavailable, Fate, Lifetime, NodeBusy, Outcome
from accounts.chain.jsonrpc import call
from accounts.chain.transfers import FEE, explain
from accounts.wallets.networks import Network, network_with_genesis

CONFIRMED = config.RpcContextConfig(CommitmentLevel.Confirmed)
FINALIZED = config.RpcContextConfig(CommitmentLevel.Finalized)
VOTED_ON = (TransactionConfirmationStatus.Confirmed, TransactionConfirmationStatus.Finalized)
LONGEST_HISTORY = 1000  # the most that a node returns from one call
CROSS_CHECK_PAGES, CROSS_CHECK_PAGE_SIZE = 20, 250


class RpcChain:
    def __init__(self, url: str, *, treasury: Pubkey, allow_mainnet: bool) -> None:
        self.url = url
        self.treasury = treasury
        self.allow_mainnet = allow_mainnet
        self._network: Network | None = None

    def network(self) -> Network:
        if self._network is None:
            genesis = call(self.url, requests.GetGenesisHash(), responses.GetGenesisHashResp).value
            self._network = network_with_genesis(str(genesis))
        if self._network.is_mainnet and not self.allow_mainnet:
            raise ChainUnavailable(
                _(
                    "Payments are off: the site's Solana node is on mainnet, and SOLANA_ALLOW_MAINNET is not set."
                )
            )
        return self._network

    def balance(self, address: Pubkey) -> int:
        return call(self.url, requests.GetBalance(address, CONFIRMED), responses.GetBalanceResp).value

    def rent_minimum(self) -> int:
        request = requests.GetMinimumBalanceForRentExemption(0)
        return call(self.url, request, responses.GetMinimumBalanceForRentExemptionResp).value

    def latest_blockhash(self) -> Blockhash:
        reply = call(self.url, requests.GetLatestBlockhash(CONFIRMED), responses.GetLatestBlockhashResp)
        return Blockhash(
            reply.value.blockhash, Lifetime(reply.context.slot, reply.value.last_valid_block_height)
        )

    def send(self, signed: bytes) -> None:
        self.network()  # never mainnet by accident
        # Preflight defaults to the finalized bank, which has not yet seen a confirmed blockhash.
        options = config.RpcSendTransactionConfig(preflight_commitment=CommitmentLevel.Confirmed)
        call(self.url, requests.SendRawTransaction(signed, options), responses.SendTransactionResp)

    def outcome(self, signature: Signature, lifetime: Lifetime, payer: Pubkey | None = None) -> Outcome:
        # The order matters. A search made before the blockhash expired could miss a transfer that
        # lands at the last moment, and so could a node that is behind the one that gave the height.
        final = call(self.url, requests.GetEpochInfo(FINALIZED), responses.GetEpochInfoResp).value
        status, searched_to_slot = self._search(signature)
        if status is None:
            if final.block_height <= lifetime.last_valid_height or searched_to_slot < final.absolute_slot:
                return Outcome(Fate.UNSEEN)
            self._require_history_from(lifetime.first_slot)
            return self._cross_check(signature, payer or self.treasury, lifetime, final.absolute_slot)
        if not _is_voted_on(status):
            return Outcome(Fate.PROCESSING)
        return _landed(status.err)

    def airdrop(self, address: Pubkey, lamports: int) -> Signature:
        try:
            reply = call(self.url, requests.RequestAirdrop(address, lamports), responses.RequestAirdropResp)
        except NodeBusy:
            raise ChainUnavailable(
                _(
                    "The network’s faucet refused: it is empty, or this site has had its airdrops for today. "
                    "All of the site’s players share one allowance."
                )
            ) from None
        return reply.value

    def activity(self, address: Pubkey, limit: int) -> list[Activity]:
        options = config.RpcSignaturesForAddressConfig(
            limit=min(limit, LONGEST_HISTORY), commitment=CommitmentLevel.Confirmed
        )
        request = requests.GetSignaturesForAddress(address, options)
        return [
            Activity(
                str(each.signature),
                datetime.fromtimestamp(each.block_time, UTC) if each.block_time else None,
                failed=each.err is not None,
            )
            for each in call(self.url, request, responses.GetSignaturesForAddressResp).value
        ]

    def _cross_check(
        self, signature: Signature, address: Pubkey, lifetime: Lifetime, final_slot: int
    ) -> Outcome:
        """A status search also says null when the node's archive fails. An address's history reports an error."""
        before = None
        for _page in range(CROSS_CHECK_PAGES):
            options = config.RpcSignaturesForAddressConfig(
                before=before,
                limit=CROSS_CHECK_PAGE_SIZE,
                commitment=CommitmentLevel.Confirmed,
                min_context_slot=final_slot,
            )
            request = requests.GetSignaturesForAddress(address, options)
            page = call(self.url, request, responses.GetSignaturesForAddressResp).value
            if found := next((each for each in page if each.signature == signature), None):
                return _landed(found.err)
            if len(page) < CROSS_CHECK_PAGE_SIZE or page[-1].slot < lifetime.first_slot:
                return Outcome(Fate.EXPIRED)
            before = page[-1].signature
        raise ChainUnavailable(_("The wallet’s history is too long to rule this payment out."))

    def _require_history_from(self, slot: int) -> None:
        """Most nodes prune their ledger, and then find nothing whether or not a transfer landed."""
        oldest = call(self.url, requests.GetFirstAvailableBlock(), responses.GetFirstAvailableBlockResp).value
        if oldest > slot:
            raise ChainUnavailable(_("The Solana node's history does not reach back to this payment."))

    def _search(self, signature: Signature) -> tuple[TransactionStatus | None, int]:
        options = config.RpcSignatureStatusConfig(search_transaction_history=True)
        reply = call(
            self.url, requests.GetSignatureStatuses([signature], options), responses.GetSignatureStatusesResp
        )
        if len(reply.value) != 1:
            raise ChainUnavailable(_("The Solana node did not answer what it was asked."))
        return reply.value[0], reply.context.slot


def _landed(error: object) -> Outcome:
    return Outcome(Fate.CONFIRMED, FEE) if error is None else Outcome(Fate.FAILED, FEE, explain(error))


def _is_voted_on(status: TransactionStatus) -> bool:
    """A transaction that is only processed, with or without an error, may be on a fork that dies."""
    if status.confirmation_status is None:
        return status.confirmations is None  # which means rooted
    return status.confirmation_status in VOTED_ON
