"""The one kind of transaction that the site makes."""

from django.utils.translation import gettext_noop
from solders import system_program
from solders.hash import Hash
from solders.instruction import Instruction
from solders.message import Message
from solders.pubkey import Pubkey
from solders.transaction_status import (
    InstructionErrorCustom,
    TransactionErrorFieldless,
    TransactionErrorInstructionError,
    TransactionErrorInsufficientFundsForRent,
)

FEE = 5_000
MEMO_PROGRAM = Pubkey.from_string("MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr")
# The system program's code for "the sender has fewer lamports than that".
OVERDRAWN = InstructionErrorCustom(1)


def transfer_message(payer: Pubkey, payee: Pubkey, lamports: int, memo: str, blockhash: Hash) -> Message:
    """The memo must be unique: without it, two like transfers under one blockhash are one transaction."""
    instructions = [
        system_program.transfer({"from_pubkey": payer, "to_pubkey": payee, "lamports": lamports}),
        Instruction(MEMO_PROGRAM, memo.encode(), []),
    ]
    return Message.new_with_blockhash(instructions, payer, blockhash)


def explain(error: object) -> str:
    """A transaction error of the runtime, in words. They are stored, so they are translated when they are shown."""
    if isinstance(error, TransactionErrorInsufficientFundsForRent):
        return gettext_noop("it would have left an account under Solana's rent-exempt minimum")
    overdrawn = isinstance(error, TransactionErrorInstructionError) and error.err == OVERDRAWN
    no_fee = (TransactionErrorFieldless.AccountNotFound, TransactionErrorFieldless.InsufficientFundsForFee)
    if overdrawn or (isinstance(error, TransactionErrorFieldless) and error in no_fee):
        return gettext_noop("the wallet held too little")
    return f"the runtime reported {str(error)[:120]}"
