"""A Solana node on loopback. It speaks the cluster's JSON-RPC, executes on LiteSVM, and fails when told to."""

import base64
import json
import threading
import time
from collections import defaultdict, deque

from solders.hash import Hash
from solders.litesvm import LiteSVM
from solders.pubkey import Pubkey
from solders.transaction import Transaction
from solders.transaction_metadata import FailedTransactionMetadata
from solders.transaction_status import TransactionStatus

from harness.loopback import LoopbackServer, QuietHandler

DEVNET_GENESIS = "EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG"
MAINNET_GENESIS = "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d"
BLOCKHASH_LIFETIME = 150
BLOCKS_TO_FINALITY = 32
SKIPPED_SLOTS = 5000


class RpcError(Exception):
    def __init__(self, code, message, **more):
        self.body = {"code": code, "message": message, **more}


def error_json(error):
    return json.loads(TransactionStatus(0, None, None, error, None).to_json())["err"]


class Cluster:
    """The ledger, and one method for each RPC method. Blocks pass only when a test says so."""

    def __init__(self):
        self.runtime = LiteSVM().with_blockhash_check(False)
        self.genesis, self.height = DEVNET_GENESIS, 1000
        self.blockhashes, self.landed = {}, {}
        self.received, self.in_flight = [], []
        self.lands_at_once = True
        self.commitment = "confirmed"
        # The blocks by which the node that answers a status search is behind the others.
        self.search_lag = 0
        self.first_available_slot = 0
        # While the archive of older blocks is down, a status search says null and an address's history fails.
        self.is_archive_down = False

    def land(self):
        while self.in_flight:
            transfer = self.in_flight.pop(0)
            signature = transfer.signatures[0]
            if str(signature) not in self.landed and self._is_recent(transfer):
                self.record(self.runtime.send_transaction(transfer), signature, transfer.message.account_keys)

    def record(self, result, signature, addresses):
        if self.runtime.get_transaction(signature) is not None:
            self.height += 1
            error = error_json(result.err()) if isinstance(result, FailedTransactionMetadata) else None
            self.landed[str(signature)] = {
                "slot": self.slot,
                "err": error,
                "time": int(time.time()),
                "addresses": set(map(str, addresses)),
            }

    @property
    def slot(self):
        return self.height + SKIPPED_SLOTS

    def _is_recent(self, transfer):
        return self.height <= self.blockhashes.get(transfer.message.recent_blockhash, -1)

    def _in_context(self, value, behind=0):
        return {"context": {"apiVersion": "2.1.16", "slot": self.slot - behind}, "value": value}

    def get_genesis_hash(self):
        return self.genesis

    def get_first_available_block(self):
        return self.first_available_slot

    def get_balance(self, address, options=None):
        return self._in_context(self.runtime.get_balance(Pubkey.from_string(address)) or 0)

    def get_minimum_balance_for_rent_exemption(self, length, options=None):
        return self.runtime.minimum_balance_for_rent_exemption(length)

    def get_latest_blockhash(self, options=None):
        blockhash = Hash.hash(str(self.height).encode())
        self.blockhashes[blockhash] = last_valid = self.height + BLOCKHASH_LIFETIME
        return self._in_context({"blockhash": str(blockhash), "lastValidBlockHeight": last_valid})

    def get_epoch_info(self, options=None):
        behind = BLOCKS_TO_FINALITY if (options or {}).get("commitment") in (None, "finalized") else 0
        slot = self.slot - behind
        epoch = {"epoch": 0, "slotIndex": slot, "slotsInEpoch": 432_000, "transactionCount": None}
        return {"absoluteSlot": slot, "blockHeight": self.height - behind, **epoch}

    def send_transaction(self, encoded, options):
        if options.get("encoding") != "base64":
            raise RpcError(-32602, "invalid base58 encoding")
        self.received.append(base64.b64decode(encoded))
        transfer = Transaction.from_bytes(self.received[-1])
        if not options.get("skipPreflight") and (error := self._preflight(transfer, options)):
            data = {"err": error, "logs": [], "accounts": None, "unitsConsumed": 0, "returnData": None}
            raise RpcError(-32002, f"Transaction simulation failed: {error}", data=data)
        self.in_flight.append(transfer)
        if self.lands_at_once:
            self.land()
        return str(transfer.signatures[0])

    def _preflight(self, transfer, options):
        # The default, finalized, bank has not yet seen a blockhash that was only just confirmed.
        if not self._is_recent(transfer) or options.get("preflightCommitment") in (None, "finalized"):
            return "BlockhashNotFound"
        if str(transfer.signatures[0]) in self.landed:
            return "AlreadyProcessed"
        result = self.runtime.simulate_transaction(transfer)
        return error_json(result.err()) if isinstance(result, FailedTransactionMetadata) else None

    def get_signature_statuses(self, signatures, options=None):
        searches_history = (options or {}).get("searchTransactionHistory") and not self.is_archive_down
        oldest = self.first_available_slot if searches_history else self.slot - BLOCKHASH_LIFETIME
        found = (self.landed.get(signature) for signature in signatures)
        newest = self.slot - self.search_lag
        statuses = [
            self._status(each) if each and oldest <= each["slot"] <= newest else None for each in found
        ]
        return self._in_context(statuses, self.search_lag)

    def _status(self, landed):
        is_final = self.slot - landed["slot"] >= BLOCKS_TO_FINALITY and self.commitment != "processed"
        return {
            "slot": landed["slot"],
            "confirmations": None if is_final else self.slot - landed["slot"],
            "err": landed["err"],
            "status": {"Err": landed["err"]} if landed["err"] else {"Ok": None},
            "confirmationStatus": "finalized" if is_final else self.commitment,
        }

    def get_signatures_for_address(self, address, options):
        if not 0 < options["limit"] <= 1000:
            raise RpcError(-32602, "Invalid limit; max 1000")
        if self.is_archive_down:
            raise RpcError(-32019, "Failed to query long-term storage; please try again")
        extra = {"memo": None, "confirmationStatus": "confirmed"}
        history = [
            {
                "signature": signature,
                "slot": each["slot"],
                "err": each["err"],
                "blockTime": each["time"],
                **extra,
            }
            for signature, each in reversed(self.landed.items())
            if address in each["addresses"]
        ]
        if before := options.get("before"):
            history = history[[each["signature"] for each in history].index(before) + 1 :]
        return history[: options["limit"]]

    def request_airdrop(self, address, lamports, options=None):
        self.runtime.expire_blockhash()
        result = self.runtime.airdrop(Pubkey.from_string(address), lamports)
        self.record(result, result.signature(), [address])
        return str(result.signature())


class SolanaNode(LoopbackServer):
    """`faults[method]` is a queue, of which each call takes one.

    A fault is an HTTP status, a raw body, "hang" or "hang after" (the call takes effect first), or a
    function to run just before the call.
    """

    def __init__(self):
        super().__init__(Handler)
        self.url += "/?api-key=hush-hush"
        self.cluster, self.lock = Cluster(), threading.RLock()
        self.faults, self.calls = defaultdict(deque), []

    def answer(self, request):
        name = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in request["method"])
        try:
            with self.lock:
                outcome = {"result": getattr(self.cluster, name)(*request.get("params", []))}
        except RpcError as error:
            outcome = {"error": error.body}
        return json.dumps({"jsonrpc": "2.0", **outcome, "id": request["id"]}).encode()


class Handler(QuietHandler):
    def do_POST(self):
        node = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Content-Type"] != "application/json":
            return self.reply(415, b"")
        with node.lock:
            node.calls.append(request["method"])
            queue = node.faults[request["method"]]
            fault = queue.popleft() if queue else None
            if callable(fault):
                fault()
            if fault == "hang after":
                node.answer(request)
        if fault in ("hang", "hang after"):
            return node.closing.wait()
        if isinstance(fault, int):
            return self.reply(fault, b"<h1>No</h1>")
        return self.reply(200, fault if isinstance(fault, bytes) else node.answer(request))

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
